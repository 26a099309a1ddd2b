#include "core/tap/logged_secrecy.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <cstring>
#include <optional>
#include <string>

#include "core/base/hash.hpp"
#include "core/result/json.hpp"
#include "core/tap/file_part.hpp"

namespace credence {
namespace {

using Level = Secrecy::Level;

/// Only the tap sets both marks on a result, and it then drops the unknown keys that the result came with. So no
/// input can supply the list, though a readable line may have the same text deeper in it.
Secrecy secrecy_of_line(std::string_view line) {
  Result record;
  parse_result(line.substr(std::min(line.find('{'), line.size())), record);
  if (record.is_error() || !record.masked || !record.sensitive) return Secrecy();
  const Value list = find_field(record.extra, kMaskedFor);
  if (list.kind != Value::Kind::json || !list.text.starts_with('[')) return Secrecy(Level::configured);
  Secrecy secrecy(Level::marked);
  for (const Field& slot : parse_fields(list.text, record.arena)) secrecy.add(slot.value.text);
  return secrecy;
}

void add_secrecy_of(std::string_view lines, Secrecy& secrecy) {
  constexpr std::string_view kMarks = R"("masked":true,"sensitive":true)";
  constexpr std::string_view kMasked = kMarks.substr(0, kMarks.find(','));
  std::optional<std::string_view> known_list;
  while (const void* found = memmem(lines.data(), lines.size(), kMasked.data(), kMasked.size())) {
    const std::size_t at = static_cast<const char*>(found) - lines.data();
    const std::size_t start = lines.rfind('\n', at) + 1;
    const std::string_view line = lines.substr(start, lines.find('\n', at) - start);
    lines.remove_prefix(start + line.size());
    secrecy.add(Secrecy(Level::marked));
    const std::size_t marks = line.rfind(kMarks);
    if (marks == std::string_view::npos) continue;
    // Most masked results repeat the last one's list, and need no parsing.
    const std::string_view list = line.substr(0, marks).substr(std::min(line.rfind(kMaskedFor, marks), marks));
    if (list == known_list) continue;
    const Secrecy of_line = secrecy_of_line(line);
    if (of_line.level() != Level::none) known_list = list;
    secrecy.add(of_line);
  }
}

/// How far a log had no masked line when this process last opened it, so that a tap for each call need not search it
/// again. The seal tells that log from any other, and from a half-made update.
struct Bookmark {
  std::atomic<off_t> end;
  std::atomic<std::uint64_t> seal;
};

Bookmark& bookmark_of(const struct stat& status) {
  static std::array<Bookmark, 64> bookmarks;
  return bookmarks[status.st_ino % bookmarks.size()];
}

}  // namespace

Secrecy secrecy_of_log(int file, std::string_view path, const struct stat& status, std::string_view start) {
  const auto seal_at = [&](off_t end) {
    constexpr off_t kSealedBytes = 4096;
    const std::string last = read_part(file, path, std::max<off_t>(end - kSealedBytes, 0), end);
    return hash_pair(hash_pair(status.st_ino, end), hash_bytes(last));
  };
  Bookmark& bookmark = bookmark_of(status);
  off_t searched = bookmark.end;
  if (searched > status.st_size || seal_at(searched) != bookmark.seal) searched = 0;

  Secrecy secrecy = latest_secrecy(file, path, searched, status.st_size);
  add_secrecy_of(start, secrecy);
  if (secrecy.level() == Level::none) {
    bookmark.seal = seal_at(status.st_size);
    bookmark.end = status.st_size;
  }
  return secrecy;
}

Secrecy latest_secrecy(int file, std::string_view path, off_t start, off_t end) {
  constexpr off_t kFurthestBack = 8 << 20;
  constexpr off_t kBlockSize = 1 << 18;
  start = std::max(start, end - kFurthestBack);
  Secrecy secrecy;
  while (end > start && secrecy.level() != Level::configured) {
    const off_t from = std::max(start, end - kBlockSize);
    const std::string block = read_part(file, path, from, end);
    // The line that the block begins in is left to the next block, unless it fills this one.
    std::size_t cut = from > start ? block.find('\n') + 1 : 0;
    if (cut == block.size()) cut = 0;
    add_secrecy_of(std::string_view(block).substr(cut), secrecy);
    end = from + static_cast<off_t>(cut);
  }
  return secrecy;
}

}  // namespace credence

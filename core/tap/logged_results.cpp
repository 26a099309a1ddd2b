#include "core/tap/logged_results.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>

#include "core/base/descriptor.hpp"
#include "core/base/error.hpp"
#include "core/base/hash.hpp"
#include "core/tap/file_part.hpp"

namespace credence {
namespace {

constexpr off_t kSearchedBytes = off_t{64} << 20;

}  // namespace

std::string LoggedResults::find(std::string_view id) {
  struct stat status {};
  // Opening a pipe would make the tap its own reader.
  if (stat(path_.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) return {};
  const Descriptor file(open(path_.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file || fstat(file.get(), &status) != 0) return {};

  const std::scoped_lock lock(mutex_);
  if (status.st_ino != inode_ || status.st_size < end_ || status.st_size - first_ > 2 * kSearchedBytes) {
    places_.clear();
    inode_ = status.st_ino;
    first_ = end_ = std::max<off_t>(status.st_size - kSearchedBytes, 0);
  }
  try {
    read_up_to(file.get(), status.st_size);
    const auto found = places_.find(hash_bytes(id));
    if (found == places_.end() || found->second.is_masked) return {};
    return read_part(file.get(), path_, found->second.start, found->second.end);
  } catch (const Error&) {
    return {};
  }
}

void LoggedResults::read_up_to(int file, off_t size) {
  constexpr off_t kBlockBytes = 1 << 20;
  while (end_ < size) {
    const std::string block = read_part(file, path_, end_, std::min(size, end_ + kBlockBytes));
    std::string_view rest = block;
    for (std::size_t end = rest.find('\n'); end != std::string_view::npos; end = rest.find('\n')) {
      note(rest.substr(0, end), end_);
      end_ += static_cast<off_t>(end + 1);
      rest.remove_prefix(end + 1);
    }
    // The last line may be only half written.
    if (std::ssize(block) < kBlockBytes) return;
    // A line that is longer than a block is passed over.
    if (rest.size() == block.size()) end_ += kBlockBytes;
  }
}

void LoggedResults::note(std::string_view line, off_t start) {
  constexpr std::string_view kOpening = R"({"id":)";
  const std::size_t end = line.find(R"(,")");
  if (!line.starts_with(kOpening) || end == std::string_view::npos) return;
  std::string_view id = line.substr(kOpening.size(), end - kOpening.size());
  if (id.size() >= 2 && id.starts_with('"')) id = id.substr(1, id.size() - 2);
  const std::string_view rest = line.substr(end + 1);
  const auto has = [&](std::string_view member) { return rest.find(member) != std::string_view::npos; };
  if (rest.starts_with(R"("reference":)") || rest.starts_with(R"("error":)") || has(R"(final":false)")) return;
  Place& place = places_[hash_bytes(id)];
  place = {start, start + std::ssize(line), place.is_masked || has(R"(masked":true)")};
}

}  // namespace credence

#include "learn/labels/example_finder.hpp"

#include <algorithm>
#include <array>
#include <filesystem>

#include "core/base/files.hpp"
#include "core/base/hash.hpp"
#include "core/base/text.hpp"
#include "core/reference/values.hpp"
#include "core/tap/mask.hpp"

namespace credence {
namespace {

std::string in_small_letters(std::string_view text) {
  std::string small(trimmed(text));
  for (char& c : small) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return small;
}

std::string_view after_folders(std::string_view path) { return path.substr(path.find_last_of("/\\") + 1); }

bool names_a_file(std::string_view id) {
  const std::string small = in_small_letters(id);
  return small.ends_with(".json") || without_audio_extension(small) != small;
}

/// Either path may leave out its first folders.
bool end_alike(std::span<const std::string> a, std::span<const std::string> b) {
  const std::size_t shared = std::min(a.size(), b.size());
  return a.empty() == b.empty() && std::ranges::equal(a.last(shared), b.last(shared));
}

}  // namespace

std::string loose_id(std::string_view id) {
  std::string loose = in_small_letters(id);
  if (names_a_file(loose)) {
    const std::string_view name = after_folders(loose);
    loose = std::string(without_audio_extension(name.substr(0, name.rfind('.'))));
  }
  return is_digits(loose) ? std::string(without_leading_zeros(loose)) : loose;
}

std::vector<std::string> folders_of(std::string_view path) {
  std::vector<std::string> folders;
  for (std::size_t end = 0; (end = path.find_first_of("/\\")) != std::string_view::npos; path.remove_prefix(end + 1)) {
    if (end > 0 && path.substr(0, end) != ".") folders.push_back(in_small_letters(path.substr(0, end)));
  }
  return folders;
}

ExampleFinder::ExampleFinder(LabelledLog& log, std::span<const std::string_view> ids) : log_(log) {
  std::set<std::string> in_ids;
  for (const std::string_view id : ids) {
    for (std::string& folder : folders_of(id)) in_ids.insert(std::move(folder));
  }
  if (in_ids.empty()) return;
  for (const std::string& path : log.files) {
    file_folders_.push_back(folders_of(std::filesystem::absolute(path).lexically_normal().native()));
  }
  for (const Example& example : log.examples) {
    for (std::string& folder : own_folders(example)) {
      if (in_ids.contains(folder)) telling_folders_.insert(std::move(folder));
    }
  }
}

Example* ExampleFinder::before(std::string_view id, std::size_t results_before) {
  std::span<const Entry> same = find(by_id_, id);
  if (same.empty()) same = find(by_masked_id_, id);
  if (same.empty()) return nullptr;
  const auto after = std::ranges::lower_bound(same, results_before, {}, &Entry::position);
  return &log_.examples[std::prev(after == same.begin() ? same.end() : after)->position];
}

std::vector<Example*> ExampleFinder::named(std::string_view id, std::string_view session) {
  if (const std::span<const Entry> same = find(by_id_, id); same.size() == 1) return {&log_.examples[same[0].position]};
  if (!session.empty()) {
    if (std::vector<Example*> found = in_folder(find(by_id_in_session_, id, session), id); !found.empty()) return found;
    // A masked log or a sample has a pseudonym in place of a session that holds a secret.
    Arena arena;
    const std::string_view masked = pseudonym(Value::of_string(session), arena).text;
    std::vector<Example*> found =
        in_folder(masked == session ? find(by_id_, id) : find(by_id_in_session_, id, masked), id);
    std::erase_if(found,
                  [&](const Example* example) { return pseudonym(example->result.session, arena).text != masked; });
    if (!found.empty()) return found;
  }
  for (Index* index : {&by_id_, &by_loose_id_, &by_session_, &by_masked_id_}) {
    if (std::vector<Example*> found = in_folder(find(*index, id), id); !found.empty()) return found;
  }
  // "mon/c1" has no extension to show that it is a file, so its folder must.
  if (telling(folders_of(id)).empty()) return {};
  std::vector<Example*> found = in_folder(find(by_session_, after_folders(id)), id);
  std::erase_if(found, [&](const Example* example) { return !is_named_after_file(*example); });
  return found;
}

std::vector<Example*> ExampleFinder::recorded_in(std::string_view name) {
  std::vector<Example*> found = named(name);
  for (Example* example : in_folder(find(by_session_, name), name)) found.push_back(example);
  std::ranges::sort(found);
  found.erase(std::unique(found.begin(), found.end()), found.end());
  return found;
}

std::span<const ExampleFinder::Entry> ExampleFinder::find(Index& index, std::string_view key,
                                                          std::string_view session) {
  const auto hash_of = [&](std::string_view text, std::string_view its_session) {
    if (index.is_masked) {
      Arena arena;
      return hash_bytes(id_pseudonym(Value::of_string(text), arena).text);
    }
    const std::uint64_t hash = hash_bytes(index.is_loose ? loose_id(text) : text);
    return index.is_within_session ? hash_pair(hash, hash_bytes(loose_id(its_session))) : hash;
  };
  if (!index.is_built) {
    for (std::size_t i = 0; i < log_.examples.size(); ++i) {
      const Result& result = log_.examples[i].result;
      if (const Value& own = result.*index.key) index.entries.push_back({hash_of(own.text, result.session.text), i});
    }
    std::ranges::stable_sort(index.entries, {}, &Entry::hash);
    index.is_built = true;
  }
  const std::uint64_t hash = hash_of(key, session);
  return {std::ranges::lower_bound(index.entries, hash, {}, &Entry::hash),
          std::ranges::upper_bound(index.entries, hash, {}, &Entry::hash)};
}

std::vector<Example*> ExampleFinder::in_folder(std::span<const Entry> entries, std::string_view id) const {
  const std::vector<std::string> folders = folders_of(id);
  const std::vector<std::string> wanted = telling(folders);
  std::vector<Example*> found;
  for (const Entry& entry : entries) {
    Example& example = log_.examples[entry.position];
    // One log can hold the calls of many folders, so its own folder only settles a tie.
    const bool counts = !folders.empty() && !telling_folders_.empty() &&
                        (entries.size() > 1 || is_named_after_file(example) || names_a_file(example.result.id.text));
    if (!counts || end_alike(wanted, telling(own_folders(example)))) found.push_back(&example);
  }
  return found;
}

std::vector<std::string> ExampleFinder::own_folders(const Example& example) const {
  const std::string_view id = example.result.id.text;
  if (names_a_file(id) && after_folders(id) != id) return folders_of(id);
  return example.read_at.file < file_folders_.size() ? file_folders_[example.read_at.file] : std::vector<std::string>();
}

std::vector<std::string> ExampleFinder::telling(std::vector<std::string> folders) const {
  std::erase_if(folders, [&](const std::string& folder) { return !telling_folders_.contains(folder); });
  return folders;
}

bool ExampleFinder::is_named_after_file(const Example& example) const {
  if (example.read_at.file >= log_.files.size()) return false;
  const std::string_view file = after_folders(log_.files[example.read_at.file]);
  return std::ranges::any_of(std::array{example.result.id.text, example.result.session.text}, [&](auto name) {
    return !name.empty() && file.starts_with(name) && file.substr(name.size()).starts_with('.');
  });
}

}  // namespace credence

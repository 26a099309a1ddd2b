#include "core/search/index.hpp"

#include <sys/stat.h>

#include <map>
#include <mutex>
#include <tuple>

namespace credence::search {

std::shared_ptr<const Index> Index::open(const std::string& path) {
  using Identity = std::tuple<dev_t, ino_t, off_t, time_t, long>;
  static std::mutex mutex;
  static std::map<Identity, std::weak_ptr<const Index>> in_use;

  struct stat status {};
  if (stat(path.c_str(), &status) != 0) return std::make_shared<const Index>(path);
  const std::scoped_lock lock(mutex);
  std::erase_if(in_use, [](const auto& entry) { return entry.second.expired(); });
  auto& known = in_use[{status.st_dev, status.st_ino, status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec}];
  std::shared_ptr<const Index> index = known.lock();
  if (!index) known = index = std::make_shared<const Index>(path);
  return index;
}

Index::Index(const std::string& path) : file_(path) {
  std::size_t next = 0;
  for_each_array([&](auto& array) {
    if (next == file_.arrays().size()) file_.fail_as_damaged();
    array = {file_, file_.arrays()[next++]};
  });
  floor_shift_ = floor_shift(names.size());
}

std::span<const std::uint32_t> Index::names_with_initials(std::uint32_t key) const {
  const std::size_t at = initials_keys.lower_bound(key);
  if (at == initials_keys.size() || initials_keys[at] != key) return {};
  return initials[at];
}

}  // namespace credence::search

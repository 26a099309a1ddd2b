#include "core/call/shared_engine.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <tuple>
#include <utility>

#include "core/base/error.hpp"
#include "core/base/files.hpp"
#include "core/base/hash.hpp"
#include "core/base/json_text.hpp"
#include "core/call/reloader.hpp"

namespace credence {

struct SharedEngine::Users {
  EngineFiles files;
  /// Held for the length of a load, and guards `engines`.
  std::mutex loading;
  /// The latest is last.
  std::vector<std::weak_ptr<SharedEngine>> engines;
};

namespace {

/// Links are not resolved, so that a reload follows one that has been pointed elsewhere.
std::string absolute(const std::string& path) { return path.empty() ? path : std::filesystem::absolute(path).string(); }

std::shared_ptr<SharedEngine::Users> users_of(const EngineFiles& files) {
  static std::mutex mutex;
  static std::map<std::tuple<std::string, std::string, bool>, std::weak_ptr<SharedEngine::Users>> opened;
  const EngineFiles paths{absolute(files.config), absolute(files.model), files.ignores_model};
  const std::lock_guard lock(mutex);
  std::erase_if(opened, [](const auto& entry) { return entry.second.expired(); });
  std::weak_ptr<SharedEngine::Users>& entry = opened[{paths.config, paths.model, paths.ignores_model}];
  std::shared_ptr<SharedEngine::Users> users = entry.lock();
  if (!users) {
    entry = users = std::make_shared<SharedEngine::Users>();
    users->files = paths;
  }
  return users;
}

/// The files can be read, but may be half saved, so they must not replace the ones in use.
class UnsafeReplacement : public Error {
 public:
  UnsafeReplacement(const EngineFiles& files, std::string_view cause)
      : Error(ErrorKind::configuration,
              fmt::format("{}: {}", files.config.empty() ? files.model : files.config, cause)) {}
};

void refuse_less_masking(const EngineFiles& files, const Config& earlier, const Config& fresh) {
  for (const SlotConfig& slot : earlier.slots) {
    if (!slot.sensitive) continue;
    const SlotConfig* now = fresh.find_slot(slot.name);
    const auto refuse = [&](std::string_view change) {
      throw UnsafeReplacement(files, fmt::format("the slot {} {}, so the earlier configuration stays; restart the "
                                                 "process if you mean to mask less",
                                                 json_string(slot.name), change));
    };
    if (now == nullptr || !now->sensitive) return refuse("is no longer sensitive");
    // What is harmless depends on what a secret may be made of.
    if (now->type != slot.type) refuse("has another type");
    for (const std::string& prompt : slot.prompts) {
      if (std::ranges::count(now->prompts, prompt) == 0) refuse("has lost the prompt " + json_string(prompt));
    }
  }
}

std::shared_ptr<const SharedEngine::Loaded> load_engine(const EngineFiles& files, const SharedEngine::Loaded* earlier) {
  auto loaded = std::make_shared<SharedEngine::Loaded>();
  // Each version is taken before its file is read, so that no change goes unnoticed.
  const auto note = [&](const std::string& path) {
    if (!path.empty()) loaded->files.push_back({path, file_version(path)});
  };
  note(files.config);
  const Config config = config_of(files);
  if (earlier != nullptr && earlier->engine->config().has_settings && !config.has_settings)
    throw UnsafeReplacement(files, "it is empty, so the earlier configuration stays; reload once it is saved");
  note(config.model);
  for (const SlotConfig& slot : config.slots) note(slot.options.index);
  const Engine* replaced = earlier != nullptr ? earlier->engine.get() : nullptr;
  loaded->engine = std::make_shared<const Engine>(config, model_of(config, replaced), replaced);
  if (replaced != nullptr) refuse_less_masking(files, replaced->config(), loaded->engine->config());
  return loaded;
}

}  // namespace

std::shared_ptr<SharedEngine> SharedEngine::open(const EngineFiles& files) {
  std::shared_ptr<SharedEngine> shared = open_unwatched(files);
  if (shared->current()->config().reloads) reload_when_replaced(shared);
  return shared;
}

std::shared_ptr<SharedEngine> SharedEngine::open_unwatched(const EngineFiles& files) {
  const std::shared_ptr<Users> users = users_of(files);
  const std::lock_guard lock(users->loading);
  std::erase_if(users->engines, [](const auto& engine) { return engine.expired(); });
  std::shared_ptr<SharedEngine> latest = users->engines.empty() ? nullptr : users->engines.back().lock();
  if (latest && !latest->is_outdated()) return latest;
  try {
    latest =
        std::make_shared<SharedEngine>(users, load_engine(users->files, latest ? latest->loaded().get() : nullptr));
    users->engines.push_back(latest);
  } catch (const UnsafeReplacement& refusal) {
    latest->current()->warn(refusal.what());
  }
  return latest;
}

bool SharedEngine::is_outdated() const {
  const std::shared_ptr<const Loaded> now = loaded();
  return std::ranges::any_of(now->files, [](const auto& file) { return file_version(file.path) != file.version; });
}

std::uint64_t SharedEngine::version_on_disk() const {
  std::uint64_t version = 0;
  const std::shared_ptr<const Loaded> now = loaded();
  for (const Loaded::File& file : now->files) version = hash_pair(version, file_version(file.path));
  return version;
}

void SharedEngine::reload() {
  load_again();
  if (current()->config().reloads) reload_when_replaced(shared_from_this());
}

void SharedEngine::load_again() {
  const std::lock_guard lock(users_->loading);
  const std::shared_ptr<const Loaded> fresh = load_engine(users_->files, loaded().get());
  for (const std::weak_ptr<SharedEngine>& user : users_->engines) {
    const std::shared_ptr<SharedEngine> shared = user.lock();
    if (!shared) continue;
    // The old one is freed after the lock is released.
    std::shared_ptr<const Loaded> old = fresh;
    const std::lock_guard switching(shared->switching_);
    shared->loaded_.swap(old);
  }
}

std::shared_ptr<const Engine> SharedEngine::current() const {
  const std::lock_guard lock(switching_);
  return loaded_->engine;
}

std::shared_ptr<const SharedEngine::Loaded> SharedEngine::loaded() const {
  const std::lock_guard lock(switching_);
  return loaded_;
}

}  // namespace credence

#pragma once

#include <cstdint>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "core/call/engine.hpp"

namespace credence {

/// The engine that a process holds for a pair of files, however many streams use it. Thread-safe.
class SharedEngine : public std::enable_shared_from_this<SharedEngine> {
 public:
  /// The engine for the files as they are now. It is loaded unless it is open already and no file has changed since.
  /// Those who opened it before a change keep theirs until a reload. If `reload` would refuse the files as half saved,
  /// it gives the earlier engine with a warning. Throws Error naming the file and the cause.
  static std::shared_ptr<SharedEngine> open(const EngineFiles& files);

  /// Take it anew for each result. It never waits for a load.
  std::shared_ptr<const Engine> current() const;

  /// Whether the configuration, the model or an index has changed since it was read. It looks at the disk.
  bool is_outdated() const;
  /// Differs whenever one of those files has changed.
  std::uint64_t version_on_disk() const;

  /// Reads the files again, on this thread, and switches every stream that opened them. Throws Error, and keeps the
  /// old engine, if they are bad or may be half saved: the configuration is empty, or a sensitive slot has lost its
  /// mark, its type or a prompt.
  void reload();

  /// All who have opened one pair of files.
  struct Users;
  /// An engine, and the versions of the files that it was read from.
  struct Loaded {
    struct File {
      std::string path;
      std::uint64_t version = 0;
    };
    std::shared_ptr<const Engine> engine;
    std::vector<File> files;
  };

  /// Use `open`.
  SharedEngine(std::shared_ptr<Users> users, std::shared_ptr<const Loaded> loaded)
      : users_(std::move(users)), loaded_(std::move(loaded)) {}

 private:
  friend class Reloader;

  static std::shared_ptr<SharedEngine> open_unwatched(const EngineFiles& files);
  void load_again();
  std::shared_ptr<const Loaded> loaded() const;

  const std::shared_ptr<Users> users_;
  mutable std::mutex switching_;
  std::shared_ptr<const Loaded> loaded_;
};

}  // namespace credence

#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/result/value.hpp"

namespace credence {

/// The key under which a masked result lists the sensitive slots of its log. The list is empty if only a program's mark
/// caused the masking. Without the key, as in release 0.1.0, there is some secret whose name is not known.
inline constexpr std::string_view kMaskedFor = "masked_for";

/// What a log or a configuration shows of secrets.
class Secrecy {
 public:
  /// From the least to the most.
  enum class Level : std::uint8_t {
    none,
    /// There are masked lines, which a program's own marks explain.
    marked,
    /// Some slot is sensitive, whether or not its name is known.
    configured,
  };

  explicit Secrecy(Level level = Level::none) : level_(level) {}

  Level level() const { return level_; }
  const std::vector<std::string>& slots() const { return slots_; }

  void add(std::string_view sensitive_slot);
  void add(const Secrecy& other);

  /// Whether it knows every secret that `other` does. A secret without a name is taken to be any that is known.
  bool has_secrets_of(const Secrecy& other) const;
  /// The same, and its level is no lower.
  bool covers(const Secrecy& other) const { return level_ >= other.level_ && has_secrets_of(other); }
  /// The slots that `other` does not know.
  Secrecy without(const Secrecy& other) const;

  /// What a masked result says of it. The value points into this object, and is missing if no name is known.
  Field as_member() const;

 private:
  bool has(std::string_view slot) const;

  Level level_;
  /// In order.
  std::vector<std::string> slots_;
  std::string json_ = "[]";
};

/// A secrecy that only grows. It takes no lock, so any thread may call any method, also after a fork.
class SharedSecrecy {
 public:
  SharedSecrecy() = default;
  ~SharedSecrecy();
  SharedSecrecy(const SharedSecrecy&) = delete;
  SharedSecrecy& operator=(const SharedSecrecy&) = delete;

  /// It never changes, and lives as long as this object. Each growth has another address.
  const Secrecy& current() const { return latest_.load()->secrecy; }
  void add(const Secrecy& more);

 private:
  struct Version {
    Secrecy secrecy;
    const Version* earlier = nullptr;
  };

  std::atomic<const Version*> latest_ = new Version{Secrecy()};
};

}  // namespace credence

#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "core/formats/log_file.hpp"

namespace credence {

/// A log that can be read ahead once, from its start to its end, while it is being read. Both readings get the same
/// records: what a tap appends in between is left out, and a pipe is copied. Every failure throws Error.
class RereadableLog {
 public:
  using Visit = std::function<void(Result&)>;

  RereadableLog(std::string path, ReadOptions options);
  ~RereadableLog();
  RereadableLog(RereadableLog&&) noexcept;

  /// Calls `visit` with each record. `visit` may call `read_ahead`.
  void read(const Visit& visit);

  /// Calls `visit` with each record that `read` has not come to. The rest of a pipe goes to a temporary file, which has
  /// no name and is encrypted.
  void read_ahead(const Visit& visit);

 private:
  class PipeCopy;

  /// The bytes that one reading met.
  struct Extent {
    std::uint64_t size = 0;
    /// The first few, which tell a log from the one that takes its place.
    std::string start;

    bool operator==(const Extent&) const = default;
  };

  Extent read_through(const Visit& visit);

  std::string path_;
  ReadOptions options_;
  /// Null for a plain file, which is opened anew.
  std::unique_ptr<PipeCopy> pipe_;
  std::uint64_t records_read_ = 0;
  bool is_reading_ahead_ = false;
  std::optional<Extent> ahead_;
};

}  // namespace credence

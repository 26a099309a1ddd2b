#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>

#include "core/formats/reader.hpp"

namespace credence {

/// The bytes of a plain or gzipped file, or of standard input for "-". Every failure throws Error, naming the file.
class LogFile {
 public:
  explicit LogFile(const std::string& path);
  ~LogFile();

  /// The next bytes, as soon as there are any; empty at the end. They last until the next call.
  std::string_view read();

  /// For messages.
  const std::string& name() const;
  /// Its size on disk; 0 for a pipe.
  std::size_t size() const;
  /// `options`, with this file as the one that is read.
  ReadOptions described(ReadOptions options) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// Calls `visit` with the records, a few at a time. `next_bytes` is called only when those that have arrived are used
/// up, and returns nothing at the end.
void read_records(const std::function<std::string_view()>& next_bytes, ResultReader& reader,
                  const std::function<void(std::span<Result>)>& visit);

/// Calls `visit` with each record of a plain or gzipped file, or of standard input for "-". `visit` may move from
/// the result. Throws Error if the file cannot be read.
void read_log(const std::string& path, const ReadOptions& options, const std::function<void(Result&)>& visit);

}  // namespace credence

#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "core/result/result.hpp"

namespace credence {

/// Turns results into the bytes of one format.
class ResultWriter {
 public:
  /// `format` is a name from docs/formats.md. Throws Error for an unknown one.
  explicit ResultWriter(std::string_view format = "json");
  ~ResultWriter();

  /// Appends one record and its line end.
  void write(const Result& result, std::string& out) const;
  /// Whether it writes our own JSON.
  bool is_native() const;
  /// Whether it does better given `ReadOptions::keep_original`.
  bool wants_original() const;
  std::string_view media_type() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace credence

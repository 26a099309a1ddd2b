#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "core/result/result.hpp"

namespace credence {

struct ReadOptions {
  /// A name from docs/formats.md.
  std::string format = "auto";
  /// Keep each vendor's document in `original`, for the writer of its format.
  bool keep_original = false;
};

/// Turns bytes, cut anywhere, into results. What cannot be read comes out in place as an error record.
class ResultReader {
 public:
  /// Throws Error for an unknown format.
  explicit ResultReader(const ReadOptions& options = {});
  ~ResultReader();

  /// Adds bytes, which must stay valid until `next` has returned false.
  void feed(std::string_view bytes);
  /// Ends the input or the turn, so that `next` also gives what was held back. Feeding may go on afterwards.
  void finish();
  /// Replaces `result` with the next one. False if it needs more bytes.
  bool next(Result& result);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace credence

#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "core/result/result.hpp"

namespace credence {

struct ReadOptions {
  /// A name from docs/formats.md, with any options.
  std::string format = "auto";
  /// Keep each vendor's document in `original`, for the writer of its format.
  bool keep_original = false;
  /// The file that is read, if any. Its name gives an id and a session to a vendor's results that have none.
  std::string path;
};

/// Turns bytes, cut anywhere, into results. What cannot be read comes out in place as an error record.
class ResultReader {
 public:
  /// Throws Error for an unknown format.
  explicit ResultReader(const ReadOptions& options = {});
  ~ResultReader();

  /// Adds bytes, which must stay valid until `next` has returned false.
  void feed(std::string_view bytes);
  /// Says that the bytes so far are whole records, even without a line end. An unfinished turn stays held.
  /// An empty message is silence, as from Asterisk, unless it comes among a vendor's JSON.
  void end_message();
  /// Ends the input, so that `next` also gives what was held back. A turn whose last words were not yet final is an
  /// error. Feeding may go on afterwards.
  void finish();
  /// The same for a dialog that ends the turn, and takes what is final so far. Under the format option
  /// `turns=manual`, only these two end a turn.
  void end_turn();
  /// Replaces `result` with the next one. False if it needs more bytes.
  bool next(Result& result);
  /// Whether the chunks of an unfinished turn are held back.
  bool in_turn() const;

  /// Reads a line that is plainly one good record of our own, on any thread. False for any other line.
  static bool read_ahead(std::string_view line, Result& result);
  /// Takes results that were read ahead in place of their lines, and numbers them. False if the lines must be fed
  /// after all, since what came before them changes their meaning.
  bool adopt(std::span<Result> results);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace credence

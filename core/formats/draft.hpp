#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/formats/vendor_json.hpp"
#include "core/result/result.hpp"

namespace credence {

/// A result while it is put together from a vendor's chunks. It copies all text, and checks the scale of all scores.
class Draft {
 public:
  enum class End : std::uint8_t {
    with_document,
    /// When the vendor marks the end of the turn.
    at_marker,
    /// When a record about something else arrives.
    at_other_record,
  };

  /// Adds a chunk's transcript. A draft with none gets its words as its text.
  void add_text(std::string_view chunk);
  /// Adds text with no space before it.
  void attach_text(std::string_view text) { text_ += text; }
  /// Times are in seconds. A word of nothing but spaces is left out.
  void add_word(std::string_view word, Number confidence, Number start, Number end);
  /// The result gets the lowest of its chunks' scores.
  void add_confidence(Number confidence);
  /// The result gets the mean over its chunks. `name` is not copied.
  void add_feature(std::string_view name, Number value);
  /// A runner-up. It is dropped if the draft has several chunks, since it would stand for only one.
  void add_alternative(std::string_view text, Number confidence = {});
  /// For an n-best list with log-likelihoods, which are no confidences: the best one's lead becomes a feature.
  void add_runners_up_by_likelihood(const Json& hypotheses, std::string_view text_key, std::string_view score_key);

  /// Each keeps a value that is already there, such as the user's own.
  void offer_id(std::string_view id);
  void offer_session(std::string_view session);
  void offer_channel(std::string_view channel);

  /// Takes `id`, `session`, `turn`, `context`, `slots` and `reference` from the top of a vendor's document.
  void add_own_keys(const Json& document);
  /// Adds to the vendor's own text, for the writer of that format.
  void add_original(std::string_view format, std::string_view text);
  /// Makes it an error record, whatever is added later.
  void fail(std::string_view cause, std::uint64_t line);

  /// Completes `result`.
  void close();
  /// Empties the draft, and keeps its memory for the next.
  void clear();

  Result result;
  End end = End::with_document;

 private:
  void add_own_slots();

  std::string text_;
  std::string original_;
  std::string own_slots_;
  /// For each of the result's features.
  std::vector<int> feature_counts_;
  int spoken_chunks_ = 0;
};

/// A vendor's time in seconds, given how many of its units make one.
inline Number seconds(const Json& time, double units_per_second) { return *time.number() / units_per_second; }

/// For a vendor to which 0 means that it has no score.
inline Number score_unless_zero(const Json& score) {
  const Number number = score.number();
  return *number == 0 ? Number() : number;
}

/// Without the stray digits of binary arithmetic.
Number tidied(double number);

inline Number time_sum(Number first, Number second) { return tidied(*first + *second); }

}  // namespace credence

#pragma once

#include <cmath>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/formats/vendor_json.hpp"
#include "core/formats/words.hpp"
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
    /// When a later message shows whether it was final.
    undecided,
    at_finish,
  };

  /// How much a draft held at some time.
  struct Extent {
    std::size_t text = 0;
    std::size_t words = 0;
    std::size_t alternatives = 0;
    int chunks = 0;
    Number confidence;
  };

  /// Adds a chunk's transcript. A draft with none gets its words as its text.
  void add_text(std::string_view chunk);
  /// Adds text with no space before it.
  void attach_text(std::string_view text) { text_ += text; }
  /// Times are in seconds. Punctuation and noise marks are left out.
  void add_word(std::string_view word, Number confidence, Number start, Number end);
  /// Adds part of a word, which goes on until a token opens another or `end_word` is called.
  void add_token(std::string_view token, Number confidence, Number start, Number end);
  void end_word();
  /// For a vendor whose transcripts may overtake each other: what follows was spoken at that place in the order.
  void begin_part(std::uint64_t order) { parts_.push_back({order, text_.size(), result.words.size()}); }
  /// Says who speaks the text and the words that follow. If a result has several speakers, each word names its own.
  /// Where it has no words, its text is split into unscored ones for that.
  void set_speaker(std::string_view speaker);
  /// Whether the last words were someone else's.
  bool has_other_speaker(std::string_view speaker) const;
  /// Takes away the scores of the words from `first` on if they are all 0 or all 1, as from a model that has none.
  void drop_placeholder_scores(std::size_t first);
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
  void offer_recognizer(std::string_view recognizer);

  std::string_view text() const { return text_; }
  Extent extent() const;
  bool has_speech() const { return !text_.empty() || !result.words.empty() || !part_word_.empty(); }
  /// Whether the words that were added since then are all of `text`.
  bool words_spell(const Extent& since, std::string_view text) const;
  /// Takes back what was added since then.
  void shrink_to(const Extent& earlier);

  /// Takes the keys of our own format that a user may add at the top of a vendor's document.
  void add_own_keys(const Json& document);
  /// Adds to the vendor's own text, for the writer of that format.
  void add_original(std::string_view format, std::string_view text);
  /// Makes it an error record, whatever is added later.
  void fail(std::string_view cause, std::uint64_t line, Fault fault = Fault::content);

  /// Completes `result`.
  void close();
  /// Empties the draft, and keeps its memory for the next.
  void clear();

  Result result;
  End end = End::with_document;
  /// It turned out to be a partial.
  bool is_interim = false;
  /// The vendor has heard more speech since the last chunk, and has not yet made it final.
  bool awaits_final = false;
  /// Messages that belong to the turn and have not come, by the format's own numbers. Without them it is an error,
  /// unless the vendor may never send them.
  std::vector<std::uint64_t> missing;
  bool may_stay_missing = false;
  /// How far into the audio its chunks reach, in seconds.
  Number heard_until;
  /// For a partial: what `Turns::enter_turn` returned for its message.
  std::uint64_t turn_key = 0;
  /// For tokens that are whole words, though no space opens them.
  bool tokens_are_words = false;
  PartWord::Score token_rule = PartWord::Score::lowest;

 private:
  /// Where in the text a speaker begins.
  struct SpeakerChange {
    std::size_t text;
    std::span<const Field> speaker;
  };

  /// Where in the text and the words a part begins.
  struct Part {
    std::uint64_t order;
    std::size_t text;
    std::size_t words;
  };

  void join_parts();
  void split_text_by_speaker();
  void drop_split_noise_mark();
  void add_own_slots();

  PartWord part_word_;
  /// The `extra` of the words that follow.
  std::span<const Field> speaker_;
  std::vector<SpeakerChange> speaker_changes_;
  std::vector<Part> parts_;
  std::string text_;
  std::string original_;
  std::string own_slots_;
  /// For each of the result's features.
  std::vector<int> feature_counts_;
  int spoken_chunks_ = 0;
};

/// An id or a session; nothing unless it is a string or a number.
inline Value identifier_in(const Json& json, Arena& arena) {
  return json.is_string() || json.is_number() ? json.value(arena) : Value();
}

/// A vendor's time in seconds, given how many of its units make one.
inline Number seconds(const Json& time, double units_per_second) { return *time.number() / units_per_second; }

/// For a vendor to which 0 means that it has no score.
inline Number score_unless_zero(const Json& score) {
  const Number number = score.number();
  return *number == 0 ? Number() : number;
}

/// For a wrapper that writes 0 or 1 where its recognizer gave no score.
inline Number unless_placeholder(Number score) { return *score == 0 || *score == 1 ? Number() : score; }

/// The probability for a natural logarithm.
inline Number from_log(Number log) { return tidied(std::exp(*log)); }

inline Number time_sum(Number first, Number second) { return tidied(*first + *second); }

}  // namespace credence

#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/result/result.hpp"

namespace credence {

namespace grammar {
class Hypotheses;
}

/// How a type shares the words of an answer with the other slots.
enum class WordUse : std::uint8_t {
  /// It neither takes words from another slot nor gives any up.
  unshared,
  /// Its words are no other slot's.
  own,
  /// The same, but a date and a time may both rest on "tonight", and phrases settle it among themselves.
  date,
  time,
  phrase,
};

/// The features that the grammars write.
inline constexpr std::array<std::string_view, 6> kTypeFeatures{"rank",  "agreeing",  "disagreeing",
                                                               "rival", "closeness", "weakest_position"};

/// One `type` of the configuration. Constant once built, so scratch space is `thread_local`.
class SlotType {
 public:
  virtual ~SlotType() = default;

  /// Looks for a value in a final result that is not silent: in its words, or else its text, with its alternatives and
  /// context. Fills in `slot`'s value, and any of its other members, with views that are kept
  /// in `result.arena` or are static. Changes nothing else, and allocates nothing once warm. Features survive
  /// masking, so they must not reveal the value. `hypotheses` are the result's, here and below.
  virtual bool find(Result& result, grammar::Hypotheses& hypotheses, Slot& slot) const = 0;

  /// False if `find` cannot give a value of the first hypothesis. It is quicker than `find`.
  virtual bool may_be_in_first(const Result& /*result*/, grammar::Hypotheses& /*hypotheses*/) const { return true; }

  /// Holds a value that someone else supplied against the result. False if the type cannot read it. Otherwise fills in
  /// the empty `heard` as `find` would have for that value, with its canonical form and its `hearing`.
  virtual bool ground(Result& result, grammar::Hypotheses& hypotheses, const Slot& supplied, Slot& heard) const = 0;

  /// Adds what the alternatives say about the value of a slot that `ground` has filled in.
  virtual void add_evidence(Result& /*result*/, grammar::Hypotheses& /*hypotheses*/, Slot& /*heard*/) const {}

  /// As `find`, knowing the `value_key`s that earlier turns gave the slot. False unless one of them is then the value.
  virtual bool recall(Result& /*result*/, std::span<const std::uint64_t> /*earlier*/, Slot& /*slot*/) const {
    return false;
  }

  virtual WordUse word_use() const { return WordUse::unshared; }

  /// Whether the words, text or alternatives may give away a value, even a broken or unfinished one.
  virtual bool is_mentioned(const Result& result) const = 0;

  /// The canonical form of a value as a recognizer or a person wrote it; none if the type cannot read it.
  virtual std::optional<std::string> canonical(std::string_view value, const Result& result) const = 0;

  /// The canonical value that a transcript of `result` holds, if any.
  virtual std::optional<std::string> find_in_text(std::string_view text, const Result& result) const = 0;
};

}  // namespace credence

#include "core/reference/labeller.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "core/base/error.hpp"
#include "core/base/quoting.hpp"
#include "core/base/text.hpp"
#include "core/reference/transcript.hpp"
#include "core/reference/values.hpp"
#include "core/result/json.hpp"
#include "core/result/precedence.hpp"
#include "core/slots/calendar.hpp"

namespace credence {
namespace {

/// Each slot is looked up among the reference's, so the work is their product.
constexpr std::size_t kMaxSlots = 4096;

Verdict verdict_of(bool right) { return right ? Verdict::right : Verdict::wrong; }

Value find_ignoring_case(std::span<const Field> fields, std::string_view name) {
  if (const Value exact = find_field(fields, name)) return exact;
  const auto found =
      std::ranges::find_if(fields, [&](const Field& f) { return folded_hash(f.name) == folded_hash(name); });
  return found == fields.end() ? Value() : found->value;
}

/// One reference, held against one result.
class Comparison {
 public:
  Comparison(const Result& result, const Reference& reference, const SlotFinder* finder)
      : result_(result), reference_(reference), finder_(finder), masked_(result.masked) {}

  void label_words_and_whole(Labels& labels) const {
    if (reference_.text && !masked_) {
      const Verdict verdict =
          compare_with_transcript(result_, *reference_.text, labels.words, locale(), &labels.word_errors);
      update(labels.whole, verdict, result_);
    }
    if (reference_.words) {
      if (reference_.words->size() != labels.words.size()) {
        throw Error(fmt::format("reference.words has {} verdicts, but the result has {} words",
                                reference_.words->size(), labels.words.size()));
      }
      for (std::size_t i = 0; i < labels.words.size(); ++i) {
        const Verdict verdict = read_verdict((*reference_.words)[i].value);
        if (is_known(verdict)) labels.words[i] = verdict;
      }
    }
    const Verdict stated = reference_.whole ? read_verdict(reference_.whole) : Verdict::unknown;
    if (!is_yes_after_no(stated, labels.whole)) update(labels.whole, stated, result_);
  }

  void label_slots(Labels& labels) {
    for (std::size_t i = 0; i < result_.slots.size(); ++i) {
      const Slot& slot = result_.slots[i];
      Verdict verdict = stated_verdict(slot);
      if (is_yes_after_no(verdict, labels.slots[i])) continue;
      bool from_transcript = false;
      if (!is_known(verdict) && !masked_) {
        if (const Verdict compared = compared_verdict(slot); is_known(compared)) verdict = compared;
        from_transcript = is_known(verdict) && !reference_.by_caller &&
                          !find_ignoring_case(reference_.slots, slot.name) && !reference_.lists_every_slot;
      }
      update(labels.slots[i], verdict, slot);
      labels.slots[i].from_transcript |= from_transcript;
    }
  }

 private:
  struct VerdictList {
    std::span<const Field> verdicts;
    std::size_t used = 0;
  };

  /// After a no, a dialog reads back another value, so a yes that names none may be to that one.
  bool is_yes_after_no(Verdict stated, const Label& label) const {
    return reference_.by_caller && stated == Verdict::right && label.verdict == Verdict::wrong;
  }

  void update(Label& label, Verdict verdict, const Judgement& logged) const {
    if (!reference_.by_caller) {
      if (is_known(verdict)) label = {verdict};
      return;
    }
    const bool stands = is_known(label.verdict) && (!label.by_caller || !is_known(verdict));
    if (verdict != Verdict::unknown && !stands) label = caller_label(verdict, logged);
  }

  Verdict stated_verdict(const Slot& slot) {
    const Value stated = find_ignoring_case(reference_.correct, slot.name);
    // A dialog that asked nothing about the result asked about none of its slots.
    if (!stated) return read_verdict(reference_.whole) == Verdict::not_asked ? Verdict::not_asked : Verdict::unknown;
    if (!is_array(stated))
      return !reference_.by_caller || is_asked_about(result_, slot) ? read_verdict(stated) : Verdict::unknown;
    const auto [entry, is_new] = verdict_lists_.try_emplace(slot.name);
    VerdictList& list = entry->second;
    if (is_new) list.verdicts = parse_fields(stated.text, arena_);
    return list.used < list.verdicts.size() ? read_verdict(list.verdicts[list.used++].value) : Verdict::unknown;
  }

  Verdict compared_verdict(const Slot& slot) {
    if (const Value right = find_ignoring_case(reference_.slots, slot.name)) {
      if (!is_array(right) || is_array(slot.value)) return verdict_of(has_value(slot, right));
      const auto [values, is_new] = right_values_.try_emplace(right.text.data());
      if (is_new) values->second = parse_fields(right.text, arena_);
      return verdict_of(
          std::ranges::any_of(values->second, [&](const Field& one) { return has_value(slot, one.value); }));
    }
    if (reference_.lists_every_slot) return Verdict::wrong;
    if (!reference_.text || !is_typed(slot)) return Verdict::unknown;
    const auto [entry, is_new] = said_values_.try_emplace(slot.name);
    std::optional<std::string>& said = entry->second;
    if (is_new) said = finder_->find_in_text(slot.name, *reference_.text, result_);
    // A transcript that is only digits may have been through a spreadsheet.
    if (is_new && !said && is_digits(*reference_.text)) {
      said = canonical_value(*finder_, slot.name, {Value::Kind::number, *reference_.text}, result_);
    }
    return verdict_of(said && has_canonical_value(slot, *said));
  }

  bool has_value(const Slot& slot, const Value& right) const {
    if (is_null(right) || (right.kind == Value::Kind::string && trimmed(right.text).empty())) return false;
    if (const std::string rounded = without_rounding_error(trimmed(right.text));
        !rounded.empty() && right.text != slot.value.text)
      return has_value(slot, {right.kind, rounded});
    if (!is_typed(slot)) return same_value(slot.value, right, locale());
    const Value whole{right.kind, without_zero_fraction(trimmed(right.text))};
    if (is_digits(whole.text) && whole.text == without_zero_fraction(slot.value.text)) return true;
    const bool is_float = right.kind == Value::Kind::number && is_digits(whole.text);
    const std::optional<std::string> said = canonical_value(*finder_, slot.name, is_float ? whole : right, result_);
    if (said) return has_canonical_value(slot, *said) || differs_only_in_century(slot, *said, right.text);
    if (says_none(right)) return false;
    // What a caller says in place of a value is a no, whatever it is.
    if (reference_.by_caller) return same_value(slot.value, right, locale());
    throw Error(fmt::format("the right value of slot {} is not one that its type can read", quoted_name(slot.name)));
  }

  bool has_canonical_value(const Slot& slot, std::string_view said) const {
    return slot.value.text == said || canonical_value(*finder_, slot.name, slot.value, result_) == said;
  }

  /// A spreadsheet shows a year with two digits, so the century of `said` is only a guess unless it is `written`.
  bool differs_only_in_century(const Slot& slot, std::string_view said, std::string_view written) const {
    const auto date = grammar::parse_iso_date(said.substr(0, said.find('T')));
    if (!date || date->year == 0 || date->day == 0 || written.find(said.substr(0, 4)) != std::string_view::npos)
      return false;
    const std::optional<std::string> heard = canonical_value(*finder_, slot.name, slot.value, result_);
    return heard && heard->size() == said.size() && heard->ends_with(said.substr(2));
  }

  Locale locale() const { return finder_ != nullptr ? finder_->locale() : Locale(); }

  bool is_typed(const Slot& slot) const { return finder_ != nullptr && finder_->has_type(slot.name); }

  const Result& result_;
  const Reference& reference_;
  const SlotFinder* finder_;
  bool masked_;
  Arena arena_;
  // Worked out once for all the slots of a name.
  std::map<std::string_view, VerdictList> verdict_lists_;
  std::map<const char*, std::span<const Field>> right_values_;
  std::map<std::string_view, std::optional<std::string>> said_values_;
};

}  // namespace

void apply_reference(const Result& result, const Reference& reference, const SlotFinder* finder, Labels& labels) {
  if (std::max({result.slots.size(), reference.slots.size(), reference.correct.size()}) > kMaxSlots) {
    throw Error(fmt::format("the result or its reference has more than {} slots; split it", kMaxSlots));
  }
  labels.words.resize(result.words.size());
  labels.slots.resize(result.slots.size());
  Comparison comparison(result, reference, finder);
  comparison.label_words_and_whole(labels);
  comparison.label_slots(labels);
}

Labels label_result(const Result& result, const SlotFinder* finder) {
  thread_local Arena arena;
  arena.reset();
  Labels labels;
  apply_reference(result, result.reference.empty() ? Reference() : parse_reference(result.reference, arena), finder,
                  labels);
  return labels;
}

bool is_asked_about(const Result& result, const Slot& slot) {
  return std::ranges::none_of(result.slots, [&](const Slot& rival) {
    return rival.name == slot.name && (&rival < &slot ? !decides_before(slot, rival) : decides_before(rival, slot));
  });
}

Label caller_label(Verdict verdict, const Judgement& logged) {
  // An accepted item was not drawn for an audit, so an answer about it was volunteered and stands for no other.
  const double chance = logged.decision == Decision::accept ? 0 : logged.chance_of_asking();
  return {.verdict = verdict, .weight = chance > 0 ? static_cast<float>(1 / chance) : 1, .by_caller = true};
}

}  // namespace credence

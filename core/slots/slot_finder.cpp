#include "core/slots/slot_finder.hpp"

#include <algorithm>
#include <functional>
#include <vector>

#include "core/base/hash.hpp"
#include "core/base/text.hpp"
#include "core/result/guess.hpp"
#include "core/slots/date_side.hpp"
#include "core/slots/direction.hpp"
#include "core/slots/keypad.hpp"
#include "core/slots/name_parts.hpp"
#include "core/slots/named_kinds.hpp"
#include "core/slots/other_words.hpp"
#include "core/slots/person_names.hpp"
#include "core/slots/phrases_slot.hpp"
#include "core/slots/rival_values.hpp"
#include "core/slots/slot_type.hpp"
#include "core/slots/thread_scratch.hpp"
#include "core/slots/untyped_values.hpp"
#include "core/slots/value_hash.hpp"
#include "core/slots/word_sharing.hpp"

namespace credence {
namespace {

struct ListedSlot {
  std::string name;
  std::vector<std::string> prompts;
  /// Null for a slot that the recognizer sends.
  std::shared_ptr<const SlotType> type;
  /// The same, if it is of that type.
  const grammar::PhrasesSlot* phrases = nullptr;

  bool is_expected(std::string_view prompt) const {
    return prompts.empty() || std::ranges::find(prompts, prompt) != prompts.end();
  }
};

struct NameTests {
  explicit NameTests(const Locale& locale)
      : kinds(locale.language()),
        directions(locale.language()),
        named_kinds(locale.language(), kinds),
        date_sides(locale, kinds),
        rivals(locale.language(), kinds),
        person_names(locale.language()),
        other_words(locale.language(), kinds) {}
  NameTests(const NameTests&) = delete;
  NameTests& operator=(const NameTests&) = delete;

  ValueKinds kinds;
  Directions directions;
  NamedKinds named_kinds;
  DateSides date_sides;
  RivalValues rivals;
  PersonNames person_names;
  OtherWords other_words;
};

/// Whether a supplied slot that lists other prompts may have taken the answer to this one. It has not if a slot that
/// was asked for has been heard in other words.
bool may_answer_other_question(const Slot& slot, const Result& result, std::span<const ListedSlot> prompted) {
  const std::string_view prompt = result.prompt();
  const auto is_asked = [&](const ListedSlot& listed) { return listed.is_expected(prompt); };
  const auto own = std::ranges::find(prompted, slot.name, &ListedSlot::name);
  if (own == prompted.end() || is_asked(*own) || std::ranges::none_of(prompted, is_asked)) return false;
  bool is_answered = false;
  for (const Slot& other : result.slots) {
    const auto listed = std::ranges::find(prompted, other.name, &ListedSlot::name);
    if (listed == prompted.end() || !is_asked(*listed) || other.hearing != Hearing::first) continue;
    const auto place = &std::string_view::data;
    if (std::ranges::find_first_of(slot.read_words, other.read_words, {}, place, place) != slot.read_words.end())
      return true;
    is_answered = true;
  }
  return !is_answered;
}

/// Gives a supplied slot what its type would have given a found one. Its own score and features stay.
void complete(Slot& slot, const Slot& heard, Arena& arena) {
  if (!std::ranges::includes(slot.words, heard.words)) slot.words = heard.words;
  if (!slot.confidence && heard.confidence) slot.confidence = heard.confidence;
  add_features(heard.features, slot, arena);
}

bool spans_speakers(const Slot& slot, const Result& result) {
  const auto speaker = [&](std::uint32_t position) { return find_field(result.words[position].extra, "speaker").text; };
  return std::ranges::adjacent_find(slot.words, std::not_equal_to(), speaker) != slot.words.end();
}

}  // namespace

struct SlotFinder::Slots {
  explicit Slots(Locale usual) : locale(std::move(usual)) {}

  std::vector<ListedSlot> typed;
  std::vector<ListedSlot> sensitive;
  Completions completions;
  Locale locale;
  NameTests name_tests{locale};
  /// For the slots that have another locale.
  std::map<std::string, NameTests, std::less<>> name_tests_by_name;
  UntypedValues untyped{locale, name_tests.kinds};
  /// For the slots without a type that have another locale.
  std::map<std::string, UntypedValues, std::less<>> untyped_by_name;
  LearnedWords learned_words;
  /// The slots that list prompts.
  std::vector<ListedSlot> prompted;

  const UntypedValues& untyped_of(std::string_view name) const {
    const auto own = untyped_by_name.find(name);
    return own == untyped_by_name.end() ? untyped : own->second;
  }

  const NameTests& name_tests_of(const Slot& slot) const {
    const auto own = name_tests_by_name.find(slot.name);
    return own == name_tests_by_name.end() ? name_tests : own->second;
  }

  /// Holds what the slot's name says of its value against what the caller said of it.
  void compare_with_name(Slot& slot, Result& result) const {
    const NameTests& tests = name_tests_of(slot);
    const Directions::End end = tests.directions.end_said(slot, result);
    slot.ambiguous |= end == Directions::End::other || tests.named_kinds.names_another(slot, result) ||
                      tests.rivals.counts_other_thing(slot, result);
    tests.date_sides.examine(slot, result);
    if (type_of(slot.name) == nullptr) {
      // A type has already refused an answer with two of its values.
      slot.ambiguous = slot.ambiguous || tests.rivals.may_be_misplaced(slot, result, end == Directions::End::own);
      slot.ambiguous |= tests.person_names.may_not_be_callers(slot, result);
      const LearnedSlotWords* learned = learned_of(slot);
      if (learned != nullptr && learned->has_scored_unknown_words && slot.confidence) return;
      if (tests.other_words.list(slot, result) && end == Directions::End::own)
        tests.directions.read_route(slot, result);
    } else if (!slot.unread_words.empty() &&
               std::ranges::find(typed, slot.name, &ListedSlot::name)->phrases != nullptr) {
      // Before a number or a time, "from" may be a bound, and "to" a misheard digit.
      tests.directions.read_preposition(slot, result);
    }
  }

  /// Whether the value may belong to another of the result's slots, which must all have been checked.
  bool may_be_swapped(const Slot& slot, const Result& result) const {
    const NameTests& tests = name_tests_of(slot);
    if (tests.person_names.may_be_other_part(slot, result)) return true;
    const auto listed = std::ranges::find(prompted, slot.name, &ListedSlot::name);
    const bool was_asked_for = listed != prompted.end() && listed->is_expected(result.prompt());
    // A type takes no answer that has other words, or a second value.
    return type_of(slot.name) == nullptr && tests.directions.may_be_other_end(slot, result, was_asked_for);
  }

  void settle_unread_words(Slot& slot, std::span<const Slot> others, Result& result) const {
    if (slot.unread_words.empty()) return;
    const LearnedSlotWords* learned = learned_of(slot);
    explain_unread_words(slot, others, learned != nullptr ? learned->harmless : std::span<const std::uint64_t>(),
                         result);
    // Until there is a model, the words beside a slot without a type are only listed, for training to learn from.
    slot.ambiguous |=
        !slot.unread_words.empty() && ((learned != nullptr && learned->is_untyped) || type_of(slot.name) != nullptr);
  }

  const LearnedSlotWords* learned_of(const Slot& slot) const {
    const auto found = learned_words.find(slot.name);
    return found == learned_words.end() ? nullptr : &found->second;
  }

  bool completes(const Slot& slot) const {
    const auto found = completions.find(slot.name);
    return found == completions.end() || found->second == Completion::always ||
           (found->second == Completion::if_unscored && !slot.confidence);
  }

  const SlotType* type_of(std::string_view name) const {
    const auto slot = std::ranges::find(typed, name, &ListedSlot::name);
    return slot == typed.end() ? nullptr : slot->type.get();
  }
};

SlotFinder::SlotFinder(std::span<const SlotDefinition> definitions, Completions completions, Locale locale,
                       std::span<const Confusion> confusions, LearnedWords learned_words) {
  auto slots = std::make_unique<Slots>(std::move(locale));
  slots->completions = std::move(completions);
  slots->learned_words = std::move(learned_words);
  const auto phrases_slots = grammar::make_phrases_slots(definitions, confusions);
  for (const SlotDefinition& slot : definitions) {
    const auto& phrases = phrases_slots[&slot - definitions.data()];
    ListedSlot listed{slot.name, slot.prompts, phrases, phrases.get()};
    if (slot.options.make_type) listed.type = slot.options.make_type();
    if (listed.type) slots->typed.push_back(listed);
    if (slot.locale.tag != slots->locale.tag) {
      const NameTests& tests = slots->name_tests_by_name.try_emplace(slot.name, slot.locale).first->second;
      if (!listed.type) slots->untyped_by_name.try_emplace(slot.name, slot.locale, tests.kinds);
    }
    if (!slot.prompts.empty()) slots->prompted.push_back(listed);
    if (slot.sensitive) slots->sensitive.push_back(listed);
  }
  slots_ = std::move(slots);
}

SlotFinder::~SlotFinder() = default;

void SlotFinder::add_slots(Result& result) const {
  if (result.is_partial() || result.is_silent()) return;
  const std::size_t supplied_count = result.slots.size();
  const std::string_view prompt = result.prompt();
  auto& sharing = thread_scratch<WordSharing>();
  thread_local std::vector<const SlotType*> asked;
  asked.clear();
  for (const ListedSlot& listed : slots_->typed) {
    if (listed.is_expected(prompt)) asked.push_back(listed.type.get());
  }
  sharing.settle(result, asked);
  for (Slot& slot : result.slots) check_slot(result, slot, sharing);
  // The answer to a check is about one slot.
  if (result.checked) {
    for (Slot& slot : result.slots) settle_lone_slot(result, slot, sharing);
    return;
  }

  for (const ListedSlot& listed : slots_->typed) {
    const std::span given = std::span(result.slots).first(supplied_count);
    if (!listed.is_expected(prompt) || std::ranges::find(given, listed.name, &Slot::name) != given.end()) continue;
    Slot slot;
    if (!sharing.find(*listed.type, result, slot)) continue;
    slot.name = result.arena.keep(listed.name);
    slot.found = true;
    slot.value_key = value_hash(slot.value.text);
    slot.ambiguous |= spans_speakers(slot, result);
    slots_->compare_with_name(slot, result);
    result.slots.push_back(slot);
  }
  for (Slot& slot : result.slots) {
    slot.ambiguous |= slots_->may_be_swapped(slot, result) ||
                      (!slot.found && may_answer_other_question(slot, result, slots_->prompted));
  }
  // An NLSML instance without a name gives way to a slot that was found, if it only repeats the words or that value.
  if (supplied_count == 1 && result.slots.size() > 1 && result.slots.front().name == "instance" &&
      !slots_->type_of("instance")) {
    const Slot& instance = result.slots.front();
    const bool repeats_value =
        !instance.ambiguous && std::ranges::count(result.slots, instance.value_key, &Slot::value_key) > 1;
    if (repeats_value || instance.value.text == result.text) result.slots.erase(result.slots.begin());
  }
  for (Slot& slot : result.slots) slots_->settle_unread_words(slot, result.slots, result);
}

void SlotFinder::settle_lone_slot(Result& result, Slot& slot, WordSharing& sharing) const {
  slot.ambiguous |= slots_->may_be_swapped(slot, result);
  if (slot.unread_words.empty()) return;
  thread_local std::vector<Slot> others;
  others.clear();
  for (const ListedSlot& listed : slots_->typed) {
    Slot other;
    other.name = listed.name;
    if (listed.name != slot.name && listed.is_expected(result.prompt()) && sharing.find(*listed.type, result, other))
      others.push_back(other);
  }
  slots_->settle_unread_words(slot, others, result);
}

void SlotFinder::check_slot(Result& result, Slot& slot) const {
  auto& sharing = thread_scratch<WordSharing>();
  sharing.settle(result, {});
  check_slot(result, slot, sharing);
  settle_lone_slot(result, slot, sharing);
}

void SlotFinder::check_slot(Result& result, Slot& slot, WordSharing& sharing) const {
  Slot heard;
  const SlotType* type = slots_->type_of(slot.name);
  if (type == nullptr) {
    slots_->untyped_of(slot.name).ground(result, slot, heard);
  } else if (slot.value.kind == Value::Kind::json || !sharing.ground(*type, result, slot, heard)) {
    slot.raise_doubt(Reason::invalid);
    heard.hearing = Hearing::nowhere;
  }
  if (result.is_keypad() && slot.doubt != Reason::invalid) heard.hearing = hear_keys(result, slot, heard);
  slot.hearing = heard.hearing;
  slot.said_key = heard.said_key;
  slot.meaning_keys = heard.meaning_keys;
  slot.read_words = heard.read_words;
  slot.unread_words = heard.unread_words;
  slot.ambiguous |= heard.ambiguous || spans_speakers(heard, result);
  slots_->compare_with_name(slot, result);
  slot.value_key = value_hash(heard.value ? heard.value.text : slot.value.text);

  if (slots_->completes(slot)) complete(slot, heard, result.arena);
  if (type == nullptr || !heard.value) return;
  // Even a slot that is not completed must show that it is a guess.
  const auto closeness = std::ranges::find(heard.features, kCloseness, &Field::name);
  heard.features = {closeness, closeness == heard.features.end() ? 0U : 1U};
  type->add_evidence(result, sharing.hypotheses(), heard);
  add_features(heard.features, slot, result.arena);
  slot.ambiguous |= is_guess(heard) && !is_guess(slot);
  if (!slot.runner_up) slot.runner_up = heard.runner_up;
  slot.alternative_keys = heard.alternative_keys;
}

void SlotFinder::recall(Result& result, std::span<const std::uint64_t> earlier, Slot& slot) const {
  const SlotType* type = slots_->type_of(slot.name);
  Slot recalled;
  if (type == nullptr || !type->recall(result, earlier, recalled)) return;
  recalled.name = slot.name;
  recalled.found = true;
  recalled.value_key = value_hash(recalled.value.text);
  if (slot.found && recalled.value_key != slot.value_key) {
    slot = recalled;
  } else if (recalled.value_key == slot.value_key && slot.hearing != Hearing::first) {
    // It was recalled when the result was first calibrated.
    slot.hearing = Hearing::first;
    slot.ambiguous = true;
  }
}

std::uint64_t SlotFinder::value_key(std::string_view slot, std::string_view value, const Result& result) const {
  const std::optional<std::string> proper = canonical(slot, value, result);
  return value_hash(proper ? *proper : value);
}

MeaningKeys SlotFinder::meaning_keys(std::string_view slot, std::string_view value, const Result& result) const {
  return slots_->untyped_of(slot).meaning_keys(value, result);
}

bool SlotFinder::holds_sensitive_value(const Result& result) const {
  return std::ranges::any_of(slots_->sensitive, [&](const ListedSlot& listed) {
    const auto is_listed = [&](const Slot& slot) { return is_within(slot.name, listed.name); };
    return std::ranges::any_of(result.slots, is_listed) || (listed.type && listed.type->is_mentioned(result));
  });
}

bool SlotFinder::is_mentioned(std::string_view slot, const Result& result) const {
  const SlotType* type = slots_->type_of(slot);
  return type != nullptr && type->is_mentioned(result);
}

std::vector<NearMiss> SlotFinder::list_near_misses(std::string_view slot, const Result& result) const {
  const auto listed = std::ranges::find(slots_->typed, slot, &ListedSlot::name);
  if (listed == slots_->typed.end() || listed->phrases == nullptr || !listed->is_expected(result.prompt())) return {};
  return listed->phrases->list_near_misses(result);
}

const Locale& SlotFinder::locale() const { return slots_->locale; }

bool SlotFinder::has_type(std::string_view slot) const { return slots_->type_of(slot) != nullptr; }

std::optional<std::string> SlotFinder::canonical(std::string_view slot, std::string_view value,
                                                 const Result& result) const {
  const SlotType* type = slots_->type_of(slot);
  return type != nullptr ? type->canonical(value, result) : std::nullopt;
}

std::optional<std::string> SlotFinder::find_in_text(std::string_view slot, std::string_view text,
                                                    const Result& result) const {
  const SlotType* type = slots_->type_of(slot);
  return type != nullptr ? type->find_in_text(text, result) : std::nullopt;
}

}  // namespace credence

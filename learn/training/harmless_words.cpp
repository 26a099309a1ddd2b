#include "learn/training/harmless_words.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "core/base/text.hpp"
#include "core/slots/name_parts.hpp"

namespace credence {
namespace {

/// How far the error rate beside a word may exceed the rate with no unread word, beyond one standard error.
constexpr double kErrorTolerance = 0.05;

struct VerdictCounts {
  double labelled = 0;
  double wrong = 0;
  /// Up to as many as are needed.
  std::set<std::uint32_t> right_callers;

  void add(const Label& label, std::uint32_t caller) {
    labelled += label.weight;
    if (label.verdict == Verdict::wrong) {
      wrong += label.weight;
    } else if (right_callers.size() < kMinCallers) {
      right_callers.insert(caller);
    }
  }
  double error_rate() const { return labelled == 0 ? 0 : wrong / labelled; }
};

struct SlotVerdicts {
  VerdictCounts plain;
  std::map<std::uint64_t, VerdictCounts> by_word;

  /// A check holds one slot, so the values that explain themselves in a result must be learned for it.
  void add_other_values(const Slot& slot, const Result& result, const Label& label, std::uint32_t caller) {
    for (const Slot& other : explaining_slots(result)) {
      if (other.name == slot.name) continue;
      for (const std::string_view word : other.read_words) by_word[folded_hash(word)].add(label, caller);
    }
  }

  void add(const Slot& slot, const Label& label, std::uint32_t caller) {
    if (slot.unread_words.empty()) plain.add(label, caller);
    for (const UnreadWord& word : slot.unread_words) {
      if (word.is_learnable) by_word[folded_hash(word.text)].add(label, caller);
    }
  }

  bool has_usual_errors(const VerdictCounts& word) const {
    const double usual = plain.error_rate();
    return word.error_rate() <= usual + kErrorTolerance + std::sqrt(usual * (1 - usual) / word.labelled);
  }

  bool shows_harmless(std::uint64_t key) const {
    const auto word = by_word.find(key);
    return word != by_word.end() && word->second.right_callers.size() == kMinCallers && has_usual_errors(word->second);
  }

  /// One error may be a slip of the recognizer's.
  bool shows_harm(std::uint64_t key) const {
    const auto word = by_word.find(key);
    return word != by_word.end() && !has_usual_errors(word->second) &&
           (word->second.wrong > 1 || word->second.right_callers.empty());
  }
};

bool has_type(const Slot& slot, const Config& config) {
  const SlotConfig* listed = config.find_slot(slot.name);
  return listed != nullptr && !listed->type.empty();
}

/// Of one slot's right values that have a score.
struct UnknownCounts {
  double all = 0;
  double with_unknown = 0;

  /// Confirming any fewer costs next to nothing.
  bool are_usual() const {
    constexpr double kFewest = 10;
    constexpr double kLeastShare = 0.005;
    return with_unknown >= std::max(kFewest, kLeastShare * all);
  }
};

}  // namespace

std::vector<HarmlessWords> learn_harmless_words(std::span<const Example> examples, const Folds& folds,
                                                const Config& config) {
  const auto lists_values = [&](std::string_view name) {
    const SlotConfig* slot = config.find_slot(name);
    return slot != nullptr && slot->options.lists_values;
  };
  std::map<std::string_view, SlotVerdicts> slots;
  SlotVerdicts shared;
  for (std::size_t i = 0; i < examples.size(); ++i) {
    const Result& result = examples[i].result;
    // A model holds no hash of a word that may be secret.
    if (result.sensitive) continue;
    for (std::size_t position = 0; position < result.slots.size(); ++position) {
      const Slot& slot = result.slots[position];
      const Label& label = examples[i].slots[position];
      // The type passes over the same words in a transcript, so such a label cannot show what they mean.
      if (!is_known(label.verdict) || label.from_transcript || slot.hearing != Hearing::first) continue;
      slots[slot.name].add(slot, label, folds.caller[i]);
      if (!has_type(slot, config)) slots[slot.name].add_other_values(slot, result, label, folds.caller[i]);
      if (lists_values(slot.name)) shared.add(slot, label, folds.caller[i]);
    }
  }
  std::vector<HarmlessWords> learned;
  for (const auto& [name, own] : slots) {
    HarmlessWords words{std::string(name)};
    const SlotVerdicts& evidence = lists_values(name) ? shared : own;
    for (const auto& [key, counts] : evidence.by_word) {
      if (own.shows_harmless(key) || (evidence.shows_harmless(key) && !own.shows_harm(key))) words.keys.push_back(key);
    }
    if (!words.keys.empty()) learned.push_back(std::move(words));
  }
  return learned;
}

std::vector<UnknownWords> count_unknown_words(std::span<const Example> examples,
                                              std::span<const HarmlessWords> harmless, const Config& config) {
  const auto has_unknown_word = [&](const Slot& slot, const Result& result) {
    // Its words are gone, but a result is masked for an unknown word, unless it is masked for this slot.
    if (const SlotConfig* listed = config.find_slot(slot.name); result.masked)
      return (listed == nullptr || !listed->sensitive) && result.words.size() > slot.words.size();
    const auto learned = std::ranges::find(harmless, slot.name, &HarmlessWords::slot);
    return std::ranges::any_of(slot.unread_words, [&](const UnreadWord& word) {
      return !word.is_learnable || learned == harmless.end() ||
             !std::ranges::binary_search(learned->keys, folded_hash(word.text));
    });
  };
  std::map<std::string_view, UnknownCounts> slots;
  for (const Example& example : examples) {
    const Result& result = example.result;
    for (std::size_t position = 0; position < result.slots.size(); ++position) {
      const Slot& slot = result.slots[position];
      const Verdict verdict = example.slots[position].verdict;
      if (!is_known(verdict) || has_type(slot, config)) continue;
      UnknownCounts& counts = slots[slot.name];
      if (verdict != Verdict::right || !slot.confidence) continue;
      ++counts.all;
      counts.with_unknown += has_unknown_word(slot, result) ? 1 : 0;
    }
  }
  std::vector<UnknownWords> unknown;
  unknown.reserve(slots.size());
  for (const auto& [name, counts] : slots) unknown.push_back({std::string(name), counts.are_usual()});
  return unknown;
}

}  // namespace credence

#include "learn/training/needs_builder.hpp"

#include <array>
#include <functional>
#include <map>
#include <numeric>

#include "core/base/hash.hpp"
#include "core/evidence/evidence_source.hpp"
#include "core/slots/slot_type.hpp"
#include "learn/training/cues.hpp"
#include "learn/training/folds.hpp"
#include "learn/training/lexicon_builder.hpp"

namespace credence {
namespace {

/// Which members of the open maps the labelled items of one kind had.
class FieldCounts {
 public:
  void add(const Result& result, std::span<const Field> slot_features) {
    ++items_;
    const auto count = [&](const LearnedField& field) {
      Counts& counts =
          fields_.try_emplace(field.key, Counts{{field.map, std::string(field.name)}, field.source()}).first->second;
      if (field.value.kind == Value::Kind::number) {
        ++counts.numbers;
        return;
      }
      ++counts.texts;
      if (counts.categories.size() <= kMaxCategories) ++counts.categories[hash_bytes(field.value.text)];
    };
    for_each_learned_field(result, result.sensitive, count);
    for_each_learned_field(FieldMap::slot_features, slot_features, result.sensitive, count);
  }

  std::vector<NeededField> needed(const std::set<Source>& learned) const {
    std::vector<NeededField> needed;
    for (const auto& [key, counts] : fields_) {
      const bool is_usual = std::max(counts.numbers, counts.texts) + enough_cases(items_) > items_;
      if (!is_usual || !learned.contains(counts.source) || is_source_feature(counts.field.name)) continue;
      NeededField& field = needed.emplace_back(counts.field);
      field.is_number = counts.numbers > counts.texts;
      // A new prompt is the dialog's own doing, and can have thresholds of its own. Rare values foretell new ones.
      const bool is_closed = field.map != FieldMap::slot_features && field.name != "prompt" &&
                             counts.categories.size() <= kMaxCategories &&
                             std::ranges::all_of(counts.categories, [](const auto& category) {
                               return category.second >= 2 * kMinCallers;
                             });
      if (!is_closed || field.is_number) continue;
      for (const auto& [hash, count] : counts.categories) field.categories.push_back(hash);
    }
    return needed;
  }

 private:
  static constexpr std::size_t kMaxCategories = 16;

  struct Counts {
    NeededField field;
    Source source;
    std::size_t numbers = 0;
    std::size_t texts = 0;
    std::map<std::uint64_t, std::size_t> categories;
  };

  std::size_t items_ = 0;
  std::map<std::uint64_t, Counts> fields_;
};

/// How one slot's right values were heard.
class HearingCounts {
 public:
  void add(const Result& result, const Slot& slot) {
    if (slot.hearing == Hearing::nowhere && result.is_wordless()) {
      ++wordless_;
      return;
    }
    // A model holds no hash of a sensitive value.
    Counts& counts = values_[result.sensitive ? kSecret : slot.value_key];
    ++counts.by_hearing[static_cast<std::size_t>(slot.hearing)];
    if (slot.hearing == Hearing::nowhere && counts.callers.size() < kMinCallers) {
      counts.callers.insert(result.caller || result.session ? caller_of(result, 0) : counts.callers.size());
    }
    scored_unheard_secrets_ += result.sensitive && slot.confidence && slot.hearing == Hearing::nowhere ? 1 : 0;
    if (slot.hearing != Hearing::first || result.words.empty()) return;
    ++with_words_to_point_at_;
    pointing_ += slot.words.empty() ? 0 : 1;
  }

  HearingSummary summary() const {
    HearingSummary summary{.is_known = true, .had_words = 20 * pointing_ >= with_words_to_point_at_};
    std::array<double, 3> rest = list_unspelled(kUnspelledShare, summary);
    double all = 0;
    for (const auto& [key, counts] : values_) all += std::reduce(counts.by_hearing.begin(), counts.by_hearing.end());
    const auto& [first, in_alternatives, unheard] = rest;
    if (in_alternatives + unheard > kRareInAlternatives * all) summary.usual = Hearing::alternative;
    if (unheard > kRarelyUnheard * all) rest = list_unspelled(0, summary);
    // Only where the words seldom spell a value at all may one that training never had go unheard.
    if (unheard > first + in_alternatives && unheard > kRarelyUnheard * all) summary.usual = Hearing::nowhere;
    // The values of sensitive results cannot be listed, so their own scores must do.
    if (scored_unheard_secrets_ > kRarelyUnheard * all) summary.usual = Hearing::nowhere;
    summary.was_wordless = wordless_ > all;
    return summary;
  }

 private:
  static constexpr std::uint64_t kSecret = 0;
  /// Shares of the right values.
  static constexpr double kUnspelledShare = 0.2;
  static constexpr double kRareInAlternatives = 0.02;
  static constexpr double kRarelyUnheard = 0.05;

  struct Counts {
    std::array<double, 3> by_hearing{};
    /// The first few who gave it without spelling it.
    std::set<std::uint64_t> callers;
  };

  /// Lists the values that went unheard for enough callers and at least so often. Returns how the others were heard.
  std::array<double, 3> list_unspelled(double least_share, HearingSummary& summary) const {
    summary.unspelled_values.clear();
    std::array<double, 3> rest{};
    for (const auto& [key, counts] : values_) {
      const auto [first, alternative, nowhere] = counts.by_hearing;
      if (key != kSecret && counts.callers.size() >= kMinCallers &&
          nowhere >= least_share * (first + alternative + nowhere)) {
        summary.unspelled_values.push_back({key});
      } else {
        std::ranges::transform(rest, counts.by_hearing, rest.begin(), std::plus());
      }
    }
    return rest;
  }

  std::map<std::uint64_t, Counts> values_;
  std::size_t with_words_to_point_at_ = 0;
  std::size_t pointing_ = 0;
  double wordless_ = 0;
  double scored_unheard_secrets_ = 0;
};

}  // namespace

void record_needs(std::span<const Example> examples, const std::set<Source>& learned, TrainingSummary& summary) {
  FieldCounts whole;
  std::map<std::string_view, std::pair<FieldCounts, HearingCounts>> slots;
  std::map<std::string_view, std::size_t> recognizers;
  std::array<std::size_t, kAllOne + 1> extremes{};
  std::size_t labelled = 0;
  for (const Example& example : examples) {
    const Result& result = example.result;
    bool has_label = is_known(example.whole.verdict) || std::ranges::any_of(example.words, is_known);
    if (is_known(example.whole.verdict) && !result.is_silent()) whole.add(result, {});
    for (std::size_t i = 0; i < example.slots.size(); ++i) {
      if (!is_known(example.slots[i].verdict)) continue;
      has_label = true;
      auto& [fields, hearing] = slots[result.slots[i].name];
      fields.add(result, result.slots[i].features);
      if (example.slots[i].verdict == Verdict::right) hearing.add(result, result.slots[i]);
    }
    if (!has_label) continue;
    ++labelled;
    ++recognizers[result.recognizer];
    ++extremes[extreme_of(result)];
  }

  summary.whole.needed_fields = whole.needed(learned);
  for (ItemSummary& slot : summary.slots) {
    slot.needed_fields = slots[slot.name].first.needed(learned);
    slot.hearing = slots[slot.name].second.summary();
  }
  learn_cues(examples, summary);
  for (const auto& [name, count] : recognizers) {
    if (!name.empty() && count >= enough_cases(labelled)) summary.recognizers.emplace_back(name);
  }
  summary.usual_extremes = 0;
  for (const Extreme extreme : {kAllZero, kAllOne}) {
    if (extremes[extreme] > labelled / 1000) summary.usual_extremes |= extreme;
  }
}

std::vector<SourceProfile> features_to_watch(std::span<const Example> examples, const TrainingSummary& summary) {
  constexpr std::size_t kMaxWatched = 8;
  // What the dialog knows changes with the business, so it counts only where it matters much.
  constexpr float kMinShift = 0.002F;
  constexpr float kMinShiftOfContext = 0.01F;

  std::map<std::pair<FieldMap, std::string_view>, std::string> numbers;
  const auto note = [&](const LearnedField& field) {
    if (field.value.kind == Value::Kind::string || is_source_feature(field.name)) return;
    // What a type works out from the words cannot break, and follows what callers happen to say.
    if (field.map == FieldMap::slot_features && std::ranges::count(kTypeFeatures, field.name) > 0) return;
    if (const auto [place, is_new] = numbers.try_emplace({field.map, field.name}); is_new)
      place->second = source_name(field.map, field.name);
  };
  for (const Example& example : examples) {
    for_each_learned_field(example.result, example.result.sensitive, note);
    for (const Slot& slot : example.result.slots) {
      const auto typed = std::ranges::find(summary.typed_slots, slot.name, &TypedSlot::name);
      if (slot.found || (typed != summary.typed_slots.end() && typed->type == "search")) continue;
      for_each_learned_field(FieldMap::slot_features, slot.features, example.result.sensitive, note);
    }
  }

  std::multimap<float, SourceProfile, std::greater<>> ranked;
  for (const auto& [field, name] : numbers) {
    float shift = 0;
    for (const std::vector<Influence>* influences : {&summary.word_influences, &summary.slot_influences}) {
      if (const auto found = std::ranges::find(*influences, name, &Influence::source); found != influences->end())
        shift = std::max(shift, found->shift);
    }
    const ScoreSource source = field.first == FieldMap::context           ? ScoreSource::context_field
                               : field.first == FieldMap::result_features ? ScoreSource::result_feature
                                                                          : ScoreSource::slot_feature;
    if (shift >= (field.first == FieldMap::context ? kMinShiftOfContext : kMinShift))
      ranked.emplace(shift, SourceProfile{source, std::string(field.second)});
  }
  std::vector<SourceProfile> watched;
  for (auto place = ranked.begin(); place != ranked.end() && watched.size() < kMaxWatched; ++place)
    watched.push_back(place->second);
  return watched;
}

}  // namespace credence

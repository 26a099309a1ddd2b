#include "learn/evaluation/explanation/causes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "core/base/quoting.hpp"
#include "core/decision/decider.hpp"
#include "core/decision/grounds.hpp"
#include "core/model/model.hpp"
#include "learn/evaluation/figures.hpp"

namespace credence {
namespace {

/// One slot or whole result, with all that decided it.
class DecidedItem {
 public:
  DecidedItem(const ReplayedResult& replayed, const Result& shown, const Slot* slot, const Engine& engine)
      : result_(replayed.result),
        slot_(slot),
        item_(slot != nullptr ? static_cast<const Judgement&>(*slot) : result_),
        engine_(engine),
        shown_(shown),
        alarm_(replayed.alarms.at(slot != nullptr ? slot - result_.slots.data() : result_.slots.size())) {}

  std::string sentences() const {
    const std::string why = cause();
    if (why.empty()) return threshold_sentence();
    return fmt::format("{} It {} because {}.", threshold_sentence(),
                       item_.reason == Reason::none    ? "could not have been accepted in any case,"
                       : item_.reason == Reason::audit ? "is confirmed all the same,"
                                                       : "cannot be accepted,",
                       why);
  }

 private:
  std::string threshold_sentence() const {
    if (!item_.calibrated) {
      return result_.is_keypad() && item_.reason == Reason::none ? "Keypad input is accepted without a probability."
                                                                 : "";
    }
    const DecisionRule& rule = rule_for(engine_.config(), slot_ != nullptr ? slot_->name : "");
    const auto own = std::ranges::find(rule.by_prompt, result_.prompt(), &PromptThresholds::prompt);
    const bool is_usual = own == rule.by_prompt.end();
    const Thresholds& thresholds = is_usual ? rule.thresholds : own->thresholds;
    const TrainingSummary& summary = engine_.model()->summary();
    const ItemSummary& trained = slot_ != nullptr ? *summary.find_slot(slot_->name) : summary.whole;
    const Gate gate = gate_for(thresholds, is_usual ? trained.errors : errors_under(trained, own->prompt));

    const double probability = *item_.calibrated;
    const std::string opening = fmt::format("Its probability, {:.4f},", probability);
    const std::string_view where = is_usual ? "" : " at this prompt";
    if (probability < gate.confirm)
      return fmt::format("{} is below the confirm threshold{}, {:g}.", opening, where, gate.confirm);
    const std::string limit = limit_percentage(thresholds.max_error);
    if (!gate.accept) {
      return fmt::format(
          "{} reaches the confirm threshold, {:g}. There is no accept threshold{}, since the training log could not "
          "certify one for {} error; `credence inspect` says what it lacks.",
          opening, gate.confirm, where, limit);
    }
    const std::string accept =
        fmt::format("the accept threshold{}, {:.4f}, which {}", where, *gate.accept,
                    thresholds.accept ? "the configuration sets" : fmt::format("is certified for {} error", limit));
    return probability >= *gate.accept
               ? fmt::format("{} reaches {}.", opening, accept)
               : fmt::format("{} reaches the confirm threshold, {:g}, but not {}.", opening, gate.confirm, accept);
  }

  /// What follows "because". Empty if the thresholds say all.
  std::string cause() const {
    switch (item_.reason == Reason::none ? item_.doubt : item_.reason) {
      case Reason::invalid:
        return invalidity();
      case Reason::not_heard:
        return result_.checked ? "none of the call's recent turns says the value"
                               : "neither the caller's words nor an alternative says the value";
      case Reason::denied:
        return "the caller has refused this value in this call, by an answer or in context.rejected";
      case Reason::no_model:
        return engine_.model() == nullptr ? "the configuration names no model"
                                          : "the model was trained without labels for whole results";
      case Reason::unknown_slot:
        return "the model was trained without labels for a slot of this name";
      case Reason::ambiguous:
        return ambiguity();
      case Reason::missing_scores:
        return unlike_training(Reason::missing_scores);
      case Reason::unfamiliar:
        return unlike_training(Reason::unfamiliar);
      case Reason::audit:
        return fmt::format("it was drawn for an audit, as {} of such values are, to keep checking their error",
                           limit_percentage(engine_.config().audit));
      case Reason::uncertified:
      case Reason::none:
        break;
    }
    return {};
  }

  std::string invalidity() const {
    const SlotConfig* listed = slot_ != nullptr ? engine_.config().find_slot(slot_->name) : nullptr;
    if (listed == nullptr || listed->type.empty()) return "its type cannot read the value";
    return fmt::format("its type, {}, cannot read the value with the options that the slot has", listed->type);
  }

  std::string ambiguity() const {
    if (slot_ == nullptr) return "the words can be read in more than one way";
    if (slot_->hearing == Hearing::alternative)
      return "only an alternative holds the value, and the best hypothesis does not";
    if (slot_->unread_words.empty()) {
      return result_.checked ? "the words allow another value or another slot, or a later turn may have changed it"
                             : "the words allow another value too, or do not show that it is meant for this slot";
    }
    std::string words;
    for (const auto& [word, is_learnable] : slot_->unread_words) words.append(words.empty() ? "" : " ").append(word);
    return fmt::format("the caller also said {}, which could change the value's meaning",
                       shown_.masked ? "other words" : quoted_name(words));
  }

  std::string unlike_training(Reason reason) const {
    std::vector<std::string> causes = engine_.grounds().causes_of(reason, result_, slot_, shown_);
    if (reason == Reason::unfamiliar && !alarm_.empty()) causes.push_back(alarm_);
    return fmt::format("{}", fmt::join(causes, "; and "));
  }

  const Result& result_;
  const Slot* slot_;
  const Judgement& item_;
  const Engine& engine_;
  const Result& shown_;
  const std::string& alarm_;
};

}  // namespace

std::string decision_cause(const ReplayedResult& replayed, const Result& shown, const Slot* slot,
                           const Engine& engine) {
  return DecidedItem(replayed, shown, slot, engine).sentences();
}

std::string no_match_cause(const Result& result, const Result& shown, const Config& config) {
  if (result.reason == Reason::invalid) return "A slot was given a value that its type cannot read.";
  if (result.is_silent()) return "The recognizer itself reported that nothing matched.";
  std::vector<std::string> expected;
  for (const SlotConfig& slot : config.slots) {
    const bool is_expected =
        slot.prompts.empty() ? !slot.type.empty() : std::ranges::count(slot.prompts, result.prompt()) > 0;
    if (!is_expected) continue;
    expected.push_back(quoted_name(slot.name) + (slot.type.empty() ? "" : fmt::format(" (type {})", slot.type)));
  }
  return fmt::format("The dialog expects {}{}, and the result holds no such value.", fmt::join(expected, " or "),
                     shown.prompt().empty() ? "" : " at the prompt " + quoted_name(shown.prompt()));
}

}  // namespace credence

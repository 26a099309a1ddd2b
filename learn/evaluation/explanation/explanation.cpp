#include "learn/evaluation/explanation/explanation.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/base/quoting.hpp"
#include "core/base/text.hpp"
#include "core/decision/decider.hpp"
#include "core/evidence/fields.hpp"
#include "learn/evaluation/explanation/attribution.hpp"
#include "learn/evaluation/explanation/causes.hpp"
#include "learn/evaluation/shown_results.hpp"
#include "learn/evaluation/text_layout.hpp"

namespace credence {
namespace {

constexpr std::string_view kIndent = "  ";
constexpr std::size_t kShownWords = 40;
constexpr std::size_t kShownSlots = 20;

std::string decision_name(const Judgement& item) {
  const std::string_view decision = name_of(item.decision);
  return item.reason == Reason::none ? std::string(decision) : fmt::format("{} ({})", decision, name_of(item.reason));
}

std::string score_text(const Number& score) { return score ? fmt::format("{:.4f}", *score) : "-"; }

std::string value_text(const Value& value) {
  if (value.kind == Value::Kind::number && value.text.empty()) return fmt::format("{:.4g}", value.number);
  return value.kind == Value::Kind::number || value.kind == Value::Kind::flag ? std::string(value.text)
                                                                              : quoted_name(value.text);
}

std::string source_phrase(Source source, const Result& shown, const Slot* slot) {
  const auto with_score = [](std::string_view name, const Number& score) {
    return score ? fmt::format("{}, {:g}", name, *score) : std::string(name);
  };
  switch (source) {
    case Source::result_score:
      return with_score("The raw score of the result", shown.confidence);
    case Source::slot_score:
      if (slot == nullptr || shown.slots.size() > 1) return "The raw scores of the result's slots";
      return with_score("The raw score of the slot", slot->confidence);
    case Source::word_scores:
      return "The scores of the words";
    case Source::words:
      return "Which words were heard";
    case Source::timing:
      return "How long the words and pauses lasted";
    case Source::alternatives:
      return "How far the alternatives agree";
    case Source::value:
      return "The value itself";
    case Source::length:
      return "The length of the answer";
    case Source::turn:
      return "How late in the call it came";
    default:
      break;
  }
  std::string phrase = "A field that is masked";
  const auto name_field = [&](const LearnedField& field) {
    if (field.source() != source) return;
    phrase = fmt::format("The {} {}, {}", field.map == FieldMap::context ? "context's" : "feature",
                         quoted_name(field.name), value_text(field.value));
  };
  for_each_learned_field(shown, false, name_field);
  if (slot != nullptr) for_each_learned_field(FieldMap::slot_features, slot->features, false, name_field);
  return phrase;
}

class Explanation {
 public:
  Explanation(const ReplayedResult& replayed, const Engine& engine)
      : replayed_(replayed),
        result_(replayed.result),
        engine_(engine),
        shown_(shown_copy(result_, engine.masking(), replayed.secrets)) {}

  std::string text() const {
    const std::string place =
        fmt::format("Result {}, on line {} of {}", quoted_name(result_.id.text), result_.line, replayed_.log);
    if (result_.is_error()) return paragraph(fmt::format("{}, is an error, and is rejected: {}", place, shown_.error));
    std::string text = fmt::format("{}: {}\n{}", place, decision_name(result_), paragraph(overview()));
    text += paragraph(logged_decision()) + '\n' + heard();
    const std::size_t count = result_.slots.size();
    if (replayed_.deciding < count) text += slot_part(replayed_.deciding);
    for (std::size_t i = 0; i < std::min(count, kShownSlots); ++i) {
      if (i != replayed_.deciding) text += slot_part(i);
    }
    if (count > kShownSlots) text += fmt::format("\nIt has {} in all.\n", counted(count, "slot"));
    if (count == 0 && result_.decision >= Decision::reject)
      text += fmt::format("\nThe whole result: {}\n{}", decision_name(result_), reasons(nullptr, nullptr));
    return text;
  }

 private:
  std::string overview() const {
    if (result_.decision == Decision::no_input)
      return "It has no text, word or slot, so the dialog should prompt again.";
    if (result_.decision == Decision::no_match)
      return no_match_cause(result_, shown_, engine_.config()) + " The dialog should ask again.";
    const std::string_view action = result_.decision == Decision::accept    ? "go on without asking"
                                    : result_.decision == Decision::confirm ? "ask the caller to confirm it"
                                                                            : "ask again";
    if (replayed_.deciding == result_.slots.size())
      return fmt::format("The dialog should {}. The result has no slot, so it is judged as a whole.", action);
    const std::string_view which = result_.slots.size() == 1              ? ""
                                   : result_.decision == Decision::reject ? ", the best of the rejected ones"
                                                                          : ", the weakest that is not rejected";
    return fmt::format("The dialog should {}. The result takes the decision of its slot {}{}.", action,
                       quoted_name(shown_.slots[replayed_.deciding].name), which);
  }

  std::string logged_decision() const {
    const Judgement& logged = replayed_.logged;
    if (logged.decision == Decision::none || decision_name(logged) == decision_name(result_)) return {};
    return fmt::format(
        "The log says {}, but {}. What follows is the decision of the model and configuration given now.",
        decision_name(logged),
        replayed_.logged_model != result_.model
            ? "that was not decided by this model"
            : "the configuration was different then, or the engine had heard calls that this log lacks");
  }

  std::string heard() const {
    std::string text = "What was heard\n";
    const auto say = [&](const std::string& sentence) { text += paragraph(sentence, kIndent); };
    if (shown_.masked) say("The result is sensitive, so its words and values are masked.");
    if (shown_.checked) say(fmt::format("It answers a check, with the words of {}.", quoted_name(shown_.checked.text)));
    if (!shown_.prompt().empty()) say(fmt::format("The prompt was {}.", quoted_name(shown_.prompt())));
    if (shown_.text) {
      say(fmt::format("The {} {}{}.", shown_.is_keypad() ? "keys were" : "text was", quoted_name(*shown_.text),
                      shown_.confidence ? fmt::format(", with a raw score of {:g}", *shown_.confidence) : ""));
    }
    if (!shown_.alternatives.empty()) {
      say(fmt::format("The recognizer gave {}, starting with {}.", counted(shown_.alternatives.size(), "alternative"),
                      quoted_name(shown_.alternatives.front().text)));
    }
    if (shown_.words.empty()) return shown_.text ? text : text + paragraph("There were no words.", kIndent);
    TextRows rows{{"word", "raw", "calibrated"}};
    for (const Word& word : std::span(shown_.words).first(std::min(shown_.words.size(), kShownWords))) {
      rows.push_back({std::string(word.text), score_text(word.confidence), score_text(word.calibrated)});
    }
    text += text_table(rows, 1, "    ");
    if (shown_.words.size() > kShownWords) say(fmt::format("It has {} in all.", counted(shown_.words.size(), "word")));
    return text;
  }

  std::string slot_part(std::size_t position) const {
    const Slot& slot = result_.slots[position];
    const Slot& shown = shown_.slots[position];
    std::string text =
        fmt::format("\nSlot {} = {}: {}\n", quoted_name(shown.name), value_text(shown.value), decision_name(slot));
    if (!can_decide(engine_.config(), result_, slot))
      text += paragraph("This prompt asks for another slot, so this one has no say in the result's decision.", kIndent);
    if (shown.runner_up) text += paragraph(fmt::format("The runner-up is {}.", value_text(shown.runner_up)), kIndent);
    return text + reasons(&slot, &shown);
  }

  /// Both are null for the whole result.
  std::string reasons(const Slot* slot, const Slot* shown) const {
    constexpr double kSmallShift = 0.001;
    std::string text = paragraph(decision_cause(replayed_, shown_, slot, engine_), kIndent);
    const Number calibrated = slot != nullptr ? slot->calibrated : result_.calibrated;
    if (!calibrated) return text;

    const Attribution found = attribute(*engine_.model(), result_, slot);
    TextRows rows{{"Before any evidence", fmt::format("{:.4f}", found.start)}};
    const auto add = [&](std::string name, double shift) {
      rows.push_back({std::move(name), fmt::format("{:+.4f}", shift)});
    };
    double rest = 0;
    for (const auto& [source, shift] : found.shares) {
      if (std::abs(shift) < kSmallShift) {
        rest += shift;
      } else {
        add(source_phrase(source, shown_, shown), shift);
      }
    }
    if (std::abs(rest) >= kSmallShift / 20) add("All other evidence", rest);
    if (const double held = *calibrated - found.probability; std::abs(held) >= kSmallShift / 5)
      add("Lowered, as scores are missing or the value was not heard", held);
    rows.push_back({"Probability", score_text(calibrated)});
    return text + paragraph("What moved the probability:", kIndent) + text_table(rows, 1, "    ");
  }

  const ReplayedResult& replayed_;
  const Result& result_;
  const Engine& engine_;
  Result shown_;
};

}  // namespace

std::string explain_result(const ExplanationRequest& request) {
  const Engine engine(request.files);
  const ReplayedResult replayed = replay_result(request, engine);
  return Explanation(replayed, engine).text();
}

}  // namespace credence

#include "learn/labels/mismatches.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "core/base/quoting.hpp"
#include "core/base/text.hpp"
#include "learn/labels/joining.hpp"
#include "learn/labels/unchecked.hpp"

namespace credence {
namespace {

/// Fewer can all be wrong by chance.
constexpr std::size_t kTellingLabels = 20;

using Names = std::set<std::string_view>;

/// A sentence to append, which offers the logged name that was likely meant. Empty if none is close.
std::string hint_among(std::string_view name, const Names& names) {
  const std::string_view nearest = nearest_name(name, std::vector(names.begin(), names.end()));
  return nearest.empty() ? "" : fmt::format(" Did you mean {}?", quoted_name(nearest));
}

bool has_a_score(const Result& result) {
  const auto is_scored = [](const auto& item) { return static_cast<bool>(item.confidence); };
  return is_scored(result) || std::ranges::any_of(result.words, is_scored) ||
         std::ranges::any_of(result.slots, is_scored);
}

Names configured_prompts(const Config& config) {
  Names prompts;
  for (const PromptThresholds& exception : config.rule.by_prompt) prompts.insert(exception.prompt);
  for (const SlotConfig& slot : config.slots) {
    prompts.insert(slot.prompts.begin(), slot.prompts.end());
    for (const PromptThresholds& exception : slot.rule.by_prompt) prompts.insert(exception.prompt);
  }
  return prompts;
}

void check_prompts(const Config& config, std::span<const Example> examples, std::vector<std::string>& found) {
  const Names configured = configured_prompts(config);
  if (configured.empty()) return;
  Names logged;
  for (const Example& example : examples) logged.insert(example.result.prompt());
  logged.erase("");
  if (logged.empty()) {
    found.emplace_back(
        "The configuration names prompts, but no result has a `context.prompt`. Add that to the log, or leave out "
        "`prompts` and `by-prompt`.");
    return;
  }
  for (const std::string_view prompt : configured) {
    if (logged.contains(prompt)) continue;
    found.push_back(fmt::format("No result has the prompt {}.{}", quoted_name(prompt), hint_among(prompt, logged)));
  }
}

void check_slots(const Config& config, std::span<const Example> examples, std::vector<std::string>& found) {
  Names logged;
  for (const Example& example : examples) {
    for (const Slot& slot : example.result.slots) logged.insert(slot.name);
  }
  for (const SlotConfig& slot : config.slots) {
    if (logged.contains(slot.name)) continue;
    found.push_back(
        fmt::format("No result has the slot {}.{} {}", quoted_name(slot.name), hint_among(slot.name, logged),
                    slot.type.empty() ? "To find it in the words, give it a `type`." : "Check its type and prompts."));
  }
}

/// A name that `reference.slots` lacks was not said, so a slot under another name than its labels is never right.
void check_labels(const SlotConfig& slot, std::span<const Example> examples, std::vector<std::string>& found) {
  std::size_t wrong = 0;
  for (const Example& example : examples) {
    for (std::size_t i = 0; i < example.slots.size(); ++i) {
      if (example.result.slots[i].name != slot.name) continue;
      if (example.slots[i].verdict == Verdict::right) return;
      wrong += example.slots[i].verdict == Verdict::wrong;
    }
  }
  if (wrong < kTellingLabels) return;
  found.push_back(
      fmt::format("The slot {} is wrong in all {} of its labels. Do the references call it something else, or list "
                  "only its mistakes?",
                  quoted_name(slot.name), wrong));
}

/// A transcript cannot judge a slot that has no type.
void check_unlabelled_slots(std::span<const Example> examples, std::vector<std::string>& found) {
  std::map<std::string_view, bool> is_labelled;
  bool has_transcripts = false;
  for (const Example& example : examples) {
    has_transcripts |= is_known(example.whole.verdict) && !example.whole.by_caller;
    for (std::size_t i = 0; i < example.slots.size(); ++i) {
      is_labelled[example.result.slots[i].name] |= is_known(example.slots[i].verdict);
    }
  }
  std::vector<std::string_view> names;
  for (const auto& [name, labelled] : is_labelled) {
    if (!labelled) names.push_back(name);
  }
  if (names.empty() || !has_transcripts) return;
  found.push_back(fmt::format(
      "Nothing is learned or measured for {}: {}. A transcript labels a slot only if the --config gives it a `type`. "
      "Add that, or give the right values (reference.slots) or verdicts (reference.correct).",
      counted(names.size(), "slot"), first_few(names)));
}

/// A log's own references may be flawless, so they are believed.
void check_for_mistakes(std::span<const Example> examples, std::vector<std::string>& found) {
  constexpr std::size_t kTellingResults = 100;
  struct Counts {
    std::size_t right = 0;
    std::size_t others = 0;

    void add(Verdict verdict) { (verdict == Verdict::right ? right : others) += was_asked(verdict); }
    bool is_flawless() const { return others == 0 && right >= kTellingResults; }
  };
  Counts wholes;
  std::map<std::string_view, Counts> slots;
  for (const Example& example : examples) {
    wholes.add(example.whole.verdict);
    for (std::size_t i = 0; i < example.slots.size(); ++i) {
      const Slot& slot = example.result.slots[i];
      if (!is_guess(slot)) slots[slot.name].add(example.slots[i].verdict);
    }
  }
  constexpr std::string_view kWhy = "If the labels were only copied from what was heard, those figures mean nothing.";
  if (wholes.is_flawless()) found.push_back(fmt::format("All {} labelled results are right. {}", wholes.right, kWhy));
  for (const auto& [name, counts] : slots) {
    if (!counts.is_flawless() || wholes.is_flawless()) continue;
    found.push_back(
        fmt::format("The slot {} is right in all {} of its labels. {}", quoted_name(name), counts.right, kWhy));
  }
}

}  // namespace

std::vector<std::string> mismatches(const Config& config, std::span<const Example> examples) {
  if (examples.empty()) return {"The log holds no final spoken result."};
  if (std::ranges::all_of(examples, &Result::is_silent, &Example::result)) {
    return {"No result has `text`, `words` or `slots`. Is the log in one of the formats that --from takes?"};
  }
  std::vector<std::string> found;
  if (std::ranges::none_of(examples, has_a_score, &Example::result)) {
    found.emplace_back(
        "No result has a confidence. Have the recognizer send its words' scores, as Whisper does with word_timestamps "
        "and Vosk with SetWords.");
  }
  check_prompts(config, examples, found);
  check_slots(config, examples, found);
  for (const SlotConfig& slot : config.slots) check_labels(slot, examples, found);
  check_unlabelled_slots(examples, found);
  check_for_mistakes(examples, found);
  return found;
}

}  // namespace credence

#include "learn/labels/questions.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <span>
#include <utility>

#include "core/base/text.hpp"
#include "core/reference/labeller.hpp"

namespace credence {
namespace {

constexpr Label kNotAsked{.verdict = Verdict::not_asked};

/// A transcriber overrules a caller. A caller's no overrules a yes, which may have been to another value.
int authority_of(const Label& label) {
  if (!is_known(label.verdict)) return 0;
  return !label.by_caller ? 3 : label.verdict == Verdict::wrong ? 2 : 1;
}

/// The answer to a check copies a turn's words. The dialog asks about one of the two, and one truth is one label.
void settle_check(Example& check, Example& turn) {
  if (is_known(turn.whole.verdict)) check.whole = {};
  if (std::ranges::any_of(turn.words, is_known)) std::ranges::fill(check.words, Verdict::unknown);
  if (check.slots.empty()) return;
  const Slot& checked = check.result.slots.front();
  Label& label = check.slots.front();
  for (std::size_t i = 0; i < turn.slots.size(); ++i) {
    const Slot& own = turn.result.slots[i];
    if (own.name != checked.name) continue;
    if (turn.slots[i].verdict == Verdict::unknown) {
      turn.slots[i] = kNotAsked;
    } else if (own.value_key == checked.value_key && was_asked(turn.slots[i].verdict)) {
      (authority_of(label) > authority_of(turn.slots[i]) ? turn.slots[i] : label) = kNotAsked;
    }
  }
}

void settle_checks(std::span<Example> examples) {
  if (std::ranges::none_of(examples, [](const Example& example) { return bool(example.result.checked); })) return;
  // By session and id.
  std::map<std::pair<std::string_view, std::string_view>, Example*> turns;
  for (Example& example : examples) {
    const Result& result = example.result;
    if (!result.checked) {
      turns[{result.session.text, result.id.text}] = &example;
    } else if (const auto turn = turns.find({result.session.text, result.checked.text}); turn != turns.end()) {
      settle_check(example, *turn->second);
    }
  }
}

/// A caller who hangs up leaves no feedback. So where the dialog reports answers about a slot name, or about whole
/// results, a confirmation without one went unanswered.
void mark_unanswered(std::span<Example> examples) {
  std::set<std::string_view> reported_slots;
  bool wholes_are_reported = false;
  for (const Example& example : examples) {
    wholes_are_reported |= example.whole.by_caller;
    for (std::size_t i = 0; i < example.slots.size(); ++i) {
      if (example.slots[i].by_caller) reported_slots.insert(example.result.slots[i].name);
    }
  }
  const auto mark = [](const Example& example, Label& label, const Judgement& logged) {
    if (label.verdict != Verdict::unknown || logged.decision != Decision::confirm) return;
    label = caller_label(Verdict::unanswered, logged);
    label.weight *= static_cast<float>(example.count);
  };
  for (Example& example : examples) {
    for (std::size_t i = 0; i < example.slots.size(); ++i) {
      const Slot& slot = example.result.slots[i];
      if (reported_slots.contains(slot.name) && is_asked_about(example.result, slot))
        mark(example, example.slots[i], slot);
    }
    // Where the question was about a slot, none was asked about the whole text.
    if (wholes_are_reported && std::ranges::none_of(example.slots, &Label::by_caller)) {
      mark(example, example.whole, example.result);
    }
  }
}

void note_unanswered(LabelledLog& log) {
  std::size_t count = 0;
  for (const Example& example : log.examples) {
    count += example.count * std::ranges::count(example.slots, Verdict::unanswered, &Label::verdict);
    count += example.whole.verdict == Verdict::unanswered ? example.count : 0;
  }
  if (count == 0) return;
  log.notes.push_back(fmt::format(
      "{} went unanswered. Those count as wrong when a threshold is certified, and are left out of the other measures. "
      "If the dialog skipped a question, have it report `not-asked`.",
      counted(count, "question")));
}

}  // namespace

void settle_questions(LabelledLog& log) {
  settle_checks(log.examples);
  mark_unanswered(log.examples);
  note_unanswered(log);
}

}  // namespace credence

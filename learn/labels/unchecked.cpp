#include "learn/labels/unchecked.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <set>
#include <string>
#include <tuple>
#include <unordered_set>
#include <utility>

#include "core/base/quoting.hpp"
#include "core/base/text.hpp"
#include "learn/labels/raw_score.hpp"

namespace credence {
namespace {

/// A raw score below this shows real doubt, whichever recognizer gave it.
constexpr double kDoubtedBelow = 0.8;
/// How many mistakes the doubted scores must foretell before finding none is beyond belief.
constexpr double kForetoldMistakes = 15;
/// The same, in rows, where the scores are missing or constant.
constexpr std::size_t kRowsWithoutScores = 200;
/// The same for a stretch, from the other rows' mistakes. It is higher, since sorting can bring easy rows together.
constexpr double kMistakesInStretch = 60;
/// Many callers in a row of the log are seldom all easy.
constexpr double kMistakesInManyCalls = 12;
/// A model may have chosen which of them are in each file.
constexpr double kMistakesInChosenCalls = 30;
/// Minus the logarithm of the chance that every mistake would miss a stretch. The first is enough in a random order.
/// Under the second, the mistakes are too few to give a rate.
constexpr double kSurpriseBeyondBelief = 9;
constexpr double kLeastSurprise = 4.5;
/// Errors come and go with the time of day, so the log's own order takes more. So do rows that are said to be checked.
constexpr double kSurpriseAsLogged = 12;
constexpr double kSurpriseIfVouched = 16;
/// One or two callers may be hard, but hardly so that nearly all the others are flawless at the same scores.
constexpr double kSurpriseIfNearlyAll = 7;
/// A stretch whose mean score is higher by more may have been sorted by score.
constexpr double kUnsortedScoreGap = 0.08;
/// More come from an outage, or from sorting by verdict, and say nothing of the rate elsewhere.
constexpr std::size_t kUsualMistakesInARow = 3;

using Stretch = std::span<const Compared>;

double score_of(const Compared& row) { return raw_score_of(row.example->result, row.slot); }
std::string_view prompt_of(const Compared& row) { return row.example->result.prompt(); }
const Label& label_of(const Compared& row) {
  return row.slot != nullptr ? row.example->slots[row.slot - row.example->result.slots.data()] : row.example->whole;
}

/// The runs without a correction that each hold a tenth of the rows or more.
std::vector<Stretch> long_stretches(std::span<const Compared> rows) {
  std::vector<Stretch> stretches;
  for (auto first = rows.begin(); first != rows.end();) {
    const auto end = std::ranges::find_if(first, rows.end(), &Compared::differs);
    first = std::ranges::find_if_not(first, end, &Compared::is_vouched);
    if (10 * std::ranges::count(first, end, false, &Compared::is_vouched) >= std::ssize(rows))
      stretches.emplace_back(first, end);
    first = end == rows.end() ? end : end + 1;
  }
  return stretches;
}

/// As when somebody checked a few dozen rows. Those are too few to give an error rate for each band of scores.
bool are_corrections_confined(std::span<const Compared> rows, std::span<const Stretch> stretches) {
  double mistakes = 0;
  double runs = 0;
  bool follows_mistake = false;
  double highest_mistaken = NAN;
  std::set<std::string_view> mistaken;
  for (const Compared& row : rows) {
    runs += row.differs && !follows_mistake;
    follows_mistake = row.differs;
    if (!row.differs) continue;
    ++mistakes;
    highest_mistaken = std::fmax(highest_mistaken, score_of(row));
    mistaken.insert(prompt_of(row));
  }
  auto others = static_cast<double>(rows.size());
  // In a sheet that was sorted by score, the stretches hold only higher scores than the mistakes have.
  std::vector<Compared> comparable;
  for (const Stretch stretch : stretches) {
    others -= static_cast<double>(stretch.size());
    for (const Compared& row : stretch) {
      if (!(score_of(row) > highest_mistaken) && mistaken.contains(prompt_of(row))) comparable.push_back(row);
    }
  }
  // Each stretch ends at a mistake, which therefore says nothing of the rate.
  const double telling = mistakes - static_cast<double>(stretches.size());
  const bool is_sorted_by_verdict = mistakes > 0.6 * others || mistakes > 3 * runs;
  return telling >= 3 && !is_sorted_by_verdict && 5 * others <= static_cast<double>(rows.size()) &&
         telling / others * static_cast<double>(comparable.size()) >= kMistakesInStretch &&
         has_too_few_mistakes(comparable, kMistakesInStretch / kForetoldMistakes);
}

bool is_of_many_calls(Stretch rows) {
  constexpr std::size_t kManyCalls = 12;
  std::unordered_set<std::string_view> sessions;
  for (const Compared& row : rows) sessions.insert(row.example->result.session.text);
  return sessions.size() >= kManyCalls;
}

/// Whether neighbours are no more alike than distant rows, in anything that they might have been sorted by.
bool is_shuffled(std::span<const Compared> rows) {
  constexpr std::size_t kKeys = 6;
  const auto keys_of = [&](const Compared& row) -> std::array<double, kKeys> {
    const Result& result = row.example->result;
    const auto number = [](std::string_view text) { return static_cast<double>(hash_bytes(text)); };
    const std::string_view text = result.text.value_or("");
    return {static_cast<double>(row.example - rows.front().example),
            std::fmax(score_of(row), 0),
            number(result.session.text),
            number(result.prompt()),
            number(row.slot != nullptr ? row.slot->value.text : text),
            std::log1p(text.size())};
  };
  std::vector<std::array<double, kKeys>> keys(rows.size());
  std::ranges::transform(rows, keys.begin(), keys_of);
  for (std::size_t key = 0; key < kKeys; ++key) {
    double near = 0;
    double far = 0;
    for (std::size_t i = 1; i < keys.size(); ++i) {
      near += std::abs(keys[i][key] - keys[i - 1][key]);
      far += std::abs(keys[i][key] - keys[hash_pair(i, keys.size()) % keys.size()][key]);
    }
    if (near < 0.8 * far) return false;
  }
  return true;
}

/// How many mistakes a stretch must lack, where the order of the rows may have made it an easy one.
double mistakes_beyond_belief(std::span<const Compared> rows, Stretch stretch) {
  if (!is_of_many_calls(stretch)) return kMistakesInStretch;
  if (std::ranges::is_sorted(rows, {}, &Compared::example)) return kMistakesInManyCalls;
  const auto by_file = [](const Compared& row) { return std::pair(row.at.file, row.example); };
  return std::ranges::is_sorted(rows, {}, by_file) ? kMistakesInChosenCalls : kMistakesInStretch;
}

/// What the other rows say of a stretch without mistakes.
struct StretchEvidence {
  /// Minus the logarithm of the chance that every mistake would miss it.
  double surprise = 0;
  /// The same, if the mistakes of one call count as one.
  double surprise_by_calls = 0;
  /// How many mistakes it lacks, at the least.
  double expected = 0;
  /// How much higher its scores are.
  double score_gap = 0;
};

StretchEvidence weigh(std::span<const Compared> rows, Stretch longest) {
  // Rows are compared with others of their prompt and a like score, since a sheet may be sorted by those. The answers
  // about what a model would have accepted are apart from the rest.
  struct Band {
    double inside = 0;
    double outside = 0;
    double mistakes = 0;
  };
  std::map<std::tuple<std::string_view, int, bool>, Band> bands;
  double mistakes = 0;
  double score_gap = 0;
  const auto others = static_cast<double>(rows.size() - longest.size());
  std::size_t mistakes_in_a_row = 0;
  std::unordered_set<std::string_view> mistaken_calls;
  for (const Compared& row : rows) {
    const bool is_inside = &row >= longest.data() && &row < longest.data() + longest.size();
    const double score = score_of(row);
    if (!std::isnan(score)) score_gap += score / (is_inside ? static_cast<double>(longest.size()) : -others);
    mistakes += row.differs;
    if (row.differs) mistaken_calls.insert(row.example->result.session.text);
    mistakes_in_a_row = row.differs ? mistakes_in_a_row + 1 : 0;
    if (mistakes_in_a_row > kUsualMistakesInARow || (is_inside && row.is_vouched)) continue;
    const Judgement& logged = row.slot != nullptr ? static_cast<const Judgement&>(*row.slot) : row.example->result;
    const bool was_trusted = label_of(row).by_caller && (logged.decision == Decision::accept || logged.ask_chance);
    Band& band = bands[{prompt_of(row), std::isnan(score) ? -1 : static_cast<int>(20 * score), was_trusted}];
    ++(is_inside ? band.inside : band.outside);
    band.mistakes += row.differs;
  }
  // A sheet that was sorted by its verdicts has the mistakes elsewhere, and the low scores with them.
  if (mistakes > (score_gap > 0.1 ? 0.3 : 0.6) * others) return {};
  double expected = 0;
  // A stretch can begin after any mistake, but there are only two ends.
  const bool is_at_an_end = longest.data() == rows.data() || &longest.back() == &rows.back();
  double surprise = -std::log1p(is_at_an_end ? 1 : mistakes);
  for (const auto& [key, band] : bands) {
    if (band.mistakes > 0) surprise += band.mistakes * std::log1p(band.inside / band.outside);
    // If all its other rows are mistakes, the band may have been sorted by verdict.
    if (band.mistakes < band.outside) expected += band.inside * std::max(0.0, band.mistakes - 1) / (band.outside + 5);
  }
  return {surprise, surprise * static_cast<double>(mistaken_calls.size()) / std::max(mistakes, 1.0), expected,
          score_gap};
}

Stretch longest_of(std::span<const Stretch> stretches) { return std::ranges::max(stretches, {}, &Stretch::size); }

/// Whether nobody has sorted the rows, and the stretch is not just a few easy callers.
bool is_as_logged(std::span<const Compared> rows, Stretch stretch) {
  return std::ranges::is_sorted(rows, {}, &Compared::example) && is_of_many_calls(stretch);
}

/// As when somebody stopped partway through a sheet that was filled with what was heard. Empty if there is none.
Stretch uncorrected_stretch(std::span<const Compared> rows) {
  const std::vector<Stretch> stretches = long_stretches(rows);
  if (stretches.empty()) return {};
  const Stretch longest = longest_of(stretches);
  if (are_corrections_confined(rows, stretches)) return longest;
  const StretchEvidence found = weigh(rows, longest);
  const bool is_nearly_all = 5 * longest.size() >= 4 * rows.size();
  const bool is_odd_as_logged =
      found.surprise_by_calls >= kSurpriseAsLogged || (is_nearly_all && found.surprise >= kSurpriseIfNearlyAll);
  const bool is_uncorrected =
      (found.surprise >= kSurpriseBeyondBelief && found.score_gap < kUnsortedScoreGap && is_shuffled(rows)) ||
      (is_odd_as_logged && is_as_logged(rows, longest)) ||
      (found.surprise >= kLeastSurprise && found.expected >= mistakes_beyond_belief(rows, longest));
  return is_uncorrected ? longest : Stretch();
}

/// A formula that compares a copied value with what was heard vouches for rows that nobody checked.
void refuse_vouched_stretch(const LabelledLog& log, std::vector<Compared> rows, std::size_t logs,
                            std::string_view subject) {
  for (Compared& row : rows) row.is_vouched = row.at.file < logs;
  const std::vector<Stretch> stretches = long_stretches(rows);
  if (stretches.empty()) return;
  const Stretch longest = longest_of(stretches);
  const StretchEvidence found = weigh(rows, longest);
  if (found.surprise_by_calls < kSurpriseIfVouched) return;
  if (!is_as_logged(rows, longest) && !(found.score_gap < kUnsortedScoreGap && is_shuffled(rows))) return;
  log.refuse(
      longest.front().at,
      fmt::format("in {} from here on, {} is always called right, though like rows elsewhere have many mistakes. "
                  "If a formula gave those verdicts to rows that nobody checked, delete the rows. If the "
                  "recognizer did stop making mistakes, train on those calls alone",
                  counted(longest.size(), "label"), subject));
}

/// The labels of one kind of source, by the slot's name. No name stands for the text.
std::map<std::string_view, std::vector<Compared>> final_labels(const LabelledLog& log, std::size_t logs,
                                                               bool by_caller) {
  std::map<std::string_view, std::vector<Compared>> labels;
  for (const Example& example : log.examples) {
    for (std::size_t i = 0; i <= example.slots.size(); ++i) {
      Compared row{example.read_at, &example, i < example.slots.size() ? &example.result.slots[i] : nullptr};
      const Label& label = label_of(row);
      if (!was_asked(label.verdict) || label.by_caller != by_caller || (row.slot != nullptr && is_guess(*row.slot)))
        continue;
      const Origin origin = i < example.origins.size() ? example.origins[i] : Origin();
      if (origin.at.line != 0) row.at = origin.at;
      row.differs = label.verdict != Verdict::right;
      row.is_vouched = !by_caller && (origin.is_vouched || row.at.file < logs);
      labels[row.slot != nullptr ? row.slot->name : ""].push_back(row);
    }
  }
  return labels;
}

std::string subject_named(std::string_view slot) { return slot.empty() ? "the text" : "slot " + quoted_name(slot); }

}  // namespace

bool has_too_few_mistakes(std::span<const Compared> rows, double leniency) {
  const auto mistakes = static_cast<double>(std::ranges::count_if(rows, &Compared::differs));
  double count = 0;
  double foretold = 0;
  double lowest = NAN;
  double highest = NAN;
  for (const Compared& row : rows) {
    if (row.is_vouched) continue;
    const double score = score_of(row);
    ++count;
    foretold += score < kDoubtedBelow ? 1 - score : 0;
    lowest = std::fmin(lowest, score);
    highest = std::fmax(highest, score);
  }
  if (!(lowest < highest)) return mistakes == 0 && count >= leniency * kRowsWithoutScores;
  return foretold >= leniency * kForetoldMistakes * (1 + 4 * mistakes);
}

void refuse_unchecked_stretch(const LabelledLog& log, std::vector<Compared> rows, std::string_view sign,
                              std::string_view advice) {
  if (const Stretch stretch = uncorrected_stretch(rows); !stretch.empty()) {
    const FileLine last = stretch.back().at;
    const std::string file = last.file == stretch.front().at.file ? "" : " of " + log.files[last.file];
    log.refuse(stretch.front().at, fmt::format("in {} from here to line {}{}, {}, though the others have mistakes. {}",
                                               counted(stretch.size(), "label"), last.line, file, sign, advice));
  }
  // The sheet may have been sorted since somebody stopped partway through it.
  std::ranges::stable_sort(rows, {}, &Compared::example);
  if (const Stretch stretch = uncorrected_stretch(rows); !stretch.empty()) {
    const FileLine read_at = stretch.front().example->read_at;
    log.refuse(stretch.front().at,
               fmt::format("{} in this row, whose result is at line {} of {}, and in the rows of the next {} results "
                           "there, though the others have mistakes. {}",
                           sign, read_at.line, log.files[read_at.file], stretch.size() - 1, advice));
  }
}

void refuse_unchecked_labels(const LabelledLog& log, std::size_t logs) {
  constexpr std::string_view kAdvice =
      "If those rows were never checked, empty or delete them. If they were checked and are right, give each of them "
      "both a verdict and its right value or transcript";
  for (auto& [slot, rows] : final_labels(log, logs, true)) {
    refuse_unchecked_stretch(log, std::move(rows), "callers say only yes to " + subject_named(slot),
                             "The dialog may have reported yes whatever the caller said, so mend it and leave those "
                             "calls out. If the recognizer did stop making mistakes, train on those calls alone");
  }
  if (log.files.size() == logs) return;
  for (auto& [slot, rows] : final_labels(log, logs, false)) {
    std::ranges::stable_sort(rows, {}, [](const Compared& row) { return std::pair(row.at.file, row.at.line); });
    if (has_too_few_mistakes(rows, kLeniencyForEasySlot)) {
      log.refuse(
          std::ranges::find_if_not(rows, &Compared::is_vouched)->at,
          fmt::format("{} is called right in {} of its {} labels, which is too many to believe. They may only "
                      "repeat what the recognizer heard, or have been filled with yes. {}",
                      subject_named(slot), std::ranges::count(rows, false, &Compared::differs), rows.size(), kAdvice));
    }
    refuse_unchecked_stretch(log, rows, subject_named(slot) + " is always called right", kAdvice);
    refuse_vouched_stretch(log, std::move(rows), logs, subject_named(slot));
  }
}

}  // namespace credence

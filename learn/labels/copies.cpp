#include "learn/labels/copies.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <unordered_set>
#include <utility>
#include <vector>

#include "core/base/text.hpp"
#include "core/reference/reference.hpp"
#include "learn/labels/raw_score.hpp"

namespace credence {
namespace {

/// A raw score below this shows real doubt, whichever recognizer gave it.
constexpr double kDoubtedBelow = 0.8;
/// How many mistakes the doubted scores must foretell before finding none is beyond belief.
constexpr double kForetoldMistakes = 15;
/// The same, in rows, where the scores are missing or constant.
constexpr std::size_t kRowsWithoutScores = 200;
/// The same for a stretch, from the other rows' mistakes. It is higher, since some callers are much easier than others.
constexpr double kMistakesInStretch = 60;
/// Many callers in a row of the log are seldom all easy.
constexpr double kMistakesInManyCalls = 12;
/// More come from an outage, or from sorting by verdict, and say nothing of the rate elsewhere.
constexpr std::size_t kUsualMistakesInARow = 3;
/// A slot with more different values than this is mostly mistaken for another value, and seldom for none.
constexpr std::size_t kFewValues = 50;

constexpr std::string_view kHowToVouch = "If they were checked and are right, say so in a column named \"correct\"";

/// A row whose cell could be compared with what was heard.
struct Compared {
  FileLine at;
  /// NaN without one.
  double score = 0;
  bool differs = false;
  FileLine read_at;
  Question question;
  std::string_view session;

  auto place_in_log() const { return std::pair(read_at.file, read_at.line); }
};

Compared compared(const LabelColumn& column, const SheetRow& row, Verdict verdict) {
  return {row.at,
          raw_score_of(row.example->result, slot_in(column, row)),
          verdict == Verdict::wrong,
          row.example->read_at,
          question_in(column, row),
          row.example->result.session.text};
}

std::vector<Compared> compared_rows(const Sheet& sheet, const LabelColumn& column, std::span<const Verdict> verdicts) {
  const std::vector<bool> has_verdict = rows_with_verdicts(sheet, column);
  std::vector<Compared> rows;
  for (std::size_t i = 0; i < verdicts.size(); ++i) {
    const SheetRow& row = sheet.rows[column.cells[i].row];
    if (!is_known(verdicts[i]) || has_verdict[column.cells[i].row]) continue;
    rows.push_back(compared(column, row, verdicts[i]));
  }
  return rows;
}

/// A few stray edits do not make a checked column of a copy.
bool has_too_few_mistakes(std::span<const Compared> rows, double leniency) {
  const auto mistakes = static_cast<double>(std::ranges::count_if(rows, &Compared::differs));
  double foretold = 0;
  double lowest = NAN;
  double highest = NAN;
  for (const Compared& row : rows) {
    foretold += row.score < kDoubtedBelow ? 1 - row.score : 0;
    lowest = std::fmin(lowest, row.score);
    highest = std::fmax(highest, row.score);
  }
  if (!(lowest < highest)) return mistakes == 0 && static_cast<double>(rows.size()) >= leniency * kRowsWithoutScores;
  return foretold >= leniency * kForetoldMistakes * (1 + 4 * mistakes);
}

/// The ignored column that most looks like this one with corrections. Null if none does.
const LabelColumn* corrected_twin(const Sheet& sheet, const LabelColumn& column) {
  const LabelColumn* twin = nullptr;
  std::size_t most_alike = 0;
  for (const LabelColumn& other : sheet.ignored) {
    std::size_t alike = 0;
    for (const Cell& cell : other.cells) {
      const Cell* own = cell_in(column, cell.row);
      alike += own != nullptr && folded_hash(own->value.text) == folded_hash(cell.value.text);
    }
    if (alike > most_alike && alike < other.cells.size() && 4 * alike >= other.cells.size()) {
      twin = &other;
      most_alike = alike;
    }
  }
  return twin;
}

using Stretch = std::span<const Compared>;

/// The runs without a correction that each hold a tenth of the rows or more.
std::vector<Stretch> long_stretches(std::span<const Compared> rows) {
  std::vector<Stretch> stretches;
  for (auto first = rows.begin(); first != rows.end();) {
    const auto end = std::ranges::find_if(first, rows.end(), &Compared::differs);
    if (10 * (end - first) >= std::ssize(rows)) stretches.emplace_back(first, end);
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
  std::set<Question> mistaken;
  for (const Compared& row : rows) {
    runs += row.differs && !follows_mistake;
    follows_mistake = row.differs;
    if (!row.differs) continue;
    ++mistakes;
    highest_mistaken = std::fmax(highest_mistaken, row.score);
    mistaken.insert(row.question);
  }
  auto others = static_cast<double>(rows.size());
  // In a sheet that was sorted by score, the stretches hold only higher scores than the mistakes have.
  std::vector<Compared> comparable;
  for (const Stretch stretch : stretches) {
    others -= static_cast<double>(stretch.size());
    for (const Compared& row : stretch) {
      if (!(row.score > highest_mistaken) && mistaken.contains(row.question)) comparable.push_back(row);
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
  for (const Compared& row : rows) sessions.insert(row.session);
  return sessions.size() >= kManyCalls;
}

/// As when somebody stopped partway through a sheet that was filled with what was heard. Empty if there is none.
Stretch uncorrected_stretch(std::span<const Compared> rows) {
  const std::vector<Stretch> stretches = long_stretches(rows);
  if (stretches.empty()) return {};
  const Stretch longest = std::ranges::max(stretches, {}, [](Stretch stretch) { return stretch.size(); });
  if (are_corrections_confined(rows, stretches)) return longest;
  // Rows are compared with others of their question and a like score, since a sheet may be sorted by those.
  struct Band {
    double inside = 0;
    double outside = 0;
    double mistakes = 0;
  };
  std::map<std::pair<Question, int>, Band> bands;
  double mistakes = 0;
  double score_gap = 0;
  const auto others = static_cast<double>(rows.size() - longest.size());
  std::size_t mistakes_in_a_row = 0;
  for (const Compared& row : rows) {
    const bool is_inside = &row >= longest.data() && &row < longest.data() + longest.size();
    if (!std::isnan(row.score)) score_gap += row.score / (is_inside ? static_cast<double>(longest.size()) : -others);
    mistakes += row.differs;
    mistakes_in_a_row = row.differs ? mistakes_in_a_row + 1 : 0;
    if (mistakes_in_a_row > kUsualMistakesInARow) continue;
    Band& band = bands[{row.question, std::isnan(row.score) ? -1 : static_cast<int>(20 * row.score)}];
    ++(is_inside ? band.inside : band.outside);
    band.mistakes += row.differs;
  }
  // A sheet that was sorted by its verdicts has the mistakes elsewhere, and the low scores with them.
  if (mistakes > (score_gap > 0.1 ? 0.3 : 0.6) * others) return {};
  double expected = 0;
  for (const auto& [key, band] : bands) {
    // If all its other rows are mistakes, the band may have been sorted by verdict.
    if (band.mistakes < band.outside) expected += band.inside * std::max(0.0, band.mistakes - 1) / (band.outside + 5);
  }
  const bool is_usual_traffic = is_of_many_calls(longest) && std::ranges::is_sorted(rows, {}, &Compared::place_in_log);
  return expected >= (is_usual_traffic ? kMistakesInManyCalls : kMistakesInStretch) ? longest : Stretch();
}

/// `sign` says what the column does in such a stretch.
void refuse_unchecked_stretch(const LabelledLog& log, std::vector<Compared> rows, std::string_view sign,
                              std::string_view how_to_vouch) {
  if (const Stretch stretch = uncorrected_stretch(rows); !stretch.empty()) {
    log.refuse(stretch.front().at, fmt::format("from here to line {}, {}, though the other rows have mistakes. If "
                                               "these {} rows were never checked, empty or delete them. {}",
                                               stretch.back().at.line, sign, stretch.size(), how_to_vouch));
  }
  // The sheet may have been sorted since somebody stopped partway through it.
  std::ranges::stable_sort(rows, {}, &Compared::place_in_log);
  if (const Stretch stretch = uncorrected_stretch(rows); !stretch.empty()) {
    log.refuse(
        stretch.front().at,
        fmt::format("{} in this row, whose result is at line {} of {}, and in the rows of the next {} results there, "
                    "though the other rows have mistakes. If they were never checked, empty or delete them. {}",
                    sign, stretch.front().read_at.line, log.files[stretch.front().read_at.file], stretch.size() - 1,
                    how_to_vouch));
  }
}

}  // namespace

void reduce_to_corrections(const Sheet& sheet, const LabelColumn& column, std::span<Verdict> verdicts) {
  if (column.claim != Claim::value) return;
  const bool log_supplies_it = std::ranges::any_of(column.cells, [&](const Cell& cell) {
    const Slot* slot = slot_in(column, sheet.rows[cell.row]);
    return slot != nullptr && !slot->found;
  });
  std::unordered_set<std::string_view> values;
  for (const Cell& cell : column.cells) {
    if (values.size() <= kFewValues) values.insert(cell.value.text);
  }
  const bool none_proves_nothing = log_supplies_it || values.size() > kFewValues;
  for (std::size_t i = 0; i < verdicts.size(); ++i) {
    const SheetRow& row = sheet.rows[column.cells[i].row];
    if (row.example == nullptr || row.example->result.masked) continue;
    const Slot* slot = slot_in(column, row);
    if (!equal_ignoring_case(column.cells[i].value.text, "none")) {
      // Somebody has added a value that was missed.
      if (slot == nullptr) verdicts[i] = Verdict::wrong;
    } else if (slot != nullptr && slot->found &&
               (none_proves_nothing || slot->ambiguous || slot->hearing != Hearing::first)) {
      // An export says "none" where the recognizer gave no value, although the slot's type may find one.
      verdicts[i] = Verdict::unknown;
    }
  }
}

bool is_heard_beside_truth(const Sheet& sheet, const LabelColumn& own, std::span<const Verdict> verdicts,
                           const SlotFinder& finder) {
  if (!own.may_be_heard || std::ranges::none_of(verdicts, is_known) || std::ranges::count(verdicts, Verdict::wrong) > 0)
    return false;
  for (const LabelColumn& other : sheet.columns) {
    if (&other == &own) continue;
    for (const Cell& cell : other.cells) {
      if (cell_in(own, cell.row) == nullptr) continue;
      const SheetRow& row = sheet.rows[cell.row];
      const LabelColumn& subject = own.claim == Claim::transcript ? other : own;
      if (verdict_in(labels_from(other, cell.value, row, finder), subject, row) == Verdict::wrong) return true;
    }
  }
  return false;
}

void refuse_copy(const LabelledLog& log, const Sheet& sheet, const LabelColumn& own, std::span<const Verdict> verdicts,
                 std::size_t value_corrections) {
  std::vector<Compared> rows = compared_rows(sheet, own, verdicts);
  if (rows.empty()) return;
  const auto alike = rows.size() - static_cast<std::size_t>(std::ranges::count_if(rows, &Compared::differs));
  // Whoever corrected other slots' values has probably read these too, and one easy slot can be flawless.
  const bool was_worked_on = own.claim == Claim::value && value_corrections >= rows.size() - alike + 5;
  const bool is_beyond_belief = has_too_few_mistakes(rows, was_worked_on ? 5 : 1);
  const bool is_suspect = is_beyond_belief || (own.may_be_heard && alike == rows.size());
  const LabelColumn* twin = is_suspect ? corrected_twin(sheet, own) : nullptr;
  if (twin == nullptr && is_beyond_belief && sheet.ignored.size() == 1) twin = &sheet.ignored.front();
  if (is_beyond_belief || twin != nullptr) {
    const std::string heading = own.claim == Claim::transcript ? "transcript" : "right value";
    log.refuse(rows.front().at,
               fmt::format("{} repeats what the recognizer heard in {} of {} rows, so it cannot be taken as the truth. "
                           "If {} holds the truth, name that \"{}\"{}. If the rows were never corrected, correct or "
                           "empty them. {}",
                           own.title, alike, rows.size(), twin != nullptr ? twin->title : "another column",
                           own.slot.empty() ? heading : "right SLOT", own.slot.empty() ? "" : ", with the slot's name",
                           kHowToVouch));
  }
  refuse_unchecked_stretch(log, std::move(rows), own.title + " repeats what the recognizer heard", kHowToVouch);
}

void refuse_filled_verdicts(const LabelledLog& log, const Sheet& sheet, const LabelColumn& column) {
  std::vector<Compared> rows;
  for (const auto& [position, value] : column.cells) {
    const SheetRow& row = sheet.rows[position];
    const auto backs_it = [&, at = position](const LabelColumn& other) {
      const bool is_truth = (other.claim == Claim::transcript || other.claim == Claim::value) && !other.may_be_heard;
      return is_truth && cell_in(other, at) != nullptr;
    };
    if (row.example == nullptr || std::ranges::any_of(sheet.columns, backs_it)) continue;
    rows.push_back(compared(column, row, read_verdict(value)));
  }
  refuse_unchecked_stretch(log, std::move(rows), column.title + " says only yes",
                           "If they were checked and are right, give their right values too");
}

}  // namespace credence

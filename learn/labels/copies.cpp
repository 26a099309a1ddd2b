#include "learn/labels/copies.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <unordered_set>
#include <utility>
#include <vector>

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
/// The same for a stretch, from the other rows' mistakes. It is higher, since some callers are much easier than others.
constexpr double kMistakesInStretch = 60;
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
};

std::vector<Compared> compared_rows(const Sheet& sheet, const LabelColumn& column, std::span<const Verdict> verdicts) {
  std::vector<bool> has_verdict(sheet.rows.size());
  for (const LabelColumn& other : sheet.columns) {
    if (other.claim != Claim::verdict && other.claim != Claim::whole) continue;
    for (const Cell& cell : other.cells) {
      const SheetRow& row = sheet.rows[cell.row];
      if (column.claim == Claim::transcript || slot_meant(other, row) == slot_meant(column, row)) {
        has_verdict[cell.row] = true;
      }
    }
  }
  std::vector<Compared> compared;
  for (std::size_t i = 0; i < verdicts.size(); ++i) {
    const SheetRow& row = sheet.rows[column.cells[i].row];
    if (!is_known(verdicts[i]) || has_verdict[column.cells[i].row]) continue;
    compared.push_back({row.at, raw_score_of(row.example->result, slot_in(column, row)), verdicts[i] == Verdict::wrong,
                        row.example->read_at});
  }
  return compared;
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
  double highest_mistaken = NAN;
  for (const Compared& row : rows) {
    mistakes += row.differs;
    if (row.differs) highest_mistaken = std::fmax(highest_mistaken, row.score);
  }
  auto others = static_cast<double>(rows.size());
  // In a sheet that was sorted by score, the stretches hold only higher scores than the mistakes have.
  std::vector<Compared> comparable;
  for (const Stretch stretch : stretches) {
    others -= static_cast<double>(stretch.size());
    for (const Compared& row : stretch) {
      if (!(row.score > highest_mistaken)) comparable.push_back(row);
    }
  }
  // Each stretch ends at a mistake, which therefore says nothing of the rate.
  const double telling = mistakes - static_cast<double>(stretches.size());
  const bool is_sorted_by_verdict = mistakes > 0.6 * others;
  return telling >= 3 && !is_sorted_by_verdict && 5 * others <= static_cast<double>(rows.size()) &&
         telling / others * static_cast<double>(comparable.size()) >= kMistakesInStretch &&
         has_too_few_mistakes(comparable, kMistakesInStretch / kForetoldMistakes);
}

/// As when somebody stopped partway through a sheet that was filled with what was heard. Empty if there is none.
Stretch uncorrected_stretch(std::span<const Compared> rows) {
  const std::vector<Stretch> stretches = long_stretches(rows);
  if (stretches.empty()) return {};
  const Stretch longest = std::ranges::max(stretches, {}, [](Stretch stretch) { return stretch.size(); });
  if (are_corrections_confined(rows, stretches)) return longest;
  // Rows are compared with others of a like score, since a sheet may be sorted by it.
  struct Band {
    double inside = 0;
    double outside = 0;
    double mistakes = 0;
  };
  std::array<Band, 22> bands;
  double mistakes = 0;
  double score_gap = 0;
  const auto others = static_cast<double>(rows.size() - longest.size());
  for (const Compared& row : rows) {
    Band& band = std::isnan(row.score) ? bands.back() : bands[static_cast<std::size_t>(20 * row.score)];
    const bool is_inside = &row >= longest.data() && &row < longest.data() + longest.size();
    ++(is_inside ? band.inside : band.outside);
    if (!std::isnan(row.score)) score_gap += row.score / (is_inside ? static_cast<double>(longest.size()) : -others);
    band.mistakes += row.differs;
    mistakes += row.differs;
  }
  // A sheet that was sorted by its verdicts has the mistakes elsewhere, and the low scores with them.
  if (mistakes > (score_gap > 0.1 ? 0.3 : 0.6) * others) return {};
  double expected = 0;
  for (const Band& band : bands) expected += band.inside * std::max(0.0, band.mistakes - 1) / (band.outside + 5);
  return expected >= kMistakesInStretch ? longest : Stretch();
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
  if (const Stretch stretch = uncorrected_stretch(rows); !stretch.empty()) {
    log.refuse(stretch.front().at,
               fmt::format("from here to line {}, {} repeats what the recognizer heard, though the other rows have "
                           "corrections. If these {} rows were never checked, empty or delete them. {}",
                           stretch.back().at.line, own.title, stretch.size(), kHowToVouch));
  }
  // The sheet may have been sorted since somebody stopped partway through it.
  std::ranges::stable_sort(rows, {}, [](const Compared& row) { return std::pair(row.read_at.file, row.read_at.line); });
  if (const Stretch stretch = uncorrected_stretch(rows); !stretch.empty()) {
    log.refuse(
        stretch.front().at,
        fmt::format("{} repeats what the recognizer heard in this row, whose result is at line {} of {}, and in "
                    "the rows of the next {} results there, though the other rows have corrections. If they were "
                    "never checked, empty or delete them. {}",
                    own.title, stretch.front().read_at.line, log.files[stretch.front().read_at.file],
                    stretch.size() - 1, kHowToVouch));
  }
}

}  // namespace credence

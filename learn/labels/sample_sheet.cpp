#include "learn/labels/sample_sheet.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <set>
#include <vector>

#include "core/base/error.hpp"
#include "core/base/files.hpp"
#include "core/base/table.hpp"
#include "core/base/text.hpp"
#include "core/tap/mask.hpp"
#include "learn/labels/example_finder.hpp"
#include "learn/labels/sampling.hpp"

namespace credence {
namespace {

/// The columns before those for the labels.
constexpr std::size_t kGivenColumns = 3;
constexpr FileKind kSampleSheet{"a sample", "id,session,sampling weight"};
/// Fills a cell that could not label its row's result.
constexpr std::string_view kNotApplicable = "n/a";

/// Whether a spreadsheet would run the text, or round it as a long number.
bool needs_text_mark(std::string_view text) {
  constexpr std::size_t kExactDigits = 11;
  if (text.find_first_of("=+-@'") == 0) return true;
  return text.size() > kExactDigits && std::ranges::all_of(text, is_digit);
}

std::string csv_cell(std::string_view text) {
  text = trimmed(text);
  std::string cell = needs_text_mark(text) ? "'" : "";
  for (const char c : text) cell.append(c == '"' ? 2 : 1, c);
  return cell.find_first_of("\",;|\t\r\n") == std::string::npos ? cell : '"' + cell + '"';
}

bool is_unfilled_sample(const std::string& path) {
  try {
    TableReader table(path, std::array{Column{{"id"}, true}, Column{{kSamplingWeightHeading}, true}});
    while (table.next()) {
      const auto cells = table.cells();
      const auto is_unfilled = [](std::string_view cell) { return cell.empty() || cell == kNotApplicable; };
      if (cells.size() < kGivenColumns || !std::ranges::all_of(cells.subspan(kGivenColumns), is_unfilled)) return false;
    }
    return true;
  } catch (const Error&) {
    return false;
  }
}

void refuse_replacing_work(const std::string& path) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(path, ignored) || std::filesystem::is_empty(path, ignored)) return;
  if (is_unfilled_sample(path)) return;
  throw Error(ErrorKind::usage, path + ": it is not an unfilled sample, so it is kept; choose another output file");
}

bool is_transcribed(const Example& example) {
  const auto is_checked = [](const Label& label) { return is_known(label.verdict) && !label.by_caller; };
  return example.slots.empty() ? is_checked(example.whole) : std::ranges::all_of(example.slots, is_checked);
}

/// The results that a row can name, and that still need a transcript.
std::vector<const Example*> sample_candidates(LabelledLog& log) {
  ExampleFinder finder(log);
  std::vector<const Example*> candidates;
  std::size_t nameless = 0;
  for (const Example& example : log.examples) {
    const Result& result = example.result;
    if (result.checked) continue;
    if (!example.has_namesake && !trimmed(result.id.text).empty() &&
        finder.named(trimmed(result.id.text), result.session.text).size() == 1) {
      candidates.push_back(&example);
    } else {
      nameless += example.count;
    }
  }
  if (candidates.empty()) throw Error("the log has no spoken result with an id of its own, so none can be listed");
  if (nameless > 0) {
    log.notes.push_back(fmt::format("Left out {} with no id, or with one that is repeated within a session.",
                                    counted(nameless, "result")));
  }
  // Beside results that have values, a masked one without any gives a listener nothing to judge.
  if (!std::ranges::all_of(candidates, [](const Example* example) { return example->result.slots.empty(); })) {
    std::erase_if(candidates,
                  [](const Example* example) { return example->result.masked && example->result.slots.empty(); });
  }
  const auto is_done = [](const Example* example) { return is_transcribed(*example); };
  if (std::ranges::all_of(candidates, is_done)) {
    log.notes.emplace_back("Every result has labels already, so the sample is drawn from all of them.");
  } else if (const std::size_t done = std::erase_if(candidates, is_done); done > 0) {
    log.notes.push_back(fmt::format("Left out {} with labels.", counted(done, "result")));
  }
  return candidates;
}

/// The columns that can label a result. A transcript labels the slots that have a type, and a masked result takes only
/// verdicts.
std::set<std::string> headings_for(const Result& result, const SlotFinder& finder) {
  std::set<std::string> headings;
  if (!result.masked) headings.emplace("transcript");
  for (const Slot& slot : result.slots) {
    if (result.masked) {
      headings.insert(fmt::format("{} correct", slot.name));
    } else if (!finder.has_type(slot.name)) {
      headings.insert(fmt::format("right {}", slot.name));
    }
  }
  if (headings.empty()) headings.emplace("whole");
  return headings;
}

std::vector<std::string> label_headings(std::span<const Drawn> sample, const SlotFinder& finder) {
  std::set<std::string> headings;
  for (const Drawn& drawn : sample) headings.merge(headings_for(drawn.example->result, finder));
  std::vector<std::string> all(headings.begin(), headings.end());
  std::stable_partition(all.begin(), all.end(), [](const std::string& heading) { return heading == "transcript"; });
  return all;
}

/// The cells for a result's labels, each after a comma. Any value may have been said, so those stay open if the result
/// has words to compare.
std::string label_cells(const Result& result, std::span<const std::string> headings, const SlotFinder& finder) {
  const std::set<std::string> own = headings_for(result, finder);
  std::string cells;
  for (const std::string& heading : headings) {
    const bool is_open = own.contains(heading) || (!result.masked && heading.starts_with("right "));
    cells.append(",").append(is_open ? "" : kNotApplicable);
  }
  return cells;
}

}  // namespace

std::string_view without_text_mark(std::string_view cell) {
  return cell.starts_with('\'') && needs_text_mark(cell.substr(1)) ? cell.substr(1) : cell;
}

std::size_t write_sample_sheet(LabelledLog& log, const Engine& engine, std::size_t budget, std::uint64_t seed,
                               const std::string& path) {
  refuse_replacing_work(path);
  log.judge(engine);
  const std::vector<Drawn> sample = draw_sample(sample_candidates(log), budget, seed);
  const std::vector<std::string> headings = label_headings(sample, engine.finder());

  Arena pseudonyms;
  std::string sheet(kSampleSheet.opening);
  for (const std::string& heading : headings) sheet += ',' + csv_cell(heading);
  for (const auto& [example, weight] : sample) {
    const Result& result = example->result;
    // As in a log, an id that only looks like a card number stays unless something is secret.
    const Identifiers shown = engine.masking().has_sensitive_slots() || result.sensitive
                                  ? shown_identifiers(result, AllowList(engine.masking()), pseudonyms)
                                  : Identifiers{result.id, result.session, {}};
    sheet += fmt::format("\n{},{},{:.4f}{}", csv_cell(shown.id.text), csv_cell(shown.session.text), weight,
                         label_cells(result, headings, engine.finder()));
  }
  replace_file(path, kSampleSheet, sheet + '\n');
  if (std::ranges::any_of(sample, [](const Drawn& drawn) { return drawn.example->result.masked; })) {
    log.notes.emplace_back(
        "A masked result does not say what was heard, so a transcript cannot label it. For each such row, look up what "
        "your application received for that id, and write yes if the recording says the same, or else no.");
  }
  return sample.size();
}

}  // namespace credence

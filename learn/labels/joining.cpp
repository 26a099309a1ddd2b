#include "learn/labels/joining.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <vector>

#include "core/base/error.hpp"
#include "core/base/quoting.hpp"
#include "core/base/text.hpp"
#include "core/reference/labeller.hpp"
#include "core/result/json.hpp"
#include "core/tap/mask.hpp"
#include "learn/labels/checks.hpp"
#include "learn/labels/empty_values.hpp"
#include "learn/labels/example_finder.hpp"
#include "learn/labels/unreadable_values.hpp"

namespace credence {
namespace {

constexpr std::size_t kMostListed = 5;

/// Null if the result has every slot that the reference judges.
const Field* verdict_on_absent_slot(const Reference& reference, const Result& result) {
  for (const Field& verdict : reference.correct) {
    const std::uint64_t name = folded_hash(verdict.name);
    const auto is_judged = [&](const Slot& slot) { return folded_hash(slot.name) == name; };
    if (std::ranges::none_of(result.slots, is_judged)) return &verdict;
  }
  return nullptr;
}

/// Whether a verdict that did not come from a caller has changed.
bool overrules(const Labels& now, const Labels& before) {
  const auto stands = [](const Label& label, const Label& old) {
    return old.by_caller || !is_known(old.verdict) || label.verdict == old.verdict;
  };
  return !stands(now.whole, before.whole) || !std::ranges::equal(now.slots, before.slots, stands);
}

/// Applies the references of one source, and counts what the user should hear of.
class Joiner {
 public:
  Joiner(std::string_view kind, const Engine& engine, LabelledLog& log)
      : kind_(kind), engine_(engine), log_(log), unreadable_(engine) {}

  /// `example` is null if the id matched none.
  void join(std::string_view id, const Reference& reference, FileLine at, Example* example) {
    ++total_;
    if (example == nullptr) return unmatched_.push_back({id, at});
    before_.slots = example->slots;
    before_.whole = example->whole;
    const bool was_labelled_elsewhere = example->labelled_at.file != at.file;
    try {
      attach_reference(reference, at, engine_.finder(), *example);
    } catch (const Error& error) {
      if (!unreadable_.add(reference, example->result, at)) log_.refuse(at, error.what());
    }
    if (was_labelled_elsewhere && overrules(*example, before_)) overruled_.push_back({id, at});
    if (const Field* verdict = verdict_on_absent_slot(reference, example->result))
      misnamed_.push_back({verdict->name, at});
    masked_ += example->result.masked && !reference.by_caller && (reference.text || !reference.slots.empty());
  }

  /// Throws Error for unreadable values, and adds the notes.
  void finish() {
    unreadable_.refuse(log_);
    note_unmatched(kind_, unmatched_, total_, engine_, log_);
    if (!overruled_.empty()) {
      log_.notes.push_back(fmt::format("{} overruled the labels of an earlier file: {}.",
                                       counted(overruled_.size(), kind_), listed(overruled_)));
    }
    if (!misnamed_.empty()) {
      log_.notes.push_back(fmt::format("Ignored a verdict in {}: it is about a slot that its result lacks, {} {}.",
                                       counted(misnamed_.size(), kind_),
                                       may_hold_secrets(engine_, log_) ? "on" : "such as", listed(misnamed_)));
    }
    if (masked_ > 0) {
      log_.notes.push_back(
          fmt::format("Ignored the transcript or values of {}: a masked result has no words to compare, so only a "
                      "verdict can label it.",
                      counted(masked_, kind_)));
    }
  }

 private:
  std::string listed(std::span<const Mention> mentions) const {
    return first_few(mentions, may_hold_secrets(engine_, log_), log_);
  }

  std::string_view kind_;
  const Engine& engine_;
  LabelledLog& log_;
  UnreadableValues unreadable_;
  Labels before_;
  std::size_t total_ = 0;
  std::size_t masked_ = 0;
  std::vector<Mention> unmatched_;
  std::vector<Mention> overruled_;
  std::vector<Mention> misnamed_;
};

void find_examples(Sheet& sheet, LabelledLog& log) {
  std::vector<std::string_view> ids;
  for (const SheetRow& row : sheet.rows) ids.push_back(row.id);
  ExampleFinder examples(log, ids);
  for (SheetRow& row : sheet.rows) {
    const std::vector<Example*> found = examples.named(row.id, row.session);
    if (found.size() > 1) {
      const auto place = [&](const Example* example) {
        return fmt::format("line {} of {}", example->read_at.line, log.files[example->read_at.file]);
      };
      log.refuse(
          row.at,
          fmt::format("its id fits {} results, such as those on {} and on {}, and must fit one. To tell "
                      "them apart, add a \"session\" column, or put the folder in the id, as in \"monday/c1.wav\"",
                      found.size(), place(found[0]), place(found[1])));
    }
    if (found.empty()) continue;
    row.example = found.front();
    if (row.sampling_weight == 0) continue;
    row.example->sample = row.at.file + 1;
    row.example->sampling_weight = row.sampling_weight;
  }
}

/// Notes where the labels that the reference has just given were read.
void note_origins(const Reference& reference, FileLine at, const SlotFinder& finder, Example& example) {
  const Result& result = example.result;
  const bool has_text = reference.text && !result.masked;
  // Any verdict beside a transcript shows that the row was looked at.
  const bool is_text_vouched = has_text && (reference.whole || !reference.correct.empty());
  example.origins.resize(result.slots.size() + 1);
  for (std::size_t i = 0; i < result.slots.size(); ++i) {
    const std::string_view name = result.slots[i].name;
    const bool has_verdict = bool(find_field(reference.correct, name));
    const bool has_value = reference.lists_every_slot || find_field(reference.slots, name);
    const bool is_labelled = has_verdict || (has_value && !result.masked) || (has_text && finder.has_type(name));
    if (is_labelled && example.slots[i].by_caller == reference.by_caller)
      example.origins[i] = {at, is_text_vouched || (has_verdict && has_value)};
  }
  if ((has_text || reference.whole) && example.whole.by_caller == reference.by_caller)
    example.origins.back() = {at, is_text_vouched};
}

/// Turns a sheet's rows into references, from the first row on.
class RowReader {
 public:
  RowReader(const Sheet& sheet, const LabelledLog& log) : sheet_(sheet), log_(log), next_(sheet.columns.size()) {}

  /// It lasts until the next call.
  Reference read(std::size_t position) {
    const SheetRow& row = sheet_.rows[position];
    Reference reference;
    values_.clear();
    verdicts_.clear();
    for (std::size_t i = 0; i < next_.size(); ++i) {
      const LabelColumn& column = sheet_.columns[i];
      if (next_[i] == column.cells.size() || column.cells[next_[i]].row != position) continue;
      const Value& cell = column.cells[next_[i]++].value;
      if (const std::string_view slot = slot_meant(column, row); !slot.empty()) {
        (column.claim == Claim::value ? values_ : verdicts_).push_back({slot, cell});
      } else if (column.claim == Claim::transcript) {
        reference.text = cell.text;
      } else if (column.claim != Claim::whole && row.example != nullptr && !row.example->result.slots.empty()) {
        log_.refuse(row.at, "its result has several slots; add a \"slot\" column, or name each column after its slot");
      } else if (column.claim != Claim::value) {
        reference.whole = cell;
      }
    }
    reference.slots = values_;
    reference.correct = verdicts_;
    return reference;
  }

 private:
  const Sheet& sheet_;
  const LabelledLog& log_;
  /// For each column, its first unread cell.
  std::vector<std::size_t> next_;
  std::vector<Field> values_;
  std::vector<Field> verdicts_;
};

}  // namespace

void join_label_lines(std::span<const LabelLine> lines, const Engine& engine, LabelledLog& log) {
  ExampleFinder examples(log);
  Joiner joiner("label line", engine, log);
  for (const LabelLine& line : lines) {
    joiner.join(line.id, line.reference, line.at, examples.before(line.id, line.results_before));
  }
  joiner.finish();
}

void join_sheet(Sheet sheet, std::string_view kind, const Engine& engine, LabelledLog& log) {
  find_examples(sheet, log);
  check_sheet(sheet, engine.finder(), log);
  RowReader reader(sheet, log);
  Joiner joiner(kind, engine, log);
  for (std::size_t i = 0; i < sheet.rows.size(); ++i) {
    joiner.join(sheet.rows[i].id, reader.read(i), sheet.rows[i].at, sheet.rows[i].example);
  }
  joiner.finish();
  for (const LabelColumn& column : sheet.columns) check_empty_values(sheet, column, log);
}

void attach_reference(const Reference& reference, FileLine at, const SlotFinder& finder, Example& example) {
  Result& result = example.result;
  apply_reference(result, reference, &finder, example);
  note_origins(reference, at, finder, example);
  const bool has_truth = reference.text || !reference.slots.empty();
  if (!has_truth || result.masked || (reference.by_caller && !result.reference.empty())) return;

  const Reference earlier = example.truth;
  std::vector<Field> values(reference.slots.begin(), reference.slots.end());
  // A table can give each slot a row of its own.
  if (!reference.lists_every_slot && !reference.text) {
    for (const Field& value : earlier.slots) {
      if (!find_field(reference.slots, value.name)) values.push_back(value);
    }
  }
  std::string slots;
  write_fields(values, slots);
  const std::optional<std::string_view> text = reference.text ? reference.text : earlier.text;
  const std::array<Field, 2> members{{{"text", text ? Value::of_string(*text) : Value()},
                                      {"slots", values.empty() ? Value() : Value::of_json(slots)}}};
  std::string json;
  write_fields(members, json);
  result.reference = result.arena.keep(json);
  const bool lists_every_slot = reference.lists_every_slot || (earlier.lists_every_slot && !reference.text);
  example.truth =
      kept_without_verdicts({.text = text, .slots = values, .lists_every_slot = lists_every_slot}, result.arena);
  example.labelled_at = at;
}

std::string short_list(std::span<const std::string> items) {
  std::vector<std::string_view> shown;
  std::string text;
  for (const std::string_view item : items) {
    if (std::ranges::find(shown, item) != shown.end()) continue;
    if (shown.size() == kMostListed) return text + " and more";
    text.append(shown.empty() ? "" : ", ").append(item);
    shown.push_back(item);
  }
  return text;
}

std::string first_few(std::span<const std::string_view> names) {
  std::vector<std::string> quoted(names.size());
  std::ranges::transform(names, quoted.begin(), [](std::string_view name) { return quoted_name(name); });
  return short_list(quoted);
}

bool may_hold_secrets(const Engine& engine, const LabelledLog& log) {
  const auto is_secret = [](const Example& example) { return example.result.masked || example.result.sensitive; };
  return engine.masking().has_sensitive_slots() || std::ranges::any_of(log.examples, is_secret);
}

std::string first_few(std::span<const Mention> mentions, bool are_secret, const LabelledLog& log) {
  const std::uint32_t file = mentions.front().at.file;
  std::vector<std::string> items;
  for (const auto& [text, at] : mentions) {
    if (!are_secret) items.push_back(quoted_name(text));
    if (are_secret && at.file == file) items.push_back(std::to_string(at.line));
  }
  if (!are_secret) return short_list(items);
  return fmt::format("line{} {} of {}", items.size() == 1 ? "" : "s", short_list(items), log.files[file]);
}

void note_unmatched(std::string_view kind, std::span<const Mention> ids, std::size_t total, const Engine& engine,
                    LabelledLog& log) {
  if (ids.empty()) return;
  log.notes.push_back(fmt::format("{} matched no spoken result: {}.", counted(ids.size(), kind),
                                  first_few(ids, may_hold_secrets(engine, log), log)));
  if (ids.size() < total || log.examples.empty()) return;
  Arena pseudonyms;
  log.notes.push_back(
      fmt::format("The log's first id is {}. `credence convert LOG` shows them all, and --from auto:ids=file puts file "
                  "names in place of a vendor's ids.",
                  quoted_name(shown_id(log.examples.front().result.id, engine.masking(), pseudonyms).text)));
}

}  // namespace credence

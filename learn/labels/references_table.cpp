#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <vector>

#include "core/base/error.hpp"
#include "core/base/files.hpp"
#include "core/base/quoting.hpp"
#include "core/base/table.hpp"
#include "core/base/text.hpp"
#include "core/reference/values.hpp"
#include "learn/labels/empty_values.hpp"
#include "learn/labels/joining.hpp"
#include "learn/labels/references_file.hpp"
#include "learn/labels/sample_sheet.hpp"

namespace credence {
namespace {

enum class Role : std::uint8_t { ignored, id, session, weight, transcript, slot_name, value, verdict, whole };

struct Heading {
  Role role;
  std::vector<std::string_view> names;
};

/// The best name is first: an export may keep the recognizer's `text` beside the `transcript`.
const std::vector<Heading>& headings() {
  static const std::vector<Heading> all{
      {Role::id,
       {"id", "result id", "utterance id", "utt id", "utt", "key", "file", "file name", "audio file", "recording"}},
      {Role::session, {"session"}},
      {Role::weight, {kSamplingWeightHeading}},
      {Role::transcript,
       {"human transcript", "correct transcript", "transcript", "transcription", "reference text", "reference", "said",
        "truth", "text"}},
      {Role::slot_name, {"slot", "slot name"}},
      {Role::value, {"right value", "correct value", "true value", "expected value", "expected", "value"}},
      {Role::verdict, {"verdict", "correct", "is correct", "right", "ok"}},
      {Role::whole, {"whole", "text correct", "transcript correct"}},
  };
  return all;
}

std::vector<Column> wanted_columns() {
  std::vector<Column> columns;
  for (const Heading& heading : headings()) columns.push_back({heading.names, heading.role == Role::id});
  return columns;
}

struct LoggedSlot {
  std::string_view name;
  /// As a yes-or-no slot's do.
  bool values_read_as_verdicts = true;
  /// As "right" and "good" do.
  bool has_verdict_words = false;
};

/// By folded name.
using LoggedSlots = std::map<std::string, LoggedSlot>;

bool reads_as_verdict(std::string_view text) { return is_known(read_verdict(Value::of_string(text))); }
bool is_verdict_word(std::string_view text) { return reads_as_verdict(text) && std::isnan(number_in(text)); }

LoggedSlots logged_slots(const LabelledLog& log) {
  std::map<std::string_view, LoggedSlot> names;
  for (const Example& example : log.examples) {
    for (const Slot& slot : example.result.slots) {
      LoggedSlot& logged = names.try_emplace(slot.name, LoggedSlot{slot.name}).first->second;
      logged.values_read_as_verdicts = logged.values_read_as_verdicts && reads_as_verdict(slot.value.text);
      logged.has_verdict_words = logged.has_verdict_words || is_verdict_word(slot.value.text);
    }
  }
  LoggedSlots slots;
  for (const auto& [name, logged] : names) slots[folded(name)] = logged;
  return slots;
}

struct TableColumn {
  std::string heading;
  Role role = Role::ignored;
  /// The slot that the heading names, if any.
  const LoggedSlot* slot = nullptr;
  std::vector<std::string_view> cells;
  /// Some number in it begins with a zero, so none has lost one.
  bool keeps_zeros = false;
  /// What a message calls it, after the word "column".
  std::string shown;
};

/// Folded, and without a hint at its end, as in "Correct (Y/N)".
std::string key_of_heading(std::string_view heading) {
  std::string key = folded(heading);
  for (const std::string_view hint : {"yn", "yesno", "truefalse", "tf", "10", "01"}) {
    if (key.ends_with(hint) && heading.find('/') != std::string_view::npos)
      return key.substr(0, key.size() - hint.size());
  }
  return key;
}

/// Finds a slot's name in headings such as "zip", "right zip" and "zip correct?".
void name_slot_column(TableColumn& column, const LoggedSlots& slots) {
  struct Form {
    std::string_view before;
    std::string_view after;
    Role role;
  };
  static constexpr std::array<Form, 14> kForms{{{"correct", "", Role::value},
                                                {"right", "", Role::value},
                                                {"true", "", Role::value},
                                                {"expected", "", Role::value},
                                                {"reference", "", Role::value},
                                                {"referenceslots", "", Role::value},
                                                {"slots", "", Role::value},
                                                {"", "value", Role::value},
                                                {"", "", Role::value},
                                                {"referencecorrect", "", Role::verdict},
                                                {"", "correct", Role::verdict},
                                                {"", "right", Role::verdict},
                                                {"", "verdict", Role::verdict},
                                                {"", "ok", Role::verdict}}};
  const std::string key = key_of_heading(column.heading);
  for (const auto& [before, after, role] : kForms) {
    if (key.size() <= before.size() + after.size() || !key.starts_with(before) || !key.ends_with(after)) continue;
    const auto found = slots.find(key.substr(before.size(), key.size() - before.size() - after.size()));
    if (found == slots.end()) continue;
    column.role = role;
    column.slot = &found->second;
    return;
  }
}

std::vector<TableColumn> name_columns(std::span<const std::string> header, const LoggedSlots& slots) {
  std::vector<TableColumn> columns;
  for (const std::string& heading : header) name_slot_column(columns.emplace_back(TableColumn{heading}), slots);
  for (const auto& [role, names] : headings()) {
    for (const std::string_view name : names) {
      const auto found = std::ranges::find_if(columns, [&, role = role](const TableColumn& column) {
        return (column.role == Role::ignored || role == Role::id) && key_of_heading(column.heading) == folded(name);
      });
      if (found == columns.end()) continue;
      *found = {found->heading, role};
      break;
    }
  }
  return columns;
}

bool holds_labels(const TableColumn& column) {
  return column.role >= Role::transcript && column.role != Role::slot_name;
}

/// Takes off what spreadsheets and exports put around a number: '02134, ="02134" and 2134.0.
std::string_view bare_number(std::string_view cell) {
  std::string_view digits = cell;
  if (digits.starts_with('\'')) digits.remove_prefix(1);
  if (digits.size() > 3 && digits.starts_with("=\"") && digits.ends_with('"'))
    digits = digits.substr(2, digits.size() - 3);
  digits = without_zero_fraction(digits);
  return is_digits(digits) ? digits : cell;
}

bool is_unsure(std::string_view cell) {
  return (!cell.empty() && cell.find_first_not_of('?') == std::string_view::npos) ||
         equal_ignoring_case(cell, "todo") || equal_ignoring_case(cell, "tbd");
}

bool is_blank(std::string_view cell) {
  return cell.empty() || is_unsure(cell) || cell == "-" || equal_ignoring_case(cell, "n/a") || cell == "#N/A";
}

float weight_in(std::string_view cell, FileLine at, const LabelledLog& log) {
  std::string number(cell);
  std::ranges::replace(number, ',', '.');
  const double weight = number_in(number);
  if (!(weight >= 1 && weight < 1e9)) {
    log.refuse(at, "its sampling weight must be a number of 1 or more, as `credence sample` wrote it");
  }
  return static_cast<float>(weight);
}

/// The total or the share that somebody worked out under a column.
bool is_summary(std::string_view id, std::span<const TableColumn> columns, std::span<const std::string_view> cells) {
  if (!id.empty() && folded_view(id) != "total" && folded_view(id) != "average") return false;
  // A label without an id is a fault, as when the ids have moved up.
  for (std::size_t i = 0; i < columns.size(); ++i) {
    if (!holds_labels(columns[i]) || is_blank(cells[i]) || cells[i].ends_with('%')) continue;
    const bool takes_verdicts = columns[i].role == Role::verdict || columns[i].role == Role::whole;
    if (!takes_verdicts || reads_as_verdict(cells[i])) return false;
  }
  return true;
}

class ReferencesTable {
 public:
  ReferencesTable(const std::string& path, std::string_view text, const LabelledLog& log)
      : path_(path), slots_(logged_slots(log)), reader_(path, wanted_columns(), text) {
    columns_ = name_columns(reader_.header(), slots_);
  }

  bool has_labels() const { return std::ranges::any_of(columns_, holds_labels); }

  /// Its views last as long as the table.
  Sheet read(const LabelledLog& log, bool may_be_secret) {
    while (reader_.next()) {
      if (is_summary(reader_[0], columns_, reader_.cells())) continue;
      lines_.push_back(reader_.line());
      for (std::size_t i = 0; i < columns_.size(); ++i) columns_[i].cells.push_back(arena_.keep(reader_.cells()[i]));
    }
    for (std::size_t i = 0; i < columns_.size(); ++i) {
      // A heading that is not understood may be a caller's words, as in a sheet whose header is missing.
      TableColumn& column = columns_[i];
      column.shown =
          may_be_secret && column.role == Role::ignored ? fmt::format("number {}", i + 1) : quoted_name(column.heading);
    }
    settle_roles();
    split_mixed_columns();
    Sheet sheet;
    for (std::size_t row = 0; row < lines_.size(); ++row) sheet.rows.push_back(row_at(row, log));
    for (const TableColumn& column : columns_) {
      if (holds_labels(column)) sheet.columns.push_back(labels_in(column));
      if (column.role == Role::ignored) sheet.ignored.push_back(labels_in(column));
    }
    if (!sheet.rows.empty() && sheet.rows.front().sampling_weight > 0) complete_sampled_rows(sheet);
    return sheet;
  }

  void note_ignored_columns(std::vector<std::string>& notes) const {
    std::vector<std::string> names;
    for (const TableColumn& column : columns_) {
      if (column.role == Role::ignored) names.push_back(column.shown);
    }
    if (!names.empty()) notes.push_back(fmt::format("Ignored these columns of {}: {}.", path_, short_list(names)));
  }

 private:
  /// What a heading leaves open, the cells tell: "correct zip" may hold values or verdicts.
  void settle_roles() {
    for (TableColumn& column : columns_) {
      if (column.role != Role::value) continue;
      column.keeps_zeros = std::ranges::any_of(column.cells, [](std::string_view cell) {
        return cell.size() > 1 && bare_number(cell).starts_with('0') && is_digits(bare_number(cell));
      });
      if (column.slot == nullptr || column.slot->values_read_as_verdicts) continue;
      const auto fits = [](std::string_view cell) { return is_blank(cell) || reads_as_verdict(cell); };
      const auto is_worded = [](std::string_view cell) { return !is_blank(cell) && !is_digits(bare_number(cell)); };
      const bool is_qualified = folded(column.heading) != folded(column.slot->name);
      if (std::ranges::all_of(column.cells, fits) && (is_qualified || std::ranges::any_of(column.cells, is_worded))) {
        column.role = Role::verdict;
      }
    }
    // Beside "right zip", a plain "zip" is what the recognizer heard.
    for (TableColumn& column : columns_) {
      if (column.role != Role::value || column.slot == nullptr) continue;
      const auto is_rival = [&](const TableColumn& other) {
        return &other != &column && other.role == Role::value && other.slot == column.slot;
      };
      if (folded(column.heading) == folded(column.slot->name) && std::ranges::any_of(columns_, is_rival)) {
        column.role = Role::ignored;
      }
    }
  }

  /// A slot's own column may say yes where the recognizer was right. Those cells become a column of verdicts.
  void split_mixed_columns() {
    std::vector<TableColumn> split;
    for (TableColumn& column : columns_) {
      if (column.role != Role::value || column.slot == nullptr || column.slot->has_verdict_words) continue;
      // In a few cells, it is what the caller said.
      const auto verdicts = std::ranges::count_if(column.cells, is_verdict_word);
      if (4 * verdicts <= std::ssize(column.cells) - std::ranges::count_if(column.cells, is_blank)) continue;
      TableColumn& added = split.emplace_back(column);
      added.role = Role::verdict;
      for (std::size_t row = 0; row < column.cells.size(); ++row)
        (is_verdict_word(column.cells[row]) ? column : added).cells[row] = {};
    }
    columns_.insert(columns_.end(), split.begin(), split.end());
  }

  Value read_cell(const TableColumn& column, std::size_t row) const {
    const std::string_view cell = column.cells[row];
    const auto refuse = [&](std::string_view cause) {
      refuse_line(path_, lines_[row], fmt::format("column {} {}", column.shown, cause));
    };
    if (column.role == Role::ignored) return Value::of_string(bare_number(cell));
    if (column.role == Role::verdict || column.role == Role::whole) {
      if (!reads_as_verdict(cell))
        refuse(
            "must hold yes or no, true or false, right or wrong, 1 or 0, or nothing. Corrections go in a column named "
            "\"right value\"");
      return Value::of_string(cell);
    }
    if (cell.find("E+") != std::string_view::npos && is_digit(cell.front())) {
      refuse("holds a number that a spreadsheet rounded; format the column as text and enter it again");
    }
    const std::string_view bare = bare_number(cell);
    const bool is_number = !column.keeps_zeros && is_digits(bare) && (bare.size() == 1 || bare.front() != '0');
    return {is_number ? Value::Kind::number : Value::Kind::string, bare};
  }

  SheetRow row_at(std::size_t position, const LabelledLog& log) const {
    SheetRow row{.at = in_last_file(log, lines_[position])};
    for (const TableColumn& column : columns_) {
      if (column.role == Role::id) row.id = bare_number(without_text_mark(column.cells[position]));
      if (column.role == Role::session) row.session = bare_number(without_text_mark(column.cells[position]));
      if (column.role == Role::weight) row.sampling_weight = weight_in(column.cells[position], row.at, log);
      if (column.role == Role::slot_name) row.slot = column.cells[position];
    }
    if (row.id.empty()) log.refuse(row.at, "the row has no id. Add it, or delete the row if it is a total");
    if (const auto found = slots_.find(folded(row.slot)); found != slots_.end()) row.slot = found->second.name;
    return row;
  }

  LabelColumn labels_in(const TableColumn& column) const {
    LabelColumn labels{.title = "column " + column.shown};
    if (column.role == Role::value) labels.claim = Claim::value;
    if (column.role == Role::verdict) labels.claim = Claim::verdict;
    if (column.role == Role::whole) labels.claim = Claim::whole;
    if (column.slot != nullptr) labels.slot = column.slot->name;
    const std::string heading = folded(column.heading);
    const std::string slot = folded(labels.slot);
    labels.may_be_heard = heading == "text" || heading == "transcript" || heading == "transcription" ||
                          heading == slot || heading == slot + "value" || heading == "slots" + slot;
    for (std::size_t row = 0; row < column.cells.size(); ++row) {
      if (!is_blank(column.cells[row])) labels.cells.push_back({row, read_cell(column, row)});
      if (is_unsure(column.cells[row])) labels.unsure_rows.push_back(row);
    }
    return labels;
  }

  const std::string& path_;
  LoggedSlots slots_;
  TableReader reader_;
  std::vector<TableColumn> columns_;
  std::vector<std::uint64_t> lines_;
  Arena arena_;
};

}  // namespace

bool looks_like_table(const std::string& path, std::string_view text, const LabelledLog& log) {
  try {
    return ReferencesTable(path, text, log).has_labels();
  } catch (const Error&) {
    return false;
  }
}

void list_table_rows(const std::string& path, std::string_view text, NamedResults& named) {
  try {
    TableReader reader(path, wanted_columns(), text);
    const std::vector<TableColumn> columns = name_columns(reader.header(), {});
    const auto name_in = [&](Role role) {
      const auto column = std::ranges::find(columns, role, &TableColumn::role);
      return column == columns.end() ? "" : bare_number(without_text_mark(reader.cells()[column - columns.begin()]));
    };
    while (reader.next()) named.add_row(name_in(Role::id), name_in(Role::session));
  } catch (const Error&) {
    // It is no table, or joining will name its fault.
    return;
  }
}

void join_table(const std::string& path, std::string_view text, const Engine& engine, LabelledLog& log) {
  ReferencesTable table(path, text, log);
  if (!table.has_labels()) {
    throw Error(
        fmt::format("{}: it needs a column named \"transcript\", \"value\" or \"correct\", or one named after a slot "
                    "of the log or of --config",
                    path));
  }
  Sheet sheet = table.read(log, may_hold_secrets(engine, log));
  table.note_ignored_columns(log.notes);
  join_sheet(std::move(sheet), "row", engine, log);
}

}  // namespace credence

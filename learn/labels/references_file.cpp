#include "learn/labels/references_file.hpp"

#include <algorithm>
#include <vector>

#include "core/base/error.hpp"
#include "core/base/files.hpp"
#include "core/base/text.hpp"
#include "core/base/utf8.hpp"
#include "core/formats/log_file.hpp"
#include "learn/labels/joining.hpp"

namespace credence {
namespace {

/// Text that was pasted from a page or a document has no-break spaces.
std::string with_plain_spaces(std::string_view text) {
  std::string plain(text);
  for (std::size_t at = plain.find("\u00A0"); at != std::string::npos; at = plain.find("\u00A0", at)) {
    plain[at] = plain[at + 1] = ' ';
  }
  return plain;
}

std::vector<NumberedLine> split_lines(const std::string& path, std::string_view text) {
  std::vector<NumberedLine> lines;
  for (std::uint64_t number = 1; !text.empty(); ++number) {
    const std::size_t end = std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; }) - text.begin();
    std::string_view line = text.substr(0, end);
    text.remove_prefix(std::min(text.size(), end + (text.substr(end).starts_with("\r\n") ? 2 : 1)));
    if (!is_plain_text(line)) {
      refuse_line(path, number, "this is not UTF-8 text; save the file as UTF-8");
    }
    if (line.starts_with(kByteOrderMark)) line.remove_prefix(kByteOrderMark.size());
    if (!trimmed(line).empty()) lines.push_back({trimmed(line), number});
  }
  return lines;
}

/// Each line is an id and what was said.
void join_kaldi_text(const std::string& path, std::span<const NumberedLine> lines, const Engine& engine,
                     LabelledLog& log) {
  Sheet sheet{.columns = {{.title = "the transcript"}}};
  for (auto [text, number] : lines) {
    const std::string_view id = take_word(text);
    if (id.find_first_of(",;{") != std::string_view::npos) {
      refuse_line(path, number,
                  "an id and its transcript were expected; a table needs a header row with a column named \"id\", and "
                  "label lines in JSON go among the logs");
    }
    sheet.columns.front().cells.push_back({sheet.rows.size(), Value::of_string(text)});
    sheet.rows.push_back({id, in_last_file(log, number)});
  }
  join_sheet(std::move(sheet), "transcript", engine, log);
}

bool has_extension(std::string_view path, std::string_view extension) {
  return equal_ignoring_case(path.substr(path.size() - std::min(path.size(), extension.size())), extension);
}

void check_first_bytes(const std::string& path, std::string_view bytes) {
  if (bytes.starts_with("PK\3\4") || has_extension(path, ".xlsx") || has_extension(path, ".xls") ||
      has_extension(path, ".ods")) {
    throw Error(path + ": a workbook cannot be read; save the sheet as \"CSV UTF-8\"");
  }
  if (bytes.find('\0') != std::string_view::npos) {
    throw Error(path + ": this is not UTF-8 text; save a table as \"CSV UTF-8\", and other files as UTF-8");
  }
  if (trimmed(bytes).starts_with("{\"")) throw Error(path + ": this is JSON; label lines in JSON go among the logs");
}

}  // namespace

std::string read_references_file(const std::string& path) {
  constexpr std::size_t kMaxBytes = std::size_t{1} << 30;
  LogFile file(path);
  std::string text;
  for (std::string_view bytes = file.read(); !bytes.empty(); bytes = file.read()) {
    if (std::max(file.size(), text.size() + bytes.size()) > kMaxBytes) {
      throw Error(ErrorKind::file, path + ": it is larger than the limit of 1 GiB for a references file");
    }
    if (text.empty()) check_first_bytes(path, bytes);
    text += bytes;
  }
  return text;
}

std::string_view take_word(std::string_view& text) {
  const std::string_view word = text.substr(0, std::ranges::find_if(text, is_space) - text.begin());
  text = trimmed(text.substr(word.size()));
  return word;
}

void list_rows(const std::string& path, std::string_view text, NamedResults& named) {
  list_table_rows(path, text, named);
  if (has_extension(path, ".csv") || has_extension(path, ".tsv")) return;
  // Kaldi's text and STM both open a line with its name.
  const std::string plain = with_plain_spaces(text);
  for (NumberedLine line : split_lines(path, plain)) named.add_row(take_word(line.text));
}

void join_references_file(const std::string& path, std::string_view text, const Engine& engine, LabelledLog& log) {
  if (trimmed(text).empty()) throw Error(path + ": the file is empty");
  log.files.push_back(path);
  if (has_extension(path, ".csv") || has_extension(path, ".tsv") || looks_like_table(path, text, log)) {
    return join_table(path, text, engine, log);
  }
  const std::string plain = with_plain_spaces(text);
  const std::vector<NumberedLine> lines = split_lines(path, plain);
  if (has_extension(path, ".stm") || looks_like_stm(lines)) return join_stm(path, lines, engine, log);
  join_kaldi_text(path, lines, engine, log);
}

}  // namespace credence

#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "learn/labels/labelled_log.hpp"
#include "learn/labels/named_results.hpp"

namespace credence {

/// The text of a plain or gzipped references file. Throws Error, before it reads the rest, if the size or the first
/// bytes show that it is none.
std::string read_references_file(const std::string& path);

/// Labels the log from `text`, the content of the file at `path`: a table, Kaldi `text` or STM, as docs/labels.md
/// describes them. Throws Error naming the file, the line and the cause.
void join_references_file(const std::string& path, std::string_view text, const Engine& engine, LabelledLog& log);

/// Adds the id of each row of such a file to `named`, before the log's slots are known. Throws Error.
void list_rows(const std::string& path, std::string_view text, NamedResults& named);

// The formats. Each takes the file to be the last of `log.files`.

/// A line that is not empty, and its number from 1.
struct NumberedLine {
  std::string_view text;
  std::uint64_t number = 0;
};

inline FileLine in_last_file(const LabelledLog& log, std::uint64_t line) {
  return {static_cast<std::uint32_t>(log.files.size() - 1), line};
}

/// Removes and returns the first word of `text`.
std::string_view take_word(std::string_view& text);

bool looks_like_table(const std::string& path, std::string_view text, const LabelledLog& log);
void list_table_rows(const std::string& path, std::string_view text, NamedResults& named);
void join_table(const std::string& path, std::string_view text, const Engine& engine, LabelledLog& log);

bool looks_like_stm(std::span<const NumberedLine> lines);
void join_stm(const std::string& path, std::span<const NumberedLine> lines, const Engine& engine, LabelledLog& log);

}  // namespace credence

#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include "core/reference/reference.hpp"
#include "learn/labels/sheet.hpp"

// Puts the labels that stand apart from their results on those results. What matches nothing is noted in the log, and
// every Error names the label's file and line.

namespace credence {

struct LabelLine {
  std::string_view id;
  Reference reference;
  FileLine at;
  /// How many examples were read before it.
  std::size_t results_before = 0;
};

void join_label_lines(std::span<const LabelLine> lines, const Engine& engine, LabelledLog& log);

/// Finds each row's result, checks the sheet, and applies it. `kind` is what the notes call a row.
void join_sheet(Sheet sheet, std::string_view kind, const Engine& engine, LabelledLog& log);

/// Applies the reference, and adds its transcript and values to the example's own, for people to read.
void attach_reference(const Reference& reference, FileLine at, const SlotFinder& finder, Example& example);

/// The first few different items: `a, b and more`.
std::string short_list(std::span<const std::string> items);

/// The first few different names, quoted: `"a", "b" and more`.
std::string first_few(std::span<const std::string_view> names);

/// Whether a slot is sensitive, or the log is masked. Any cell of a label may then be a secret, since columns get
/// swapped and misnamed, so messages give its place and not its text.
bool may_hold_secrets(const Engine& engine, const LabelledLog& log);

/// A cell that a note tells of.
struct Mention {
  std::string_view text;
  FileLine at;
};

/// The first few texts, or if they are secret, their places: `lines 2, 3 and more of a.csv`.
std::string first_few(std::span<const Mention> mentions, bool are_secret, const LabelledLog& log);

/// Notes the ids that matched no result, of the `total` that were tried.
void note_unmatched(std::string_view kind, std::span<const Mention> ids, std::size_t total, const Engine& engine,
                    LabelledLog& log);

}  // namespace credence

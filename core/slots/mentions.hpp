#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "core/language/language.hpp"

namespace credence {

/// A number, a time or a day in an answer, with the words that say what it stands for. The fields are word positions.
struct Mention {
  enum class Form : std::uint8_t { number, money, clock, day };

  Form form = Form::number;
  /// Its label may lead up to it, as in "my zip is", or follow it, as "adults" does.
  std::size_t label_first = 0;
  std::size_t first = 0;
  std::size_t end = 0;
  std::size_t label_end = 0;
  /// It is brought in as a code, as by "ending in".
  bool is_code = false;

  bool is_amount() const { return form == Form::number || form == Form::money; }
  bool has_label_before() const { return label_first < first; }
  bool has_label_after() const { return label_end > end; }
};

/// Finds the mentions in an answer, without reading their values. Constant, so any thread may use it.
class MentionFinder {
 public:
  using Words = std::span<const std::string_view>;

  /// An answer with more is not taken apart, which keeps the work linear in its words.
  static constexpr std::size_t kMostMentions = 32;

  explicit MentionFinder(const Language& language);

  void find(Words words, std::vector<Mention>& mentions) const;

 private:
  enum class Part : std::uint8_t { none, number, money, clock, ordinal, month, weekday, relative_day, date };

  const grammar::Meaning& meaning_at(Words words, std::size_t at) const;
  Part part_at(Words words, std::size_t at) const;
  bool is_link(Words words, std::size_t at) const;
  bool is_label(Words words, std::size_t at) const;
  /// These extend a mention that has only its `first`. False if the words there are no such mention.
  bool read_day(Words words, Mention& mention) const;
  bool read_number(Words words, Mention& mention) const;
  void add_labels(Words words, Mention& mention) const;

  const Language& language_;
  std::unordered_set<std::uint64_t> links_;
  std::unordered_set<std::uint64_t> code_links_;
};

}  // namespace credence

#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "core/result/result.hpp"
#include "core/tap/allow_list.hpp"

namespace credence {

/// Takes from a training log the members of `context` and `features` that a tap would not log, so that no model holds
/// or needs them. Give every result to `count`, and then every result to `remove_from`.
class WithheldFields {
 public:
  explicit WithheldFields(const MaskingPolicy& policy) : allowed_(policy) {}

  void count(const Result& result);
  void remove_from(Result& result);

  /// The keys whose numbers would be learned if `harmless-words` listed them.
  std::vector<std::string_view> unlisted_keys() const;
  /// The keys under which some text has been removed.
  std::vector<std::string_view> text_keys() const { return {text_keys_.begin(), text_keys_.end()}; }

 private:
  struct Tally {
    std::size_t fractions = 0;
    std::size_t withheld = 0;

    /// The log keeps only the 0 and the 1 of a count, and a model that learned from those would misjudge the rest.
    bool is_lost() const { return withheld > fractions; }
  };

  /// Whether only its key stands between a number and the log.
  bool is_unlisted(const Field& field) const;
  Tally& tally_of(std::string_view key);
  void note_text(const Field& field);

  AllowList allowed_;
  std::map<std::string, Tally, std::less<>> tallies_;
  std::set<std::string, std::less<>> text_keys_;
};

}  // namespace credence

#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "core/reference/reference.hpp"
#include "learn/labels/example.hpp"
#include "learn/labels/named_results.hpp"

namespace credence {

/// What the copies of a result share. None without an id or scores, since two callers may then look alike.
std::optional<std::uint64_t> repeat_key(const Result& result);

/// About how much memory a result takes, in words. A short answer takes 20.
inline std::size_t size_in_words(const Result& result) {
  return 10 + result.words.size() + result.alternatives.size() + result.slots.size();
}

/// Whether the log says that the dialog asked the caller about the result, or about one of its slots.
bool was_confirmed(const Result& result);

/// A first look at all the results of a large log, which tells which of them the labels need. It takes about 70 bytes
/// for each.
class LogSurvey {
 public:
  struct Entry {
    /// The hashes of its id and of that id's pseudonym, and its `repeat_key`. Each is 0 if there is none.
    std::uint64_t id = 0;
    std::uint64_t masked_id = 0;
    std::uint64_t key = 0;
    /// Its place in `sessions()`.
    std::uint32_t session = 0;
    /// The position of the session's result before it, or its own.
    std::uint32_t previous = 0;
    /// A random number from 0 to 1. Neighbouring turns of a call share it, so that calls are sampled whole.
    float lot = 0;
    std::uint16_t size = 0;
    /// A hash of the label lines that only say that it was not asked about; 0 if there are none.
    std::uint8_t not_asked = 0;
    /// It has a label or may get one, or the model recognizes the log by it.
    bool is_needed : 1 = false;
    bool is_copy : 1 = false;
    bool is_check : 1 = false;
    bool is_confirmed : 1 = false;
    bool has_namesake : 1 = false;
  };

  struct Session : SessionFacts {
    std::uint32_t last = 0;
    float lot = 0;
  };

  explicit LogSurvey(NamedResults named) : named_(std::move(named)) {}

  /// Takes the next final spoken result, or check. Throws Error past four billion.
  void add_result(const Result& result);
  /// Takes a label line that follows that many results.
  void add_label(std::string_view id, const Reference& reference, std::size_t results_before);
  /// Finds the copies and the results that the labels are about.
  void finish();
  /// Finds the results whose id is repeated within their session.
  void find_namesakes();

  const std::deque<Entry>& entries() const { return entries_; }
  /// The first stands for the results without a session.
  const std::vector<Session>& sessions() const { return sessions_; }
  /// If that label line, counted from 0, matters only when its result is held: that result's position.
  std::optional<std::uint32_t> not_asked_result(std::size_t label) const;
  /// Whether any label is a caller's answer.
  bool has_answers() const { return has_answers_; }
  /// A session that names no caller counts as one.
  std::size_t count_callers() const;

 private:
  struct LabelPlace {
    std::uint64_t id;
    /// The same as `id`, unless that may be a check's.
    std::uint64_t turn_id;
    std::uint64_t masked_id;
    std::size_t results_before;
    /// As in `Entry`. `finish` clears it unless the line is about one earlier result, which is then `result`.
    std::uint8_t not_asked;
    std::uint32_t result = 0;
  };

  /// Calls `visit` with the rising positions of each group of entries that share a key other than 0.
  template <class Key, class Visit>
  void for_each_group(Key&& key_of, Visit&& visit);
  std::uint64_t masked_hash(std::string_view id);
  void need_labelled();
  void need_checked_turns();

  NamedResults named_;
  Arena pseudonyms_;
  std::deque<Entry> entries_;
  std::vector<Session> sessions_{1};
  std::unordered_map<std::uint64_t, std::uint32_t> session_places_;
  std::vector<std::uint64_t> callers_;
  std::vector<LabelPlace> labels_;
  bool has_answers_ = false;
  /// The positions of the results with the lowest fingerprints.
  std::map<std::uint32_t, std::size_t> lowest_prints_;
};

}  // namespace credence

#pragma once

#include <cstddef>
#include <cstdint>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "learn/labels/labelled_log.hpp"

namespace credence {

/// An id without what spreadsheets and people change: letter case, a number's leading zeros, and the folder and
/// extension in "calls/17.wav".
std::string loose_id(std::string_view id);

/// The folders in "Mon\calls/17.wav", in lower case.
std::vector<std::string> folders_of(std::string_view path);

/// Finds the results that a label's id means. Every kind of label is joined through it.
class ExampleFinder {
 public:
  /// `ids` are all the ids of one references file. The folders in them show which folders tell recordings apart.
  explicit ExampleFinder(LabelledLog& log, std::span<const std::string_view> ids = {});

  /// For a label line that follows `results_before` results: the last of those with the id, or else the last of all.
  /// Null if none has it.
  Example* before(std::string_view id, std::size_t results_before);

  /// For a row: the results with this very id, or else with it loosely, or else with it as their session.
  /// Of several with one id, a `session` picks its own.
  std::vector<Example*> named(std::string_view id, std::string_view session = {});

  /// For a recording: the results that have its name as their id or as their session, in the log's order.
  std::vector<Example*> recorded_in(std::string_view name);

 private:
  struct Entry {
    std::uint64_t hash;
    std::size_t position;
  };

  /// The examples by one of their keys. It is built on first use.
  struct Index {
    Value ResultHeader::*key;
    bool is_loose;
    bool is_within_session = false;
    /// By pseudonym, which an id that holds a secret has in a masked log and in a sample.
    bool is_masked = false;
    bool is_built = false;
    std::vector<Entry> entries;
  };

  std::span<const Entry> find(Index& index, std::string_view key, std::string_view session = {});
  std::vector<Example*> in_folder(std::span<const Entry> entries, std::string_view id) const;
  std::vector<std::string> own_folders(const Example& example) const;
  std::vector<std::string> telling(std::vector<std::string> folders) const;
  bool is_named_after_file(const Example& example) const;

  LabelledLog& log_;
  Index by_id_{&Result::id, false};
  Index by_masked_id_{.key = &Result::id, .is_loose = false, .is_masked = true};
  Index by_loose_id_{&Result::id, true};
  Index by_id_in_session_{&Result::id, true, true};
  Index by_session_{&Result::session, true};
  /// For each of the log's files.
  std::vector<std::vector<std::string>> file_folders_;
  /// The folder names that both the ids and the log use. Others, such as "audio" beside "json", tell nothing.
  std::set<std::string> telling_folders_;
};

}  // namespace credence

#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "core/base/hash.hpp"
#include "core/reference/labels.hpp"
#include "core/reference/reference.hpp"
#include "core/result/result.hpp"

namespace credence {

/// A line of one of `LabelledLog::files`.
struct FileLine {
  std::uint32_t file = 0;
  std::uint64_t line = 0;
};

/// Where a label was read.
struct Origin {
  FileLine at;
  /// Its row has both a verdict and the truth, which is how one says that it was checked.
  bool is_vouched = false;
};

/// What a large log says of a session, of which only some results may be held.
struct SessionFacts {
  /// The hash of the first `caller` that it names, or 0.
  std::uint64_t caller = 0;
  std::uint32_t results = 0;
};

/// The counts of a whole log that is too large to hold.
struct LogTotals {
  std::size_t results = 0;
  std::size_t sessions = 0;
  std::size_t callers = 0;
  /// The sum of the examples' counts. It differs from `results` only by the sampling error in the number of checks.
  std::size_t counted_results = 0;
};

/// How an example stands for the results of a large log that are not held. The defaults are for a log that is held
/// whole. See stratified_sample.hpp.
struct Representation {
  /// How many results it counts for. It is 1 for a result with a label.
  std::uint32_t count = 1;
  /// It is in a random sample of whole calls, for which labels play no part.
  bool is_drawn = true;
  /// The same for the larger sample that is drawn from confirmed results.
  bool is_drawn_if_confirmed = true;
  /// Another result of its session has its id. Only `LogSources::finds_namesakes` sets it.
  bool has_namesake = false;
  /// Its session said a secret in a result that is not held, so nobody knows which of its words may be quoted.
  bool lacks_secrets = false;
  SessionFacts session;
  /// The hashes of the names of the rare slots whose own samples it is in.
  std::vector<std::uint64_t> drawn_for_slots;

  /// Whether it is in a random sample of the results with that slot.
  bool is_drawn_for(std::string_view slot) const {
    return is_drawn || std::ranges::count(drawn_for_slots, hash_bytes(slot)) > 0;
  }
};

/// A final spoken result with its typed slots found, and its labels.
struct Example : Labels, Representation {
  /// Its views point into the log's `texts`.
  Result result;
  /// Where the result was read.
  FileLine read_at;
  /// Where the transcript and values in `result.reference` were read.
  FileLine labelled_at;
  /// For each slot's label, and then for the whole text's. Empty while all are from the result's own `reference`.
  std::vector<Origin> origins;
  /// Tells apart the sheets of `credence sample`. 0 if none lists it.
  std::uint32_t sample = 0;
  /// 1 / its chance of being drawn for that sheet.
  float sampling_weight = 1;
  /// The transcript and right values of `result.reference`, without its verdicts. It lasts as long as the log.
  Reference truth;
};

/// How many results the examples stand for.
inline std::size_t count_results(std::span<const Example> examples) {
  std::size_t count = 0;
  for (const Example& example : examples) count += example.count;
  return count;
}

}  // namespace credence

#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "core/result/result.hpp"

namespace credence {

/// A slot's value in an earlier turn of the call.
struct PastValue {
  /// `folded_hash` of the slot's name, or `kWholeText`.
  std::uint64_t slot = 0;
  std::uint64_t value_key = 0;

  enum class Status : std::uint8_t { offered, agreed, refused, in_alternative };
  Status status = Status::offered;
  /// Stands for the words that said it, which another spelling of the value shares; 0 if none did.
  std::uint64_t words_key = 0;
  MeaningKeys meaning_keys{};
};

/// Stands for the text of a result that has no slots.
inline constexpr std::uint64_t kWholeText = 0;

/// What a source may know of the call. It never holds anything from later than the result.
struct CallEvidence {
  /// The values of each earlier turn, the latest first.
  std::span<const std::span<const PastValue>> earlier_turns;
};

/// Writes named numbers or flags into a slot's `features`. A log line then stands alone and survives masking, and a
/// model learns from a new source with no new format. Sources are constant, and evidence_source.cpp lists them.
class EvidenceSource {
 public:
  virtual ~EvidenceSource() = default;

  /// The features that it may write. Each is optional: its absence has a meaning, and is no missing evidence.
  virtual std::span<const std::string_view> names() const = 0;

  /// Adds to `features` what it knows of a slot that has been found or checked. Nothing may reveal the value.
  virtual void describe(const Result& result, const Slot& slot, const CallEvidence& call,
                        std::vector<Field>& features) const = 0;
};

/// Runs every source on every slot. A slot keeps the features that it has, so a masked log trains as it was scored.
void add_evidence(Result& result, const CallEvidence& call);

/// Whether one of the sources writes this feature.
bool is_source_feature(std::string_view name);

}  // namespace credence

#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/labels/labelled_log.hpp"
#include "core/labels/reference.hpp"

namespace credence {

/// A reference that stands apart from its result: a label line, or a row of a references file.
struct DetachedReference {
  std::string_view id;
  Reference reference;
  std::string_view path;
  std::uint64_t line = 0;
  /// For a label line, how many examples were read before it.
  std::optional<std::size_t> results_before;
};

/// Applies each reference to the example with its id, and notes those that match none; `kind` is what the note calls
/// one. Where results share an id, a label line takes the last one before it, or else the last one of all.
/// Throws Error naming the reference's file and line, also for a row whose id several results share.
void join_references(std::span<const DetachedReference> references, std::string_view kind, const SlotFinder& finder,
                     LabelledLog& log);

/// "1 row" or "2 rows".
std::string counted(std::size_t count, std::string_view noun);

}  // namespace credence

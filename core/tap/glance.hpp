#pragma once

#include <string_view>
#include <vector>

namespace credence {

/// What the keys of a result's JSON give away, at a fraction of a parse's cost. A key counts at any depth, and values
/// are left as they are spelled, without their quotes.
struct Glance {
  std::string_view id;
  std::string_view session;
  std::vector<std::string_view> slot_names;
  /// The JSON from the reference to the end; empty without one.
  std::string_view from_reference;
  bool has_decision = false;
  bool has_original = false;
  bool has_error = false;
  bool is_partial = false;
  bool is_sensitive = false;
  bool is_one_line_object = false;

  /// Replaces everything, and keeps the memory.
  void take(std::string_view json);
};

}  // namespace credence

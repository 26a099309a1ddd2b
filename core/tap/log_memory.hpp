#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/result/result.hpp"

namespace credence {

/// What one tap has lately logged, as far as it takes to judge the labels that follow. Its size is bounded, and
/// whatever it forgets makes it mask more labels, never fewer.
class LogMemory {
 public:
  void note_clear(const Result& result);
  void note_masked(const Result& result);
  /// Whether a result with that id and that slot was logged, masked or not.
  bool had_slot(std::string_view id, std::string_view slot) const;
  /// Whether a result with that id, and that slot if one is named, was logged unmasked.
  bool was_clear(std::string_view id, std::string_view slot = {}) const;
  bool was_masked(std::string_view id) const;

  /// Keeps a result's JSON from before masking, so that a transcript can still be turned into verdicts.
  void keep(std::string_view id, std::string_view json);
  /// The latest with that id; empty if it is forgotten. Valid until the next `keep`.
  std::string_view kept(std::string_view id) const;

 private:
  struct Generation {
    struct Entry {
      std::uint64_t id = 0;
      std::size_t start = 0;
      std::size_t size = 0;
    };
    std::vector<Entry> entries;
    std::string bytes;
  };

  void note(std::uint64_t fact);
  bool knows(std::uint64_t fact) const;

  /// A ring of hashes. Every result adds to it and few lines ask, so it is built for adding.
  std::vector<std::uint64_t> facts_;
  std::size_t facts_noted_ = 0;
  Generation newer_;
  Generation older_;
};

}  // namespace credence

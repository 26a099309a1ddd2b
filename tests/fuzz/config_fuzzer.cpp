#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "core/base/error.hpp"
#include "core/config/config.hpp"

namespace {

void check(const credence::Thresholds& thresholds) {
  const double accept = thresholds.accept.value_or(1);
  const bool is_sound = 0 <= thresholds.confirm && thresholds.confirm <= accept && accept <= 1 &&
                        thresholds.max_error > 0 && thresholds.max_error < 1;
  if (!is_sound) std::abort();
}

void check(const credence::DecisionRule& rule) {
  check(rule.thresholds);
  for (const credence::PromptThresholds& exception : rule.by_prompt) check(exception.thresholds);
}

}  // namespace

/// Any bytes give a configuration with sound thresholds, or an Error that names the file.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  try {
    const credence::Config config = credence::parse_config({reinterpret_cast<const char*>(bytes), size}, "fuzz.yaml");
    check(config.rule);
    for (const credence::SlotConfig& slot : config.slots) check(slot.rule);
  } catch (const credence::Error& error) {
    if (!std::string_view(error.what()).starts_with("fuzz.yaml:")) std::abort();
  }
  return 0;
}

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "core/base/text.hpp"
#include "core/config/config.hpp"
#include "core/slots/slot_finder.hpp"

namespace {

constexpr std::string_view kConfig = R"(
slots:
  zip: {type: digits, length: 5}
  card: {type: digits, luhn: true, sensitive: true, prompts: [pay]}
  amount: {type: number}
  day: {type: date}
  hour: {type: time}
  when: {type: datetime}
  answer: {type: yes-no}
  postcode: {type: code, pattern: [A9 9AA, AA9X 9AA]}
  booking: {type: code}
  surname: {type: spelling}
  phone: {type: phone}
  email: {type: email}
  menu: {type: phrases, values: {billing: [my bill, 請求書], support: [not working, Störung]}}
)";

}  // namespace

/// The first line is a result's words, and the rest an alternative. Whatever is found must point at words that
/// exist, and be its own canonical form.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  using namespace credence;
  static const Config config = parse_config(kConfig, "fuzz.yaml");
  static const SlotFinder finder(config.definitions());
  const std::string_view input(reinterpret_cast<const char*>(bytes), size);
  const std::string_view line = input.substr(0, input.find('\n'));

  Result result;
  for_each_word(line, [&](std::string_view word) { result.words.push_back({word}); });
  result.alternatives.push_back({input.substr(line.size())});
  if (size % 2 == 0) result.context.push_back({"now", Value::of_string("2028-02-28")});
  result.sensitive = finder.holds_sensitive_value(result);
  finder.add_slots(result);

  for (const Slot& slot : result.slots) {
    if (std::ranges::any_of(slot.words, [&](std::uint32_t word) { return word >= result.words.size(); })) std::abort();
    if (finder.canonical(slot.name, slot.value.text, result) != slot.value.text) std::abort();
  }
  for (const SlotConfig& slot : config.slots) finder.canonical(slot.name, line, result);
  return 0;
}

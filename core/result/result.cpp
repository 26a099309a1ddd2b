#include "core/result/result.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <string>

#include "core/base/error.hpp"
#include "core/base/text.hpp"

namespace credence {
namespace {

constexpr double kRounding = 0.01;
constexpr std::size_t kMaxKeptItems = 4096;

template <class T>
void empty(std::vector<T>& items) {
  items.clear();
  if (items.capacity() > kMaxKeptItems) items.shrink_to_fit();
}

template <class T>
void empty(List<T>& list) {
  empty(static_cast<std::vector<T>&>(list));
  list.declared = false;
}

}  // namespace

std::string_view name_of(Decision decision) {
  static constexpr std::array<std::string_view, 6> kNames{"", "no-input", "no-match", "reject", "confirm", "accept"};
  return kNames[static_cast<std::size_t>(decision)];
}

std::string_view name_of(Reason reason) {
  static constexpr std::array<std::string_view, 11> kNames{"",           "invalid",      "not-heard",      "denied",
                                                           "no-model",   "unknown-slot", "missing-scores", "ambiguous",
                                                           "unfamiliar", "uncertified",  "audit"};
  return kNames[static_cast<std::size_t>(reason)];
}

void Result::clear() {
  static_cast<ResultHeader&>(*this) = {};
  empty(words);
  empty(slots);
  empty(alternatives);
  empty(context);
  empty(features);
  empty(extra);
  arena.reset();
}

void Result::become_error(std::string_view cause, std::uint64_t at_line, Value record_id, Value record_session) {
  const std::string cause_copy(cause);
  const std::string id_copy(record_id.text);
  const std::string session_copy(record_session.text);
  clear();
  error = arena.keep(cause_copy);
  id = record_id;
  id.text = arena.keep(id_copy);
  session = record_session;
  session.text = arena.keep(session_copy);
  line = at_line;
  decision = Decision::reject;
}

void Result::fail(std::string_view cause, std::uint64_t at_line) {
  const bool was_sensitive = sensitive;
  become_error(cause, at_line, id, session);
  sensitive = was_sensitive;
}

bool Result::is_label() const {
  return id && !reference.empty() && !is_check() && !text && !confidence && !final && words.empty() && slots.empty() &&
         alternatives.empty() && context.empty() && decision == Decision::none;
}

bool Result::is_wordless() const { return words.empty() && trimmed(text.value_or("")).empty(); }

bool is_sensitive_mark(std::string_view name, std::string_view value) {
  return equal_ignoring_case(name, "sensitive") && !equal_ignoring_case(value, "false") && value != "0" &&
         value != "null";
}

void add_features(std::span<const Field> features, Slot& slot, Arena& arena) {
  if (features.empty()) return;
  const std::span<Field> all = arena.allocate<Field>(slot.features.size() + features.size());
  const auto is_new = [&](const Field& feature) { return !find_field(slot.features, feature.name); };
  const auto end = std::ranges::copy_if(features, std::ranges::copy(slot.features, all.begin()).out, is_new).out;
  slot.features = {all.begin(), end};
}

void check_score(double score, std::string_view what) {
  // The number is not quoted, since it may be a secret that was put there by mistake.
  if (score < -kRounding || score > 1 + kRounding) {
    throw Error(fmt::format("{} is {}, but a confidence from 0 to 1 was expected ({})", what,
                            score < 0 ? "negative" : "above 1",
                            score < 0 ? "is it a logarithm?" : "is it a percentage or a likelihood?"));
  }
}

}  // namespace credence

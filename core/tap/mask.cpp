#include "core/tap/mask.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <iterator>
#include <span>
#include <utility>

#include "core/base/hash.hpp"
#include "core/base/text.hpp"
#include "core/reference/reference.hpp"
#include "core/result/masks.hpp"
#include "core/tap/masked_reference.hpp"

namespace credence {
namespace {

/// As many as `for_each_word` visits, without a branch for each character.
std::size_t word_count(std::string_view text) {
  static constexpr auto kIsInWord = [] {
    std::array<std::uint8_t, 256> table{};
    for (std::size_t c = 0; c < table.size(); ++c) table[c] = is_space(static_cast<char>(c)) ? 0 : 1;
    return table;
  }();
  std::size_t edges = 0;
  std::size_t previous = 0;
#pragma GCC unroll 4
  for (const unsigned char c : text) edges += std::exchange(previous, kIsInWord[c]) ^ kIsInWord[c];
  return (edges + 1) / 2;
}

std::string_view masked_words(std::string_view text, Arena& arena) {
  const std::size_t words = word_count(text);
  const std::size_t size = words == 0 ? 0 : 2 * words - 1;
  if (size <= kMasks.size()) return {kMasks.data(), size};
  const std::span<char> masked = arena.allocate<char>(size);
  for (std::size_t i = 0; i < size; ++i) masked[i] = kMasks[i % 2];
  return {masked.data(), size};
}

double with_digits(double number, int digits) {
  const double places = digits - 1 - std::floor(std::log10(std::abs(number)));
  const double unit = std::pow(10, std::abs(places));
  if (!std::isfinite(unit)) return 0;
  return places > 0 ? std::round(number * unit) / unit : std::round(number / unit) * unit;
}

/// A hash as letters, with four bits in each.
Value spelled_hash(const Value& real, std::size_t letters, Arena& arena) {
  constexpr std::string_view kPrefix = "anon-";
  constexpr std::string_view kLetters = "bcdfghjkmnpqrstv";
  if (!real || (real.text.size() == kPrefix.size() + letters && real.text.starts_with(kPrefix) &&
                real.text.find_first_not_of(kLetters, kPrefix.size()) == std::string_view::npos))
    return real;
  const std::span<char> name = arena.allocate<char>(kPrefix.size() + letters);
  std::uint64_t bits = hash_bytes(real.text);
  for (auto at = std::ranges::copy(kPrefix, name.begin()).out; at != name.end(); ++at, bits /= kLetters.size()) {
    *at = kLetters[bits % kLetters.size()];
  }
  return Value::of_string({name.data(), name.size()});
}

bool is_checksum(std::string_view model) {
  constexpr std::size_t kSize = 16;
  return model.size() == kSize &&
         std::ranges::all_of(model, [](char c) { return is_digit(c) || (c >= 'a' && c <= 'f'); }) &&
         !std::ranges::all_of(model, is_digit);
}

/// As "2027-04-08" and "2027-04-08T09:15:00+02:00".
bool is_time_stamp(std::string_view text) {
  constexpr std::string_view kShape = "2000-00-00T00:00:00";
  constexpr std::size_t kDateSize = 10;
  constexpr std::size_t kLongest = 32;
  if (text.size() < kDateSize || text.size() > kLongest || !text.starts_with("20")) return false;
  for (std::size_t i = 0; i < std::min(text.size(), kShape.size()); ++i) {
    if (is_digit(text[i]) != is_digit(kShape[i])) return false;
  }
  return text.find_first_not_of("0123456789-:+.TZ ") == std::string_view::npos;
}

/// It must not look at the reference: a model would learn that a readable answer is a right one.
bool hides_answer(const Result& result, const AllowList& allowed) {
  return result.sensitive || !allowed.allows_answer(result);
}

bool is_plain_turn(const Number& turn) { return std::abs(turn.value_or(0)) < 1000; }

/// Missing if it is left out.
Value shown_feature(const Field& feature, const AllowList& allowed, bool hides_words) {
  if (feature.value.kind == Value::Kind::number) return shown_number(feature, allowed);
  const bool has_words = feature.value.kind != Value::Kind::flag && !is_null(feature.value);
  return (has_words ? !hides_words && allowed.allows_member(feature) : allowed.allows_key(feature)) ? feature.value
                                                                                                    : Value();
}

/// Copies what is allowed of one result.
class Masker {
 public:
  Masker(const Result& result, const AllowList& allowed, Result& shown)
      : result_(result), allowed_(allowed), shown_(shown), hides_(hides_answer(result, allowed)) {}

  void copy() {
    copy_header();
    copy_list(result_.words, shown_.words);
    copy_list(result_.slots, shown_.slots);
    copy_list(result_.alternatives, shown_.alternatives);
    copy_context();
    shown_.features.declared = result_.features.declared;
    std::ranges::copy(shown_features(result_.features), std::back_inserter(shown_.features));
    std::ranges::copy(shown_members(result_.extra), std::back_inserter(shown_.extra));
    if (result_.reference.empty()) return;
    if (hides_) {
      shown_.reference = verdicts_of(result_.reference, &result_, allowed_, shown_.arena);
    } else {
      shown_.reference = allows_reference(result_.reference, result_, allowed_, shown_.arena)
                             ? result_.reference
                             : reduced_reference(result_.reference, result_, allowed_, shown_.arena);
    }
  }

 private:
  template <class T>
  void copy_list(const List<T>& from, List<T>& to) const {
    to.declared = from.declared;
    for (const T& item : from) add_shown(item, to);
  }

  void copy_header() {
    static_cast<Judgement&>(shown_) = result_;
    const Identifiers names = shown_identifiers(result_, allowed_, shown_.arena);
    shown_.id = names.id;
    shown_.session = names.session;
    shown_.caller = names.caller;
    shown_.checked = shown_id(result_.checked, allowed_.policy(), shown_.arena);
    if (result_.is_check())
      shown_.check = {shown_name(result_.check.name), hides_ ? Value::of_string(kMask) : result_.check.value};
    if (is_plain_turn(result_.turn)) shown_.turn = result_.turn;
    shown_.recognizer = shown_name(result_.recognizer);
    shown_.mode = shown_name(result_.mode);
    shown_.final = result_.final;
    shown_.confidence = result_.confidence;
    if (is_checksum(result_.model)) shown_.model = result_.model;
    if (result_.text) shown_.text = hides_ ? masked_words(*result_.text, shown_.arena) : *result_.text;
    shown_.masked = hides_ || result_.masked;
    shown_.sensitive = hides_;
    // Only so that the writer knows which text needs no escapes.
    shown_.source = result_.source;
  }

  void copy_context() {
    shown_.context.declared = result_.context.declared;
    for (const Field& member : result_.context) {
      if ((!hides_ || member.name == "prompt") && allows_in_context(member, allowed_)) shown_.context.push_back(member);
    }
  }

  void add_shown(const Word& word, List<Word>& words) const {
    words.push_back({.text = hides_ ? kMask : word.text,
                     .confidence = word.confidence,
                     .start = word.start,
                     .end = word.end,
                     .calibrated = word.calibrated,
                     .extra = shown_members(word.extra)});
  }

  void add_shown(const Alternative& other, List<Alternative>& alternatives) const {
    alternatives.push_back({shown_alternative(other.text), other.confidence, shown_members(other.extra)});
  }

  void add_shown(const Slot& slot, List<Slot>& slots) const {
    Slot& shown = slots.emplace_back();
    static_cast<Judgement&>(shown) = slot;
    shown.name = shown_name(slot.name);
    shown.value = hides_ && slot.value ? Value::of_string(kMask) : slot.value;
    if (!hides_ && slot.runner_up && allowed_.allows_value(slot.name, slot.runner_up, result_))
      shown.runner_up = slot.runner_up;
    shown.confidence = slot.confidence;
    shown.words = slot.words;
    shown.features = shown_features(slot.features);
    shown.extra = shown_members(slot.extra);
    shown.ambiguous = slot.ambiguous;
    shown.threshold = slot.threshold;
  }

  /// A model asks only where an alternative differs from the best words, which masking single words leaves the same.
  std::string_view shown_alternative(std::string_view text) const {
    if (hides_) return masked_words(text, shown_.arena);
    if (allowed_.allows_rewording(text, result_)) return text;
    const std::span<char> kept = shown_.arena.allocate<char>(text.size() + 1);
    auto end = kept.begin();
    const bool keeps_others = !allowed_.reveals_name(text, result_);
    for_each_word(text, [&](std::string_view word) {
      const bool is_heard = std::ranges::find(result_.words, word, &Word::text) != result_.words.end();
      end =
          std::ranges::copy(is_heard || (keeps_others && allowed_.allows_rewording(word, result_)) ? word : kMask, end)
              .out;
      *end++ = ' ';
    });
    return trimmed({kept.begin(), end});
  }

  std::string_view shown_name(std::string_view name) const {
    return name.empty() || allowed_.allows_name(name) ? name : kMask;
  }

  /// `show` gives the value to keep, or none.
  template <class Show>
  std::span<const Field> shown_fields(std::span<const Field> fields, Show&& show) const {
    if (fields.empty()) return fields;
    const std::span<Field> kept = shown_.arena.allocate<Field>(fields.size());
    std::size_t count = 0;
    for (const Field& field : fields) {
      if (const Value value = show(field)) kept[count++] = {field.name, value};
    }
    return kept.first(count);
  }

  std::span<const Field> shown_members(std::span<const Field> members) const {
    if (hides_) return {};
    return shown_fields(members,
                        [&](const Field& member) { return allowed_.allows_member(member) ? member.value : Value(); });
  }

  std::span<const Field> shown_features(std::span<const Field> features) const {
    return shown_fields(features, [&](const Field& feature) { return shown_feature(feature, allowed_, hides_); });
  }

  const Result& result_;
  const AllowList& allowed_;
  Result& shown_;
  const bool hides_;
};

}  // namespace

void mask(const Result& record, const AllowList& allowed, Result& shown) {
  shown.clear();
  if (!record.is_error() && !record.is_label()) return Masker(record, allowed, shown).copy();
  const Value id = shown_id(record.id, allowed.policy(), shown.arena);
  if (record.is_error()) {
    shown.become_error("the cause is masked, since it might quote a sensitive value", record.line, id);
  } else {
    shown.id = id;
    shown.reference = verdicts_of(record.reference, nullptr, allowed, shown.arena);
    shown.masked = true;
  }
}

bool needs_no_masking(const Result& result, const AllowList& allowed, Arena& arena) {
  const auto has_plain_extra = [&](const auto& item) {
    return std::ranges::all_of(item.extra, [&](const Field& member) { return allowed.allows_member(member); });
  };
  const auto is_plain_feature = [&](const Field& feature) {
    const Value shown = shown_feature(feature, allowed, false);
    return shown.kind == feature.value.kind && shown.text == feature.value.text && shown.number == feature.value.number;
  };
  const auto is_plain_slot = [&](const Slot& slot) {
    return (!slot.runner_up || allowed.allows_value(slot.name, slot.runner_up, result)) && has_plain_extra(slot) &&
           std::ranges::all_of(slot.features, is_plain_feature);
  };
  const auto is_plain_alternative = [&](const Alternative& other) {
    return allowed.allows_rewording(other.text, result) && has_plain_extra(other);
  };
  const auto is_plain_name = [&](std::string_view name) { return name.empty() || allowed.allows_name(name); };
  const bool is_cleared = allowed.policy().has_cleared(result) && !allowed.has_secret_words();
  return !result.is_check() && !result.checked && result.original.format.empty() && result.original.document.empty() &&
         (is_cleared || !hides_answer(result, allowed)) && is_plain_turn(result.turn) &&
         is_plain_name(result.recognizer) && is_plain_name(result.mode) &&
         (result.model.empty() || is_checksum(result.model)) && has_plain_extra(result) &&
         std::ranges::all_of(result.alternatives, is_plain_alternative) &&
         std::ranges::all_of(result.words, has_plain_extra) && std::ranges::all_of(result.slots, is_plain_slot) &&
         std::ranges::all_of(result.context, [&](const Field& member) { return allows_in_context(member, allowed); }) &&
         std::ranges::all_of(result.features, is_plain_feature) &&
         (result.reference.empty() || allows_reference(result.reference, result, allowed, arena));
}

Identifiers shown_identifiers(const Result& result, const AllowList& allowed, Arena& arena) {
  return {.id = shown_id(result.id, allowed.policy(), arena),
          .session = allowed.is_secret_session(result.session.text) ? pseudonym(result.session, arena) : result.session,
          .caller = pseudonym(result.caller, arena)};
}

bool allows_in_context(const Field& member, const AllowList& allowed) {
  if (member.name == "prompt") return member.value.kind != Value::Kind::json && allowed.allows_name(member.value.text);
  return member.name == "now" ? is_time_stamp(member.value.text) : allowed.allows_member(member);
}

Value shown_number(const Field& feature, const AllowList& allowed) {
  constexpr double kMaxMeasurement = 1e8;
  const double number = feature.value.number;
  if (!(std::abs(number) < kMaxMeasurement) || !allowed.allows_key(feature)) return {};
  // Even a measurement's key may be given a PIN. Two digits are enough to learn from.
  if (allowed.allows_number_under(feature.name))
    return is_small(number) ? feature.value : Value::of_number(with_digits(number, 2));
  if (number == 0 || number == 1) return feature.value;
  // Under any other key, a whole number may be a piece of a secret, and a fraction is taken for a measurement.
  const double rough = with_digits(number, 3);
  if (rough == std::round(rough) && rough != 0 && rough != 1) return Value::of_json("null");
  return rough == number ? feature.value : Value::of_number(rough);
}

/// Twenty bits tell callers apart well enough to group by, need no key to be shared among servers, and fit so many
/// phone numbers that trying them all names nobody.
Value pseudonym(const Value& real, Arena& arena) { return spelled_hash(real, 5, arena); }

Value id_pseudonym(const Value& real, Arena& arena) { return spelled_hash(real, 10, arena); }

Value shown_id(const Value& id, const MaskingPolicy& policy, Arena& arena) {
  return policy.is_secret_identifier(id.text) ? id_pseudonym(id, arena) : id;
}

}  // namespace credence

#include "core/tap/redactor.hpp"

#include <algorithm>
#include <string>

#include "core/base/error.hpp"
#include "core/result/json.hpp"
#include "core/slots/value_hash.hpp"
#include "core/tap/mask.hpp"
#include "core/tap/masked_reference.hpp"

namespace credence {
namespace {

constexpr std::size_t kMaxKeptBytes = 1 << 16;

/// Makes `copy` a result that can be changed by itself, and whose views point into `original`.
void borrow(const Result& original, Result& copy) {
  copy.clear();
  static_cast<ResultFields&>(copy) = original;
}

/// Valid until this thread's next call.
std::string_view as_line(const Result& record) {
  thread_local std::string line;
  if (line.size() > kMaxKeptBytes) std::string().swap(line);
  line.clear();
  write_result(record, line);
  return line;
}

/// Appends what a result's line begins with.
void write_opening(const Identifiers& names, std::string& line) {
  Result opening;
  opening.id = names.id;
  opening.session = names.session;
  opening.caller = names.caller;
  write_result(opening, line);
  line.pop_back();
}

/// The result's `written` line with other identifiers. Valid until this thread's next call.
std::string_view with_identifiers(const Result& result, std::string_view written, const Identifiers& shown) {
  const auto is_same = [](const Value& a, const Value& b) { return a.text.data() == b.text.data(); };
  if (is_same(shown.id, result.id) && is_same(shown.session, result.session) && is_same(shown.caller, result.caller))
    return written;
  thread_local std::string line;
  if (line.size() > kMaxKeptBytes) std::string().swap(line);
  line.clear();
  write_opening({result.id, result.session, result.caller}, line);
  written.remove_prefix(line.size());
  line.clear();
  write_opening(shown, line);
  return line.append(written);
}

/// Does for a tap before the calibrator what the engine would have done, since a masked log has no words to do it on.
void find_and_mark(Result& result, const MaskingPolicy& policy) {
  try {
    if (result.decision == Decision::none && !result.masked) policy.finder()->add_slots(result);
    policy.mark(result);
  } catch (const Error&) {
    result.sensitive = true;
  }
}

/// Whether `mark` would find a secret that the allow-list alone lets through. That never lets a number through.
bool needs_marking(const Result& result, const MaskingPolicy& policy) {
  if (result.sensitive || policy.has_cleared(result)) return false;
  const AllowList allowed(policy);
  return allowed.is_about_secret(result) || (!policy.typed_secrets_are_numbers() && allowed.spells_secret(result));
}

/// What a yes to a value says of the result, for a line that cannot show the value. If the two cannot be compared, it
/// gives no label.
Answer answer_of_yes(const Feedback& yes, const Result& result, const MaskingPolicy& policy) {
  const auto slot = std::ranges::find(result.slots, yes.slot, &Slot::name);
  if (slot == result.slots.end() || result.masked) return Answer::not_asked;
  const auto key_of = [&](std::string_view value) {
    return policy.finder() != nullptr ? policy.finder()->value_key(yes.slot, value, result) : value_hash(value);
  };
  return key_of(slot->value.text) == key_of(yes.value) ? Answer::yes : Answer::corrected;
}

}  // namespace

Redactor::Line Redactor::fit_for_log(const Result& record, const MaskingPolicy& given, std::string_view written) {
  const std::scoped_lock lock(mutex_);
  return as_followed(fit_record(record, rules_for(given), written));
}

Redactor::Line Redactor::fit_record(const Result& record, const MaskingPolicy& policy, std::string_view written) {
  thread_local Result shown;
  if (!is_in_doubt(record, policy)) {
    if (!record.is_error() && !record.is_label() && !record.is_partial()) memory_.note_clear(record);
    if (record.original.format.empty() && record.original.document.empty())
      return {written.empty() ? as_line(record) : written};
    borrow(record, shown);
    shown.original = {};
    return {as_line(shown)};
  }
  if (record.is_error()) {
    if (record.sensitive) secrets_.add(record, {});
    mask(record, AllowList(policy), shown);
    return {as_line(shown), true};
  }
  if (!record.is_label()) return mask_result(record, policy, written, shown);
  const std::string_view id = record.id.text;
  Result labelled = recall(id);
  labelled.sensitive |= !memory_.was_clear(id) || memory_.was_masked(id);
  return mask_label(record, labelled, policy);
}

bool Redactor::lacks_result_of(const Result& label, const MaskingPolicy& given) {
  const auto has = [&](std::string_view key) { return label.reference.find(key) != std::string_view::npos; };
  if (!has(R"("text")") && !has(R"("slots")")) return false;
  const std::scoped_lock lock(mutex_);
  const MaskingPolicy& policy = rules_for(given);
  return !masks_everything() && is_in_doubt(label, policy) && memory_.kept(label.id.text).empty() &&
         !memory_.was_masked(label.id.text);
}

Redactor::Line Redactor::fit_late_label(const Result& label, std::string_view logged, const MaskingPolicy& given) {
  Result labelled;
  if (!logged.empty()) parse_result(logged, labelled);
  const std::scoped_lock lock(mutex_);
  const MaskingPolicy& policy = rules_for(given);
  if (labelled.is_error() || labelled.id.text != label.id.text) labelled.clear();
  // The tap that logged it may have had other rules.
  if (labelled.id) policy.mark(labelled);
  // The secret words of its session may be forgotten too, so only verdicts are safe.
  labelled.sensitive |= policy.secrets_have_words();
  return as_followed(mask_label(label, labelled, policy));
}

bool Redactor::is_in_doubt(const Result& record, const MaskingPolicy& policy) {
  if (record.sensitive || policy.has_sensitive_slots() || masks_everything()) return true;
  // With no sensitive slot configured, a result that somebody marked puts only its own session in doubt.
  if (!record.is_error() && !record.is_label()) return secrets_.find(record, secret_words_);
  const std::string_view id = record.id.text;
  return has_secrets(policy) &&
         (record.is_error() || !memory_.was_clear(id) || memory_.was_masked(id) || !memory_.kept(id).empty());
}

Redactor::Line Redactor::mask_result(const Result& result, const MaskingPolicy& policy, std::string_view written,
                                     Result& shown) {
  // The calibrator, if there was one, may have had another configuration.
  const Result* judged = &result;
  if (masks_everything() ||
      (policy.has_sensitive_slots() && (result.decision == Decision::none || needs_marking(result, policy)))) {
    thread_local Result copy;
    borrow(result, copy);
    if (policy.finder() != nullptr) find_and_mark(copy, policy);
    copy.sensitive |= masks_everything();
    if (result.decision == Decision::none) written = {};
    judged = &copy;
  }
  secret_words_.clear();
  if (policy.secrets_have_words()) {
    if (judged->sensitive) list_secret_words(*judged, policy, secret_words_);
    if (!secret_words_.empty()) secrets_.add(result, secret_words_);
    if (!secrets_.find(result, secret_words_) && judged->sensitive) secrets_.add(result, {});
  }
  const AllowList allowed(policy, secret_words_);
  shown.arena.reset();
  const bool is_plain = needs_no_masking(*judged, allowed, shown.arena);
  if (!is_plain) mask(*judged, allowed, shown);
  const bool is_masked = is_plain ? result.masked : shown.masked;
  has_masked_ |= is_masked;
  if (!is_plain && shown.sensitive) shown.extra.push_back(followed_->as_member());

  const bool may_be_labelled = !result.is_partial() && result.id;
  if (written.empty() && (is_plain || may_be_labelled)) written = as_line(*judged);
  if (may_be_labelled) {
    is_masked ? memory_.note_masked(*judged) : memory_.note_clear(*judged);
    memory_.keep(result.id.text, written);
  }
  if (!is_plain) return {as_line(shown), is_masked};
  return {with_identifiers(*judged, written, shown_identifiers(*judged, allowed, shown.arena)), is_masked};
}

Redactor::Line Redactor::mask_label(const Result& label, const Result& labelled, const MaskingPolicy& policy) {
  thread_local Result shown;
  secrets_.find(labelled, secret_words_);
  const AllowList allowed(policy, secret_words_);
  mask(label, allowed, shown);
  if (!labelled.id) return {as_line(shown), true, shown.reference == "{}" && label.reference != "{}"};
  if (label.sensitive || labelled.sensitive || masks_everything()) {
    shown.reference = verdicts_of(label.reference, &labelled, allowed, shown.arena);
  } else if (allows_reference(label.reference, labelled, allowed, shown.arena)) {
    shown.reference = label.reference;
    shown.masked = false;
  } else {
    shown.reference = reduced_reference(label.reference, labelled, allowed, shown.arena);
  }
  return {as_line(shown), shown.masked};
}

void Redactor::follow(const MaskingPolicy& policy) {
  const Secrecy own = policy.secrecy();
  log_.secrecy().add(own);
  const Secrecy& all = log_.secrecy().current();
  if (own.has_secrets_of(all)) {
    wider_policy_.reset();
  } else {
    wider_policy_ = policy.with_unknown_secret();
    log_.lost_secrets().add(all.without(own));
  }
  // A label may be about a line that another tap masked.
  has_masked_ |= all.level() != Secrecy::Level::none;
  followed_ = &all;
  followed_policy_ = policy.number();
}

Redactor::Line Redactor::fit_for_log(const Feedback& feedback, const MaskingPolicy& given) {
  thread_local std::string line;
  Arena arena;
  const std::scoped_lock lock(mutex_);
  const Feedback shown = fit_feedback(feedback, rules_for(given), arena);
  line = label_line(shown);
  return as_followed({line, shown.value != feedback.value || shown.slot != feedback.slot});
}

Feedback Redactor::fit_feedback(const Feedback& feedback, const MaskingPolicy& policy, Arena& arena) {
  Feedback shown = feedback;
  shown.id = shown_id(Value::of_string(feedback.id), policy, arena).text;
  const bool is_known_slot = feedback.slot.empty() || policy.lists_name(feedback.slot) || !has_secrets(policy);
  if (is_known_slot && feedback.value.empty()) return shown;

  const Result corrected = recall(feedback.id);
  secrets_.find(corrected, secret_words_);
  const AllowList allowed(policy, secret_words_);
  if (!is_known_slot && !allowed.allows_labelled_slot(feedback.slot, &corrected) &&
      !(allowed.allows_name(feedback.slot) && memory_.had_slot(feedback.id, feedback.slot)))
    shown.slot = "*";
  if (feedback.value.empty() || (shown.slot == feedback.slot && allows_correction(feedback, corrected, allowed)))
    return shown;

  shown.value = {};
  if (feedback.answer == Answer::yes) shown.answer = answer_of_yes(feedback, corrected, policy);
  if (corrected.id && policy.secrets_have_words() && !policy.is_ordinary(feedback.slot)) {
    list_secret_words(feedback.value, secret_words_);
    secrets_.add(corrected, secret_words_);
  }
  return shown;
}

bool Redactor::allows_correction(const Feedback& feedback, const Result& corrected, const AllowList& allowed) const {
  const MaskingPolicy& policy = allowed.policy();
  if (masks_everything() || (has_masked_ && memory_.was_masked(feedback.id))) return false;
  const bool was_clear = !feedback.slot.empty() && memory_.was_clear(feedback.id, feedback.slot);
  // Nothing was kept of a result that was in no doubt.
  if (was_clear && !policy.has_sensitive_slots() && !corrected.id) return true;
  // A result that another tap logged, or that is forgotten, may have asked for a secret word.
  const bool may_be_logged = was_clear || (policy.is_ordinary(feedback.slot) &&
                                           (corrected.id || !policy.secrets_have_words() ||
                                            policy.is_listed_value(feedback.slot, feedback.value, corrected)));
  return may_be_logged && allowed.allows_value(feedback.slot, Value::of_string(feedback.value), corrected);
}

Result Redactor::recall(std::string_view id) const {
  Result result;
  if (const std::string_view json = memory_.kept(id); !json.empty()) parse_result(json, result);
  return result;
}

}  // namespace credence

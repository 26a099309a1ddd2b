#include "learn/monitoring/monitor.hpp"

#include <algorithm>
#include <utility>

#include "core/base/error.hpp"
#include "core/model/model.hpp"
#include "core/reference/labeller.hpp"
#include "core/result/json.hpp"

namespace credence {
namespace {

constexpr std::size_t kMaxAuditBytes = std::size_t{32} << 20;
constexpr std::size_t kMaxEarlyReferenceBytes = std::size_t{8} << 20;
constexpr std::size_t kMaxSlots = 256;
constexpr std::size_t kLongestSlotName = 128;
constexpr std::string_view kOtherSlots = "(other)";

bool any_item(const Result& result, bool (*holds)(const Judgement&)) {
  return result.slots.empty() ? holds(result) : std::ranges::any_of(result.slots, holds);
}

bool is_audited(const Judgement& item) { return item.reason == Reason::audit; }

/// For a result that `watch` calibrated itself: no dialog saw the audit, so no answer will come.
void forget_audit(Judgement& item) {
  if (is_audited(item)) item = {.calibrated = item.calibrated, .decision = Decision::accept};
}

}  // namespace

Monitor::Monitor(std::shared_ptr<const Engine> engine, ModelWatch::AlarmHandler on_alarm)
    : models_(std::move(on_alarm)), audits_(kMaxAuditBytes), early_references_(kMaxEarlyReferenceBytes) {
  deploy(std::move(engine));
}

void Monitor::deploy(std::shared_ptr<const Engine> engine) {
  engine_ = std::move(engine);
  if (engine_->model() != nullptr) models_.deploy(*engine_->model(), status_);
}

void Monitor::add(Result& record) {
  if (record.is_error()) {
    ++(record.fault == Fault::recognizer ? status_.failures : status_.unreadable);
  } else if (record.is_label()) {
    add_label(record);
  } else if (!record.is_partial()) {
    add_result(record);
  }
}

void Monitor::add_result(Result& result) {
  if (result.decision == Decision::none) {
    engine_->prepare(result);
    memory_.follow(*engine_, result);
    engine_->judge(result);
    forget_audit(result);
    std::ranges::for_each(result.slots, forget_audit);
  }
  status_.results.add_decision(result);
  if (result.slots.empty()) status_.results.add_expectation(result);
  for (const Slot& slot : result.slots) {
    Tally& tally = tally_of(slot);
    tally.add_decision(slot);
    tally.add_expectation(slot);
  }
  models_.add(result, status_);

  const std::string_view id = result.id.text;
  const bool audited = any_item(result, is_audited);
  audits_.erase(id);
  if (!audited && (result.reference.empty() || !any_item(result, earned_acceptance))) return;
  Audit audit;
  audit.labels.slots.resize(result.slots.size());
  if (!result.reference.empty()) apply(result.reference, result, audit.labels);
  if (const std::string* reference = early_references_.find(id); reference != nullptr && audited) {
    apply(*reference, result, audit.labels);
    early_references_.erase(id);
  }
  add_checks(result, audit.labels, 1);
  if (!audited) return;
  write_result(result, audit.json);
  const std::size_t bytes = audit.json.capacity();
  audits_.put(id, std::move(audit), bytes);
}

void Monitor::add_label(const Result& label) {
  ++status_.labels;
  Audit* audit = audits_.find(label.id.text);
  if (audit == nullptr)
    return early_references_.put(label.id.text, std::string(label.reference), label.reference.size());
  parse_result(audit->json, audited_);
  add_checks(audited_, audit->labels, -1);
  apply(label.reference, audited_, audit->labels);
  add_checks(audited_, audit->labels, 1);
}

void Monitor::apply(std::string_view reference, const Result& result, Labels& labels) {
  arena_.reset();
  try {
    apply_reference(result, parse_reference(reference, arena_), &engine_->finder(), labels);
  } catch (const Error&) {
    ++status_.unreadable;
  }
}

void Monitor::add_checks(const Result& result, const Labels& labels, int sign) {
  if (result.slots.empty()) status_.results.add_check(result, labels.whole, sign);
  for (std::size_t i = 0; i < result.slots.size(); ++i) {
    tally_of(result.slots[i]).add_check(result.slots[i], labels.slots[i], sign);
  }
}

Tally& Monitor::tally_of(const Slot& slot) {
  if (const auto known = status_.slots.find(slot.name); known != status_.slots.end()) return known->second;
  const bool fits = status_.slots.size() < kMaxSlots && slot.name.size() <= kLongestSlotName;
  return status_.slots[std::string(fits ? slot.name : kOtherSlots)];
}

}  // namespace credence

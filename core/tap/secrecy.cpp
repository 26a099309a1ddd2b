#include "core/tap/secrecy.hpp"

#include <algorithm>
#include <utility>

#include "core/base/json_text.hpp"
#include "core/slots/name_parts.hpp"

namespace credence {

void Secrecy::add(std::string_view sensitive_slot) {
  level_ = Level::configured;
  if (has(sensitive_slot)) return;
  std::erase_if(slots_, [&](std::string_view slot) { return is_within(slot, sensitive_slot); });
  slots_.emplace(std::ranges::upper_bound(slots_, sensitive_slot), sensitive_slot);
  json_ = "[";
  for (const std::string& slot : slots_) json_ += json_string(slot) + ',';
  json_.back() = ']';
}

void Secrecy::add(const Secrecy& other) {
  level_ = std::max(level_, other.level_);
  for (const std::string& slot : other.slots_) add(slot);
}

bool Secrecy::has_secrets_of(const Secrecy& other) const {
  return other.level_ != Level::configured ||
         (level_ == Level::configured &&
          std::ranges::all_of(other.slots_, [&](const auto& slot) { return has(slot); }));
}

Secrecy Secrecy::without(const Secrecy& other) const {
  Secrecy rest(level_);
  for (const std::string& slot : slots_) {
    if (!other.has(slot)) rest.add(slot);
  }
  return rest;
}

Field Secrecy::as_member() const {
  return {kMaskedFor, level_ == Level::configured && slots_.empty() ? Value() : Value::of_json(json_)};
}

bool Secrecy::has(std::string_view slot) const {
  return std::ranges::any_of(slots_, [&](std::string_view secret) { return is_within(slot, secret); });
}

SharedSecrecy::~SharedSecrecy() {
  for (const Version* version = latest_; version != nullptr;) delete std::exchange(version, version->earlier);
}

void SharedSecrecy::add(const Secrecy& more) {
  for (const Version* known = latest_; !known->secrecy.covers(more);) {
    auto* const grown = new Version{known->secrecy, known};
    std::unique_ptr<Version> unused(grown);
    grown->secrecy.add(more);
    if (latest_.compare_exchange_strong(known, grown)) known = unused.release();
  }
}

}  // namespace credence

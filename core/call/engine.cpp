#include "core/call/engine.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <utility>

#include "core/base/error.hpp"
#include "core/base/json_text.hpp"
#include "core/call/remarks.hpp"
#include "core/call/trained_slots.hpp"
#include "core/decision/decider.hpp"
#include "core/decision/grounds.hpp"
#include "core/decision/guard.hpp"
#include "core/evidence/hearing_evidence.hpp"
#include "core/model/model_file.hpp"
#include "core/model/scorer.hpp"
#include "core/tap/allow_list.hpp"

namespace credence {
namespace {

/// A masked result's values cannot be checked again, but its line says what the checks found.
void recall_checks(Result& result) {
  for (Slot& slot : result.slots) {
    slot.hearing = HearingEvidence::recall(slot);
    if (slot.reason == Reason::invalid || slot.reason == Reason::denied) slot.doubt = slot.reason;
  }
}

void forget_earlier_calibration(Result& result) {
  if (result.decision != Decision::none) result.model = {};
  static_cast<Judgement&>(result) = {.doubt = result.doubt};
  for (Word& word : result.words) word.calibrated = {};
  for (Slot& slot : result.slots) {
    static_cast<Judgement&>(slot) = {.doubt = slot.doubt};
    slot.threshold = {};
  }
}

/// For a prompt that masking may have left out of the model's log. What the model learned of such results then lies
/// under the lack of a prompt.
void score_as_logged(const Model& model, Result& result) {
  const auto prompt = std::ranges::find(result.context, "prompt", &Field::name);
  if (prompt == result.context.end() || model.summary().knows_prompt(prompt->value.text))
    return score_result(model, result);
  const Value withheld = std::exchange(prompt->value, {});
  score_result(model, result);
  prompt->value = withheld;
}

}  // namespace

Config config_of(const EngineFiles& files) {
  Config config = files.config.empty() ? Config() : load_config(files.config);
  if (!files.model.empty()) config.model = files.model;
  if (files.ignores_model) config.model.clear();
  return config;
}

std::shared_ptr<const Model> model_of(const Config& config, const Engine* earlier) {
  const bool may_wait = config.reloads && (earlier == nullptr || earlier->model() == nullptr);
  if (config.model.empty() || (may_wait && access(config.model.c_str(), F_OK) != 0 && errno == ENOENT)) return nullptr;
  return load_model(config.model);
}

Engine::Engine(const EngineFiles& files, const Engine* earlier) : Engine(earlier, config_of(files)) {}

Engine::Engine(const Engine* earlier, const Config& config) : Engine(config, model_of(config, earlier), earlier) {}

Engine::Engine(const Config& config, std::shared_ptr<const Model> model, const Engine* earlier)
    : model_(std::move(model)),
      config_(model_ ? with_trained_types(config, model_->summary()) : config),
      finder_(config_.definitions(), model_ ? completions_for(*model_) : Completions(), config_.locale,
              model_ ? std::span(model_->summary().confusions) : std::span<const Confusion>(),
              model_ ? learned_words_of(*model_) : LearnedWords()) {
  const TrainingSummary* summary = model_ ? &model_->summary() : nullptr;
  ChangedSlots changed;
  if (model_) {
    changed = changed_slots(config, *model_);
    const bool is_same_model =
        earlier != nullptr && earlier->model_ && earlier->model_->checksum() == model_->checksum();
    guard_ = is_same_model ? earlier->guard_ : std::make_shared<Guard>(summary->profile);
  }
  for (const std::string& name : changed.redefined) {
    warn(
        fmt::format("The slot {} is never accepted, since it may not be defined as it was in training. Give the "
                    "configuration that the model was trained with, or train again.",
                    json_string(name)));
  }
  if (!model_ && config.reloads && !config.model.empty())
    warn(config.model + " does not exist yet, so nothing is accepted until it does.");
  grounds_ = std::make_unique<Grounds>(config_, summary, std::move(changed));
  decider_ = std::make_unique<Decider>(config_, summary);
}

Engine::~Engine() = default;

const RemarkReader& Engine::remarks() const {
  std::call_once(remarks_built_, [&] { remarks_ = std::make_unique<RemarkReader>(finder_.locale().language()); });
  return *remarks_;
}

void Engine::warn(const std::string& sentence) const {
  constexpr std::size_t kMaxUnreadBytes = 4096;
  const std::scoped_lock lock(warning_mutex_);
  if (warning_.size() < kMaxUnreadBytes) warning_.append(warning_.empty() ? "" : " ").append(sentence);
  has_warning_ = true;
}

std::string Engine::take_warning() const {
  if (!has_warning_) return {};
  const std::scoped_lock lock(warning_mutex_);
  has_warning_ = false;
  return std::exchange(warning_, {});
}

void Engine::prepare(Result& result) const {
  if (result.is_error() || result.is_label() || result.is_check()) return;
  result.doubt = Reason::none;
  for (Slot& slot : result.slots) slot.doubt = Reason::none;
  try {
    result.masked ? recall_checks(result) : finder_.add_slots(result);
    masking_.mark(result);
  } catch (const Error& error) {
    // A large index finds a damaged page only when a query reaches it, and that must not end the call.
    return result.fail(error.what(), result.line);
  }
  // What was sensitive in training stays so, even if the configuration is left out.
  if (model_ && model_->was_masked_in_training(result)) result.sensitive = true;
}

void Engine::warn_of_unknown_prompt(const Result& result) const {
  const std::string cause = grounds_->fault_of_prompt(result);
  if (cause.empty() || has_met_unknown_prompt_.exchange(true)) return;
  warn(
      fmt::format("A result is not accepted, since {}. Set context.prompt as the configuration spells it, or train "
                  "again if the question is new.",
                  cause));
}

bool Engine::has_doubtful_prompt(const Result& result) const {
  const AllowList allowed(masking_);
  if (!allowed.is_doubtful_name(result.prompt())) return false;
  if (!allowed.allows_name(result.prompt()) && !has_met_withheld_prompt_.exchange(true)) {
    warn(
        "A prompt is left out of logs and models, since it could hold a secret, as one with four digits could. If it "
        "holds none, list it in harmless-words.");
  }
  return true;
}

const Slot* Engine::judge(Result& result) const {
  if (result.is_error() || result.is_label()) return nullptr;
  // A recognizer's own no-match has no words either, but the caller did speak.
  const bool unmatched = result.decision == Decision::no_match && result.is_silent();
  forget_earlier_calibration(result);
  if (result.is_partial()) return nullptr;

  const bool is_doubtful = masking_.has_sensitive_slots() && has_doubtful_prompt(result);
  if (model_) {
    result.model = result.arena.keep(model_->checksum());
    if (!result.is_keypad() && !result.is_silent())
      is_doubtful ? score_as_logged(*model_, result) : score_result(*model_, result);
  }
  grounds_->examine(result);
  const Slot* deciding = decider_->decide(result);
  if (unmatched) result.decision = Decision::no_match;
  if (result.doubt == Reason::unfamiliar && !has_met_unknown_prompt_) warn_of_unknown_prompt(result);
  return deciding;
}

}  // namespace credence

#include "learn/training/training_run.hpp"

#include <algorithm>

#include "core/base/files.hpp"
#include "core/base/quoting.hpp"
#include "core/model/model_file.hpp"
#include "core/tap/withheld_fields.hpp"
#include "learn/labels/joining.hpp"
#include "learn/labels/masked_labels.hpp"
#include "learn/labels/mismatches.hpp"
#include "learn/training/train.hpp"

namespace credence {
namespace {

void remove_withheld_fields(const MaskingPolicy& policy, LabelledLog& log) {
  WithheldFields withheld(policy);
  for (const Example& example : log.examples) withheld.count(example.result);
  for (Example& example : log.examples) withheld.remove_from(example.result);
  if (const std::vector<std::string_view> texts = withheld.text_keys(); !texts.empty()) {
    log.notes.push_back("Ignored values under " + first_few(texts) +
                        " that the tap would not log, since they could be secret. To log and learn those that are "
                        "not, list them in harmless-words.");
  }
  const std::vector<std::string_view> keys = withheld.unlisted_keys();
  if (keys.empty()) return;
  log.notes.push_back(
      "Ignored the numbers under " + first_few(keys) +
      ", since they could be pieces of a secret. To log and learn them, list their keys in harmless-words.");
}

}  // namespace

TrainingInput load_training_input(const TrainingRequest& request) {
  const Config config = request.config.empty() ? Config() : load_config(request.config);
  const Engine engine(config, nullptr);
  // GCC 12 frees the options twice if loading throws inside one initializer with them.
  TrainingInput input;
  input.log = load_labelled_log(request.sources, engine);
  input.options = {request.method, request.approach, config, request.progress, input.log.totals};
  if (engine.masking().has_sensitive_slots()) remove_withheld_fields(engine.masking(), input.log);
  if (!request.note) return input;

  for (const std::string& note : input.log.notes) request.note(note);
  const std::vector<std::string> warnings = mismatches(config, input.log.examples);
  for (const std::string& warning : warnings) request.note("Warning: " + warning);
  for (const std::string& slot : slots_lacking_masked_labels(input.log.examples)) {
    if (slot.empty()) continue;
    request.note("The masked results of slot " + quoted_name(slot) +
                 " have too few labels, so the model will confirm such results. Label them with verdicts.");
  }
  const auto has_slots = [](const Example& example) { return !example.result.slots.empty(); };
  if (warnings.empty() && std::ranges::none_of(input.log.examples, has_slots)) {
    request.note("The log has no slots. To learn values such as ZIP codes or dates, name their types in a --config.");
  }
  return input;
}

TrainingRun run_training(const TrainingRequest& request, const std::string& output) {
  for (const std::string& input : request.sources.logs) refuse_overwriting(input, output);
  for (const std::string& input : request.sources.references) refuse_overwriting(input, output);
  refuse_overwriting(request.config, output);
  // Opened first, so that a place that cannot be written is known before the work.
  AtomicFile file(output, kModelFile);
  TrainingRun run{load_training_input(request)};
  run.model = train_model(run.log.examples, run.options);
  file.write(encode_model(run.model));
  file.commit();
  return run;
}

}  // namespace credence

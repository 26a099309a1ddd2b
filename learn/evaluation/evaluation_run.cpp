#include "learn/evaluation/evaluation_run.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "core/base/error.hpp"
#include "core/base/files.hpp"
#include "core/base/json_text.hpp"
#include "core/base/text.hpp"
#include "core/model/model.hpp"
#include "learn/evaluation/dialog/dialog_study.hpp"
#include "learn/evaluation/report/report.hpp"
#include "learn/labels/mismatches.hpp"
#include "learn/labels/overlap.hpp"

namespace credence {
namespace {

void warn_of_overlap(const TrainingSummary& training, std::span<const Example> examples,
                     std::vector<std::string>& warnings) {
  if (const double seen = overlap(training.fingerprints, examples); seen >= 0.005) {
    warnings.push_back(
        fmt::format("This log overlaps the training log: the model has seen about {:.0f}% of these results, so the "
                    "figures flatter it. Evaluate on other calls.",
                    100 * seen));
  }
}

/// Of calibrated examples: what keeps the model from judging them.
void warn_of_misfit(const TrainingSummary& training, std::span<const Example> examples,
                    std::vector<std::string>& warnings) {
  std::size_t slots = 0;
  std::size_t unscored = 0;
  std::set<std::string_view> unknown;
  for (const Example& example : examples) {
    slots += example.result.slots.size();
    unscored += example.result.reason == Reason::missing_scores ? example.count : 0;
    for (const Slot& slot : example.result.slots) {
      if (slot.reason == Reason::unknown_slot) unknown.insert(slot.name);
    }
  }
  if (slots == 0 && !training.slots.empty()) {
    warnings.emplace_back(
        "The model was trained with slots, and no result has one. Give the --config that it was trained with.");
  }
  if (!unknown.empty()) {
    warnings.push_back(fmt::format("The model was not trained on {}, such as {}. Those slots are always confirmed.",
                                   counted(unknown.size(), "slot name"), json_string(*unknown.begin())));
  }
  if (unscored > 0) {
    warnings.push_back(fmt::format(
        "Confirmed {} for lack of scores, times, alternatives or features that the model was trained with; `credence "
        "inspect` lists those.",
        counted(unscored, "result")));
  }
}

void refuse_overwriting_inputs(const EvaluationRequest& request, const Config& config) {
  for (const std::string& log : request.sources.logs) refuse_overwriting(log, request.report);
  for (const std::string& file : request.sources.references) refuse_overwriting(file, request.report);
  for (const std::string& input : {request.files.config, request.files.model, config.model, request.against})
    refuse_overwriting(input, request.report);
}

/// Another model's decisions on the log. It reads the log for itself, since a model has a say in how slots are found.
class RivalRun {
 public:
  RivalRun(const EvaluationRequest& request, const std::string& model)
      : engine_(EngineFiles{request.files.config, model}),
        log_(load_labelled_log(request.sources, engine_)),
        study_(log_, engine_) {}

  const DialogStudy& study() const { return study_; }

  void add_warnings(std::vector<std::string>& warnings) const {
    std::vector<std::string> own;
    if (std::string warning = engine_.take_warning(); !warning.empty()) own.push_back(std::move(warning));
    warn_of_overlap(engine_.model()->summary(), log_.examples, own);
    warn_of_misfit(engine_.model()->summary(), log_.examples, own);
    for (const std::string& warning : own) warnings.push_back("About the --against model: " + warning);
  }

 private:
  Engine engine_;
  LabelledLog log_;
  DialogStudy study_;
};

}  // namespace

EvaluationRun run_evaluation(const EvaluationRequest& request) {
  const std::optional<Baseline> baseline = parse_baseline(request.against);
  const bool has_rival = baseline && baseline->kind == Baseline::Kind::model;
  if (has_rival && std::ranges::count(request.sources.logs, "-") > 0)
    throw Error(ErrorKind::usage, "--against MODEL reads the log twice, so give a file and not standard input");
  EvaluationRun run{.engine = std::make_unique<const Engine>(request.files)};
  const Engine& engine = *run.engine;
  refuse_overwriting_inputs(request, engine.config());
  refuse_other_kind(request.report, kReportFile);
  const auto note = [&](const std::string& sentence) {
    if (request.note) request.note(sentence);
  };
  LogSources sources = request.sources;
  if (baseline && baseline->kind == Baseline::Kind::thresholds)
    sources.raw_thresholds = {baseline->thresholds.accept, baseline->thresholds.confirm};
  run.log = load_labelled_log(sources, engine);
  std::vector<Example>& examples = run.log.examples;
  std::ranges::for_each(run.log.notes, note);

  const Model* model = engine.model();
  std::vector<std::string> warnings = mismatches(engine.config(), examples);
  if (std::string warning = engine.take_warning(); !warning.empty()) warnings.push_back(std::move(warning));
  if (model == nullptr) warnings.emplace_back("The configuration names no model, so only raw scores are measured.");
  if (model != nullptr) warn_of_overlap(model->summary(), examples, warnings);
  const DialogStudy study(run.log, engine);
  if (model != nullptr) warn_of_misfit(model->summary(), examples, warnings);
  const auto rival = has_rival ? std::make_unique<const RivalRun>(request, baseline->model) : nullptr;
  if (rival) rival->add_warnings(warnings);
  for (const std::string& warning : warnings) note("Warning: " + warning);

  const Bootstrap bootstrap(examples);
  run.summary = study.summary(baseline, rival ? &rival->study() : nullptr, bootstrap);
  drop_replaced_slots(study.turns(), examples);
  run.groups = group_outcomes(examples);
  if (run.groups.empty() && run.summary.recognition.slots.empty())
    throw Error("no result has a label; give the results a `reference`, or give --references");
  if (!request.report.empty()) {
    ReportHeading heading{.logs = request.sources.logs, .warnings = warnings, .notes = run.log.notes};
    if (model != nullptr) heading.model = model->checksum();
    replace_file(request.report, kReportFile, html_report(heading, run, bootstrap));
  }
  return run;
}

}  // namespace credence

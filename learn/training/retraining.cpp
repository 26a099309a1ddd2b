#include "learn/training/retraining.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <unordered_map>

#include "core/base/error.hpp"
#include "core/base/files.hpp"
#include "core/base/text.hpp"
#include "core/call/trained_slots.hpp"
#include "core/model/model_file.hpp"
#include "learn/labels/overlap.hpp"
#include "learn/training/audits.hpp"
#include "learn/training/certificate.hpp"
#include "learn/training/change_point.hpp"
#include "learn/training/description.hpp"
#include "learn/training/train.hpp"

namespace credence {
namespace {

namespace fs = std::filesystem;

/// A model is worth deploying, and recent traffic worth a model of its own, from this many labelled results on.
constexpr std::size_t kMinLabelledResults = 100;

/// A folder stands for the files in it that have ".jsonl" in their names, as rotated logs do.
std::vector<std::string> oldest_first(const std::vector<std::string>& paths,
                                      const std::vector<std::string>& references) {
  std::vector<std::string> logs;
  for (const std::string& path : paths) {
    if (!fs::is_directory(path)) {
      logs.push_back(path);
      continue;
    }
    const std::size_t first = logs.size();
    for (const fs::directory_entry& entry : fs::directory_iterator(path)) {
      const bool is_log =
          entry.is_regular_file() && entry.path().filename().string().find(".jsonl") != std::string::npos;
      if (is_log && std::ranges::count(references, entry.path().string()) == 0) logs.push_back(entry.path());
    }
    std::sort(logs.begin() + static_cast<std::ptrdiff_t>(first), logs.end());
  }
  sort_oldest_first(logs);
  return logs;
}

std::size_t count_labelled(std::span<const Example> examples) {
  return std::ranges::count_if(examples, [](const Example& example) {
    return is_known(example.whole.verdict) || std::ranges::any_of(example.slots, is_known, &Label::verdict);
  });
}

/// One model's probabilities for each whole result and its slots, in the log's order.
class Scores {
 public:
  explicit Scores(std::span<const Example> examples) : examples_(examples) {
    for (const Example& example : examples) add(example.result);
  }

  Scores(std::span<const Example> examples, const Engine& engine) : examples_(examples) {
    Result copy;
    for (const Example& example : examples) {
      copy.clear();
      static_cast<ResultFields&>(copy) = example.result;
      engine.judge(copy);
      add(copy);
    }
  }

  /// Gives them to these examples, which are among its own.
  void restore(std::span<Example> examples) const {
    for (Example& example : examples) {
      const double* score = of(example);
      example.result.calibrated = *score++;
      for (Slot& slot : example.result.slots) slot.calibrated = *score++;
    }
  }

  /// The whole result's, and then each slot's.
  const double* of(const Example& example) const { return &scores_[starts_[&example - examples_.data()]]; }

 private:
  void add(const Result& result) {
    starts_.push_back(scores_.size());
    scores_.push_back(*result.calibrated);
    for (const Slot& slot : result.slots) scores_.push_back(*slot.calibrated);
  }

  std::span<const Example> examples_;
  std::vector<std::size_t> starts_;
  std::vector<double> scores_;
};

/// How much higher one model's mean log loss is than another's, on the labels that both score.
struct LossGap {
  LossGap(std::span<const Example> examples, const Scores& one, const Scores& other) {
    struct Sum {
      double gap = 0;
      double weight = 0;
    };
    std::unordered_map<std::uint64_t, Sum> callers;
    Sum all;
    for (const Example& example : examples) {
      const auto add = [&](std::size_t item, const Label& label) {
        const auto loss = [&](double right) { return -std::log(label.verdict == Verdict::right ? right : 1 - right); };
        const double gap = loss(one.of(example)[item]) - loss(other.of(example)[item]);
        if (!is_known(label.verdict) || std::isnan(gap)) return;
        for (Sum* sum : {&all, &callers[caller_of(example.result, &example - examples.data())]}) {
          sum->gap += label.weight * gap;
          sum->weight += label.weight;
        }
        other_loss += label.weight * loss(other.of(example)[item]);
        ++labels;
      };
      if (example.slots.empty()) add(0, example.whole);
      for (std::size_t slot = 0; slot < example.slots.size(); ++slot) add(1 + slot, example.slots[slot]);
    }
    if (labels == 0) return;
    other_loss /= all.weight;
    mean = all.gap / all.weight;
    for (const auto& [caller, sum] : callers) standard_error += std::pow((sum.gap - mean * sum.weight) / all.weight, 2);
    standard_error = std::sqrt(standard_error);
  }

  /// Two trainings on much the same labels differ by this share of their loss anyway.
  bool is_clear() const { return mean - 1.645 * standard_error > 0.01 * other_loss; }

  std::size_t labels = 0;
  double other_loss = 0;
  double mean = 0;
  double standard_error = 0;
};

class Retrainer {
 public:
  Retrainer(std::span<Example> examples, const TrainOptions& options)
      : examples_(examples), options_(options), config_(options.config) {}

  Retraining run() {
    refuse_other_kind(config_.model, kModelFile);
    const std::shared_ptr<const Model> deployed = fs::exists(config_.model) ? load_model(config_.model) : nullptr;
    // A model of other slots than today's accepts nothing, and is no yardstick.
    const bool is_comparable = deployed && changed_slots(config_, *deployed).redefined.empty();
    const std::size_t unseen =
        is_comparable ? end_of_training(deployed->summary().fingerprints, deployed->checksum(), examples_) : 0;
    if (const std::size_t labelled = count_labelled(examples_); labelled < kMinLabelledResults) {
      say("The logs have {}, and a model needs {}. Nothing was changed.", counted(labelled, "labelled result"),
          kMinLabelledResults);
      return {Retraining::Outcome::waited, account_};
    }
    if (count_labelled(examples_.subspan(unseen)) == 0) {
      say("The deployed model has seen every label. Nothing was changed.");
      return {Retraining::Outcome::waited, account_};
    }

    ModelParts candidate = train_for_present_traffic();
    if (is_comparable && keeps_deployed(deployed, unseen, candidate)) return {Retraining::Outcome::kept, account_};
    install(candidate, "a new model");
    return {Retraining::Outcome::replaced, account_};
  }

 private:
  template <class... Arguments>
  void say(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    account_ += fmt::format(format, std::forward<Arguments>(arguments)...) + '\n';
  }

  /// Afterwards the examples from `present_` on carry its out-of-fold scores.
  ModelParts train_for_present_traffic() {
    ModelParts model = train_model(examples_, options_);
    present_ = start_of_present_traffic(examples_, model.summary.profile);
    if (present_ > 0) {
      say("The traffic changed {} ago, so only the labels since then certify the thresholds.",
          counted(count_results(examples_.subspan(present_)), "result"));
      adapt_to_present_traffic(model);
    }
    // Older labels must not outvote recent ones that contradict them.
    for (std::size_t& first = certified_since_ = present_;;) {
      const std::vector<BrokenLimit> broken = broken_limits(examples_.subspan(first), config_, model.summary);
      const auto latest = std::ranges::max_element(broken, {}, &BrokenLimit::since);
      if (latest == broken.end() || latest->since == 0) return model;
      first += latest->since;
      say("The latest labels have more errors than the earlier ones, so only those of the last {} certify the "
          "thresholds.",
          counted(count_results(examples_.subspan(first)), "result"));
      record_error_counts(examples_.subspan(first), config_, model.summary);
    }
  }

  /// The earlier labels may still teach the model something, but they say nothing of today's error rates.
  void adapt_to_present_traffic(ModelParts& model) {
    const std::span<Example> present = examples_.subspan(present_);
    if (count_labelled(present) >= kMinLabelledResults) {
      const Scores from_all(examples_);
      ModelParts recent = train_model(present, options_);
      recent.summary.fingerprints = model.summary.fingerprints;
      const bool loses_slots = recent.summary.slots.size() < model.summary.slots.size();
      if (!loses_slots && LossGap(present, Scores(present), from_all).mean < 0) {
        model = std::move(recent);
        return;
      }
      from_all.restore(present);
      model.summary.profile = recent.summary.profile;
      model.summary.recognizers = recent.summary.recognizers;
      model.summary.usual_extremes = recent.summary.usual_extremes;
    }
    record_error_counts(present, config_, model.summary);
  }

  bool keeps_deployed(const std::shared_ptr<const Model>& deployed, std::size_t unseen, const ModelParts& candidate) {
    const std::span<Example> fresh = examples_.subspan(std::max(unseen, present_));
    const Scores old_scores(fresh, Engine(config_, deployed));
    const LossGap gap(fresh, Scores(fresh), old_scores);
    say("On {} that neither model has seen, the new one's log loss is {:.4f} {} than the deployed one's, give or take "
        "{:.4f}.",
        counted(gap.labels, "label"), std::abs(gap.mean), gap.mean > 0 ? "higher" : "lower", gap.standard_error);
    old_scores.restore(fresh);
    // Once the traffic has changed since its training, its certificate gets no benefit of the doubt.
    const bool is_outdated = present_ > 0 && present_ + kMinLabelledResults >= unseen;
    const std::vector<BrokenLimit> broken =
        broken_limits(fresh, config_, deployed->summary(), is_outdated ? 0.3 : kAuditLevel);
    for (const BrokenLimit& limit : broken) {
      say("The deployed threshold of {} has broken its limit of {:.3g}%: {:.1f}% of the last {:.0f} labels above it "
          "were wrong or unanswered.",
          limit.slot.empty() ? "whole results" : limit.slot, 100 * limit.max_error, 100 * limit.error_rate,
          limit.labels);
    }

    const bool has_changed = !broken.empty() || certified_since_ > 0;
    const bool accepts_little =
        !has_changed && accepted_share(config_, candidate.summary) < accepted_share(config_, deployed->summary()) / 2;
    if (!gap.is_clear() && !accepts_little) return false;
    say("The new model {}, so the deployed one stays.",
        gap.is_clear() ? "is worse" : "would accept less than half as many values");
    if (!broken.empty())
      install(with_higher_thresholds(deployed->parts(), fresh, broken), "the deployed model with higher thresholds");
    return true;
  }

  /// Certifies each broken item again, from the labels that showed it and above its old threshold.
  ModelParts with_higher_thresholds(ModelParts model, std::span<const Example> fresh,
                                    std::span<const BrokenLimit> broken) const {
    for (const BrokenLimit& limit : broken) {
      TrainingSummary recounted = model.summary;
      record_error_counts(fresh.subspan(limit.since), config_, recounted);
      const auto item_in = [&](TrainingSummary& summary) -> ItemSummary& {
        return limit.slot.empty() ? summary.whole : *std::ranges::find(summary.slots, limit.slot, &ItemSummary::name);
      };
      ItemSummary& item = item_in(model.summary) = item_in(recounted);
      std::erase_if(item.errors, [&](const ErrorCount& count) { return count.threshold <= limit.threshold; });
    }
    return model;
  }

  void install(const ModelParts& model, std::string_view what) {
    AtomicFile file(config_.model, kModelFile);
    file.write(encode_model(model));
    const bool replaces = fs::exists(config_.model);
    const std::string previous = config_.model + ".previous";
    if (replaces) replace_file(previous, kModelFile, read_file(config_.model, fs::file_size(config_.model)));
    file.commit();
    say("Wrote {} to {}{}.", what, config_.model, replaces ? ", and kept the one before as " + previous : "");
    if (config_.audit == 0)
      say("The configuration has no `audit`, so you will not find out if the error rate goes over its limit.");
    account_ += threshold_table(model.summary, config_);
  }

  std::span<Example> examples_;
  const TrainOptions& options_;
  const Config& config_;
  /// Where the traffic of today began.
  std::size_t present_ = 0;
  /// Where the labels begin that certify the new model.
  std::size_t certified_since_ = 0;
  std::string account_;
};

}  // namespace

Retraining retrain(TrainingRequest request) {
  if (load_config(request.config).model.empty()) {
    throw Error(ErrorKind::configuration,
                request.config + ": it names no `model`, which is the file that retrain replaces");
  }
  request.sources.logs = oldest_first(request.sources.logs, request.sources.references);
  TrainingInput input = load_training_input(request);
  return Retrainer(input.log.examples, input.options).run();
}

}  // namespace credence

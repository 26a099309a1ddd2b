#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <string>

#include "core/config/config.hpp"
#include "core/result/result.hpp"
#include "core/slots/slot_finder.hpp"
#include "core/tap/masking_policy.hpp"

namespace credence {

class Decider;
class Engine;
class Grounds;
class Guard;
class Model;
class RemarkReader;

/// Where an engine comes from. Either may be empty, and `model` overrides the configuration's.
struct EngineFiles {
  std::string config;
  std::string model;
  /// For a tap, which needs only the configuration.
  bool ignores_model = false;
};

/// Reads the configuration, and names the model in it. Throws Error.
Config config_of(const EngineFiles& files);

/// The model that a configuration names; null if it names none. Under `reload: auto` the file may be yet to come,
/// unless `earlier` has a model. Throws Error.
std::shared_ptr<const Model> model_of(const Config& config, const Engine* earlier);

/// A configuration with its model, which every call shares. Any number of threads may use one.
///
/// A result takes three steps: `prepare`, `CallMemory::follow` and `judge`. Only the second needs a call's results in
/// their order. `Call` runs all three, and training runs the first two.
class Engine {
 public:
  /// Throws Error naming the file and the cause. If `earlier` has the same model, its guard carries on.
  explicit Engine(const EngineFiles& files, const Engine* earlier = nullptr);
  /// `model` may be null: everything is then confirmed.
  Engine(const Config& config, std::shared_ptr<const Model> model, const Engine* earlier = nullptr);
  ~Engine();

  /// Checks the supplied slots against the words, finds the typed ones, and marks a sensitive result. A partial is only
  /// marked, and other records are left alone. A result that meets a damaged index becomes an error record.
  void prepare(Result& result) const;

  /// Scores and decides a prepared result. Returns the slot that decided, or null. Allocates nothing once warm.
  const Slot* judge(Result& result) const;

  const Config& config() const { return config_; }
  const SlotFinder& finder() const { return finder_; }
  const MaskingPolicy& masking() const { return masking_; }
  const Grounds& grounds() const { return *grounds_; }
  /// Built on first use, since only checks and feedback need it.
  const RemarkReader& remarks() const;
  /// These two are null if there is no model yet.
  const Model* model() const { return model_.get(); }
  Guard* guard() const { return guard_.get(); }

  /// Leaves a sentence for the operator, such as that a slot's definition has changed since training.
  void warn(const std::string& sentence) const;
  /// The sentences that nobody has taken yet. Quick if there are none.
  std::string take_warning() const;

 private:
  Engine(const Engine* earlier, const Config& config);

  void warn_of_unknown_prompt(const Result& result) const;
  /// Whether a log holds the prompt only if `harmless-words` lists it. Warns once of one that is not listed.
  bool has_doubtful_prompt(const Result& result) const;

  std::shared_ptr<const Model> model_;
  Config config_;
  SlotFinder finder_;
  MaskingPolicy masking_{config_, finder_};
  std::unique_ptr<const Grounds> grounds_;
  std::unique_ptr<const Decider> decider_;
  std::shared_ptr<Guard> guard_;
  mutable std::atomic<bool> has_met_unknown_prompt_ = false;
  mutable std::atomic<bool> has_met_withheld_prompt_ = false;
  mutable std::once_flag remarks_built_;
  mutable std::unique_ptr<const RemarkReader> remarks_;
  mutable std::atomic<bool> has_warning_ = false;
  mutable std::mutex warning_mutex_;
  mutable std::string warning_;
};

}  // namespace credence

#pragma once

#include <gst/gst.h>

#include <atomic>
#include <memory>
#include <mutex>
#include <vector>

#include "core/call/shared_engine.hpp"

// The query by which an asrtap finds the engines of the asrcalibrate elements around it, for their masking policy.

namespace credence {

struct EngineHandle;

/// The calibrator's side. Any thread may call any method.
class EngineOffer {
 public:
  /// Null withdraws the offer. A tap then keeps the last engine, since it may stop after the calibrator.
  void set(std::shared_ptr<SharedEngine> engine);
  /// Says whether the calibrator's `context` marks results as sensitive.
  void set_marking(bool is_marking) { *is_marking_ = is_marking; }
  /// Adds the engine to an engine query. Always false, so that the query goes on to any other calibrator.
  bool answer(GstQuery* query) const;

 private:
  mutable std::mutex mutex_;
  std::shared_ptr<EngineHandle> handle_;
  const std::shared_ptr<std::atomic<bool>> is_marking_ = std::make_shared<std::atomic<bool>>();
};

/// The tap's side. Any thread may call any method.
class EngineFinder {
 public:
  /// The current engine of a calibrator upstream of `sink` or downstream of `src`, or else of one on another branch of
  /// the pipeline. Of several, it is one with a sensitive slot. Null if there is none.
  std::shared_ptr<const Engine> current(GstPad* sink, GstPad* src);
  /// Whether the context of one of those calibrators marks results as sensitive.
  bool is_marking(GstPad* sink, GstPad* src);
  /// Makes `current` look again, as for a new stream.
  void look_again();
  void reset();

 private:
  std::mutex mutex_;
  std::vector<std::shared_ptr<EngineHandle>> handles_;
  /// Pipelines are relinked without a word to the elements further on, so it looks again from time to time.
  gint64 next_look_ = 0;
};

}  // namespace credence

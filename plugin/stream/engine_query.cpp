#include "plugin/stream/engine_query.hpp"

#include <algorithm>
#include <utility>

#include "plugin/stream/handles.hpp"

namespace credence {

struct EngineHandle {
  std::mutex mutex;
  std::shared_ptr<SharedEngine> engine;
  bool is_withdrawn = false;
  /// Constant once the handle is offered.
  std::shared_ptr<const std::atomic<bool>> is_marking;
};

namespace {

using EngineHandles = std::vector<std::shared_ptr<EngineHandle>>;

constexpr const char* kEngineQuery = "credence-engine";
constexpr gint64 kTimeBetweenLooks = G_TIME_SPAN_SECOND;

void query_other_branches(GstPad* pad, GstQuery* query) {
  Owned<GstElement> top(gst_pad_get_parent_element(pad));
  while (GstObject* parent = gst_object_get_parent(GST_OBJECT_CAST(top.get()))) top.reset(GST_ELEMENT_CAST(parent));
  if (!GST_IS_BIN(top.get())) return;
  const auto ask = [](const GValue* element, gpointer asked) {
    const Owned<GstPad> src(gst_element_get_static_pad(GST_ELEMENT_CAST(g_value_get_object(element)), "src"));
    gst_pad_query(src.get(), static_cast<GstQuery*>(asked));
  };
  GstIterator* calibrators = gst_bin_iterate_all_by_element_factory_name(GST_BIN_CAST(top.get()), "asrcalibrate");
  while (gst_iterator_foreach(calibrators, ask, query) == GST_ITERATOR_RESYNC) gst_iterator_resync(calibrators);
  gst_iterator_free(calibrators);
}

EngineHandles query_engines(GstPad* sink, GstPad* src) {
  EngineHandles found;
  const Owned<GstQuery> query(gst_query_new_custom(
      GST_QUERY_CUSTOM, gst_structure_new(kEngineQuery, "answers", G_TYPE_POINTER, &found, nullptr)));
  gst_pad_peer_query(sink, query.get());
  gst_pad_peer_query(src, query.get());
  if (found.empty()) query_other_branches(sink, query.get());
  return found;
}

/// Sets `is_stale` if one of them has been withdrawn.
std::shared_ptr<const Engine> strictest_engine(const EngineHandles& handles, bool& is_stale) {
  std::shared_ptr<const Engine> chosen;
  for (const std::shared_ptr<EngineHandle>& handle : handles) {
    const std::scoped_lock lock(handle->mutex);
    is_stale |= handle->is_withdrawn;
    if (!chosen || !chosen->masking().has_sensitive_slots()) chosen = handle->engine->current();
  }
  return chosen;
}

}  // namespace

void EngineOffer::set(std::shared_ptr<SharedEngine> engine) {
  const std::scoped_lock lock(mutex_);
  if (!handle_) {
    handle_ = std::make_shared<EngineHandle>();
    handle_->is_marking = is_marking_;
  }
  const std::shared_ptr<EngineHandle> handle = engine ? handle_ : std::exchange(handle_, nullptr);
  const std::scoped_lock handle_lock(handle->mutex);
  handle->is_withdrawn = !engine;
  if (engine) handle->engine.swap(engine);
}

bool EngineOffer::answer(GstQuery* query) const {
  const GstStructure* asked = GST_QUERY_TYPE(query) == GST_QUERY_CUSTOM ? gst_query_get_structure(query) : nullptr;
  gpointer found = nullptr;
  if (asked != nullptr && gst_structure_has_name(asked, kEngineQuery) &&
      gst_structure_get(asked, "answers", G_TYPE_POINTER, &found, nullptr)) {
    const std::scoped_lock lock(mutex_);
    if (handle_) static_cast<EngineHandles*>(found)->push_back(handle_);
  }
  return false;
}

std::shared_ptr<const Engine> EngineFinder::current(GstPad* sink, GstPad* src) {
  const std::scoped_lock lock(mutex_);
  const gint64 now = g_get_monotonic_time();
  bool is_stale = now >= next_look_;
  if (auto engine = strictest_engine(handles_, is_stale); !is_stale) return engine;
  next_look_ = now + kTimeBetweenLooks;
  if (EngineHandles found = query_engines(sink, src); !found.empty()) handles_ = std::move(found);
  return strictest_engine(handles_, is_stale);
}

bool EngineFinder::is_marking(GstPad* sink, GstPad* src) {
  current(sink, src);
  const std::scoped_lock lock(mutex_);
  return std::ranges::any_of(handles_, [](const auto& handle) { return handle->is_marking->load(); });
}

void EngineFinder::look_again() {
  const std::scoped_lock lock(mutex_);
  next_look_ = 0;
}

void EngineFinder::reset() {
  const std::scoped_lock lock(mutex_);
  handles_.clear();
  next_look_ = 0;
}

}  // namespace credence

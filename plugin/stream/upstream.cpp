#include "plugin/stream/upstream.hpp"

#include <utility>

namespace credence {
namespace {

constexpr int kMostPadsUpstream = 32;

/// The next sink pad upstream, through an element or the edge of a bin. Null at a source or where streams join.
Owned<GstPad> pad_before(GstPad* src) {
  Owned<GstPad> found;
  GstIterator* links = gst_pad_iterate_internal_links(src);
  if (links == nullptr) return found;
  int count = 0;
  for (GValue item = G_VALUE_INIT; gst_iterator_next(links, &item) == GST_ITERATOR_OK; g_value_unset(&item)) {
    found.reset(++count == 1 ? GST_PAD(g_value_dup_object(&item)) : nullptr);
  }
  gst_iterator_free(links);
  return found;
}

}  // namespace

std::vector<Owned<GstElement>> elements_upstream_of(GstPad* sink) {
  std::vector<Owned<GstElement>> elements;
  Owned<GstPad> pad(GST_PAD(gst_object_ref(sink)));
  for (int hops = 0; pad && hops < kMostPadsUpstream; ++hops) {
    const Owned<GstPad> src(gst_pad_get_peer(pad.get()));
    if (!src) break;
    // The inner side of a ghost pad belongs to no element.
    if (Owned<GstElement> element{gst_pad_get_parent_element(src.get())}) elements.push_back(std::move(element));
    pad = pad_before(src.get());
  }
  return elements;
}

Owned<GstElement> unwatched_element_after(GstPad* src) {
  // A source pad is locked before its peer, as when they are linked.
  const ObjectLock lock(src);
  GstPad* peer = GST_PAD_PEER(src);
  if (peer == nullptr || src->num_probes > 0) return nullptr;
  const ObjectLock peer_lock(peer);
  GstObject* parent = GST_OBJECT_PARENT(peer);
  if (peer->num_probes > 0 || parent == nullptr || !GST_IS_ELEMENT(parent)) return nullptr;
  return Owned<GstElement>(GST_ELEMENT_CAST(gst_object_ref(parent)));
}

std::string_view factory_name(GstElement* element) {
  GstElementFactory* factory = gst_element_get_factory(element);
  return factory != nullptr ? GST_OBJECT_NAME(factory) : "";
}

}  // namespace credence

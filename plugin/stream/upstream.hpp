#pragma once

#include <gst/gst.h>

#include <string_view>
#include <vector>

#include "plugin/stream/handles.hpp"

namespace credence {

/// The elements that feed a sink pad, nearest first, as far as a source or a place where streams join.
std::vector<Owned<GstElement>> elements_upstream_of(GstPad* sink);

/// The element that a source pad feeds, unless there is none or a probe watches their link.
Owned<GstElement> unwatched_element_after(GstPad* src);

/// Such as "queue"; empty for an element that no factory made.
std::string_view factory_name(GstElement* element);

}  // namespace credence

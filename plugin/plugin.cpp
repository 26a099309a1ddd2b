#include <gst/gst.h>

#include <algorithm>
#include <array>

#include "core/base/unwinder.hpp"
#include "plugin/elements/elements.hpp"

namespace {

gboolean register_elements(GstPlugin* plugin) {
  using namespace credence;
  use_one_unwinder();
  return std::ranges::all_of(std::array{&kAsrParse, &kAsrBridge, &kAsrClient, &kAsrCalibrate, &kAsrTap, &kAsrEnc},
                             [&](const ElementType* type) { return register_element(plugin, *type); });
}

}  // namespace

#define PACKAGE "credence"

GST_PLUGIN_DEFINE(GST_VERSION_MAJOR, GST_VERSION_MINOR, credence,
                  "Turns a speech recognizer's confidences into true probabilities", register_elements,
                  CREDENCE_VERSION, "MIT/X11", "Credence", "Unknown package origin")

// Times each result of a log from an element's sink pad to its source pad, and prints the median and the 99th
// percentile in microseconds. The events are an application's own, so the element has to parse them.
//
//     element-delay LOG ELEMENT [PROPERTY=VALUE...]

#include <gst/gst.h>

#include <algorithm>
#include <chrono>
#include <fstream>
#include <string>
#include <vector>

#include "plugin/stream/handles.hpp"

namespace {

using Clock = std::chrono::steady_clock;
using credence::Owned;

constexpr int kPasses = 10;

Clock::time_point arrived;

gboolean note_arrival(GstPad*, GstObject*, GstEvent* event) {
  arrived = Clock::now();
  gst_event_unref(event);
  return TRUE;
}

std::vector<double> delays_through(GstElement* element, const char* log) {
  const Owned<GstPad> input(gst_element_get_static_pad(element, "sink"));
  const Owned<GstPad> output(gst_pad_new("output", GST_PAD_SINK));
  gst_pad_set_event_function(output.get(), note_arrival);
  gst_pad_set_active(output.get(), TRUE);
  gst_pad_link(Owned<GstPad>(gst_element_get_static_pad(element, "src")).get(), output.get());

  std::vector<double> delays;
  for (int pass = 0; pass < kPasses; ++pass) {
    std::ifstream file(log);
    for (std::string line; std::getline(file, line);) {
      GstEvent* event = gst_event_new_custom(
          GST_EVENT_CUSTOM_DOWNSTREAM, gst_structure_new("asr-result", "json", G_TYPE_STRING, line.c_str(), nullptr));
      const Clock::time_point sent = Clock::now();
      if (!gst_pad_send_event(input.get(), event)) return {};
      delays.push_back(std::chrono::duration<double, std::micro>(arrived - sent).count());
    }
  }
  return delays;
}

}  // namespace

int main(int argc, char** argv) {
  gst_init(nullptr, nullptr);
  const Owned<GstElement> element(argc > 2 ? gst_parse_launchv(const_cast<const char**>(argv + 2), nullptr) : nullptr);
  const bool started = element && gst_element_set_state(element.get(), GST_STATE_PLAYING) == GST_STATE_CHANGE_SUCCESS;
  std::vector<double> delays = started ? delays_through(element.get(), argv[1]) : std::vector<double>();
  if (delays.empty()) {
    g_printerr("No result got through. Usage: element-delay LOG ELEMENT [PROPERTY=VALUE...]\n");
    return 1;
  }
  gst_element_set_state(element.get(), GST_STATE_NULL);
  std::ranges::sort(delays);
  g_print("%.2f %.2f\n", delays[delays.size() / 2], delays[delays.size() * 99 / 100]);
}

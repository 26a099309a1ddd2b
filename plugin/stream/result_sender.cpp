#include "plugin/stream/result_sender.hpp"

#include <utility>

#include "plugin/stream/cached_result.hpp"
#include "plugin/stream/events.hpp"

namespace credence {

void ResultSender::install(GObjectClass* type, guint format_id, guint stats_id) {
  g_object_class_install_property(
      type, format_id,
      g_param_spec_string("format", "Format", "The recognizer's format, such as vosk or nlsml; auto detects it", "auto",
                          kSetBeforeStart));
  install_stats(type, stats_id, "Counts since the start: results, and the errors among them");
}

void ResultSender::start(const std::string& format) {
  format_ = format.empty() ? "auto" : format;
  const ResultReader refuses_unknown_formats({.format = format_});
  flush();
  results_.reset();
  errors_.reset();
}

ResultReader& ResultSender::reader() {
  if (!reader_) {
    reader_ = std::make_unique<ResultReader>(ReadOptions{.format = format_,
                                                         .keep_original = downstream_wants_original(element_.src()),
                                                         .path = input_path_ ? input_path_() : ""});
  }
  return *reader_;
}

void ResultSender::flush() {
  reader_.reset();
  in_turn_ = false;
}

bool ResultSender::send(Result& result, bool more_follow) {
  warn_if_unreadable(element_, result);
  return send_as(gst_util_seqnum_next(), result, more_follow);
}

bool ResultSender::send_as(guint32 seqnum, Result& result, bool more_follow) {
  results_.raise();
  if (result.is_error()) errors_.raise();
  GST_CAT_LOG_OBJECT(element_.category(), element_.gst(),
                     "record %" G_GUINT64_FORMAT " from line %" G_GUINT64_FORMAT ": %zu words%s", results_.get(),
                     result.line, result.words.size(), result.is_partial() ? ", partial" : "");
  in_turn_ = turn_is_open_after(result, in_turn_);
  const bool needs_writing = result.source.empty();
  const Owned<GstEvent> event = event_.plain(needs_writing ? to_json(result) : result.source, seqnum);
  return push_result(
      element_.src(),
      {.event = event.get(), .result = &result, .is_written = needs_writing, .more_follow = more_follow});
}

void ResultSender::begin_turn(guint32 seqnum) {
  if (std::exchange(in_turn_, true)) return;
  GST_CAT_DEBUG_OBJECT(element_.category(), element_.gst(), "a turn begins");
  Owned<GstEvent> event = make_event(EventKind::turn_start);
  gst_event_set_seqnum(event.get(), seqnum);
  element_.forward(std::move(event));
}

void ResultSender::end_turn() {
  if (!std::exchange(in_turn_, false)) return;
  GST_CAT_DEBUG_OBJECT(element_.category(), element_.gst(), "the turn ends without a result");
  element_.forward(make_event(EventKind::turn_end));
}

GstStructure* ResultSender::stats() const {
  return gst_structure_new("stats", "results", G_TYPE_UINT64, results_.get(), "errors", G_TYPE_UINT64, errors_.get(),
                           nullptr);
}

}  // namespace credence

#pragma once

#include <gst/gst.h>

#include <functional>
#include <memory>
#include <string>
#include <utility>

#include "core/call/turn_rules.hpp"
#include "core/formats/reader.hpp"
#include "plugin/stream/element.hpp"
#include "plugin/stream/result_event.hpp"

namespace credence {

/// What the elements that make results share: it sends them, counts them, and says where turns begin and end.
/// All but `stats` needs the sink pad's stream lock.
class ResultSender final : public TurnListener {
 public:
  /// Installs the `format` and `stats` properties.
  static void install(GObjectClass* type, guint format_id, guint stats_id);

  /// `input_path` gives the path of the file that is being read, if there is one.
  explicit ResultSender(Element& element, std::function<std::string()> input_path = {})
      : element_(element), input_path_(std::move(input_path)) {}

  /// Throws Error for an unknown format.
  void start(const std::string& format);

  /// The reader for that format. It is made at first use, when the writers downstream can say what they need.
  ResultReader& reader();
  /// Forgets the turn so far.
  void flush();

  /// Sends a result that has not changed since it was read. Later elements may change it. False if it was refused.
  bool send(Result& result, bool more_follow = false);
  /// The same with no warning, in an event with that sequence number.
  bool send_as(guint32 seqnum, Result& result, bool more_follow = false);
  void take(Result& record) override { send(record); }
  /// Says that the caller has begun to speak, unless that is known.
  void begin_turn() override { begin_turn(gst_util_seqnum_next()); }
  /// The same, for speech that began when that sequence number was taken.
  void begin_turn(guint32 seqnum);
  /// Says that the open turn, if there is one, has ended without a final result.
  void end_turn() override;

  GstStructure* stats() const;

 private:
  Element& element_;
  std::function<std::string()> input_path_;
  std::string format_;
  std::unique_ptr<ResultReader> reader_;
  ResultEvent event_;
  bool in_turn_ = false;
  Counter results_;
  Counter errors_;
};

}  // namespace credence

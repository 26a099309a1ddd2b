#pragma once

#include <any>
#include <cstdint>
#include <functional>
#include <list>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/formats/draft.hpp"
#include "core/formats/read_settings.hpp"
#include "core/formats/splitter.hpp"
#include "core/formats/unfinished_speech.hpp"

namespace credence {

struct InputFormat;

/// Gathers what the formats read into turns, names them, and queues them in the order in which they end.
class Turns {
 public:
  explicit Turns(ReadSettings settings);
  ~Turns();

  // For a format, while it reads a document.

  const ReadSettings& settings() const { return settings_; }
  const Document& document() const { return document_; }
  /// The `session` that the user added to the document; empty if there is none.
  std::string_view own_session() const { return own_session_; }
  /// The open draft of that channel, or a new one. `stream` tells apart calls whose messages share an input.
  Draft& draft(std::string_view channel = {}, std::string_view stream = {});
  /// The same, for a part of a turn that goes on until the vendor marks its end.
  Draft& chunk(std::string_view channel = {}, std::string_view stream = {});
  /// The same, but null where there is no open draft.
  Draft* find(std::string_view channel = {}, std::string_view stream = {});
  /// An open draft, for a message that only adds detail to the speech that it holds.
  Draft& amend(Draft& open);
  /// A new draft for a result that is not final. A format that names its stream, or sets its `heard_until`, must
  /// `finalize` the speech later. For the others, the next final result does.
  Draft& partial(std::string_view channel = {}, std::string_view stream = {});
  /// The audio up to that time is final, or all of it, whatever the partials held.
  void finalize(Number until = {}, std::string_view channel = {}, std::string_view stream = {});
  /// For a vendor that numbers or names its turns, before a message's draft. Partial words of another turn will never
  /// be final, and give an error. Returns the `turn_key` for a partial; 0 if `turn` is missing.
  std::uint64_t enter_turn(const Json& turn, std::string_view channel = {}, std::string_view stream = {});
  /// The same where a turn's partials may come before the last turn's final. Only a final then ends another turn.
  std::uint64_t enter_overlapping_turn(const Json& turn, bool is_final, std::string_view channel,
                                       std::string_view stream = {});
  /// Whether any turn is open, or any speech is not yet final.
  bool holds_speech() const { return !open_.empty() || !unfinished_.empty(); }
  /// The vendor has promised the transcript of that stream. It is an error if the input ends before `finalize`.
  void await(std::string_view stream, std::string_view session);
  /// A draft for keypad input, which is never gathered with speech.
  Draft& keypad();
  /// A new draft that is final unless `settle` says otherwise before other input arrives.
  Draft& undecided();
  void settle(bool as_partials);
  /// Ends a turn whose audio stopped a `pause` before `now`, or whose last words were not this speaker's.
  void end_at_break(Number now, std::string_view speaker, std::string_view channel = {}, std::string_view stream = {});
  std::size_t count_turns(std::string_view channel, const std::function<bool(const Draft&)>& test) const;
  /// Ends the one open turn of a channel that passes the test. If several do, none ends.
  void end_only_turn(std::string_view channel, const std::function<bool(const Draft&)>& test);
  /// Ends the open turns of a stream, or of all if it is empty; of one channel, or of all if that is empty.
  void end_turns(std::string_view channel = {}, std::string_view stream = {});
  /// For a stream that has stopped. Its turns end, as errors if speech was not yet final.
  void cut_off(std::string_view stream = {});
  /// The call has a new connection. Its turns end, but one that was not over takes in the next final
  /// result, which may be the rest of it, and is an error.
  void reconnect();
  /// The same where the new `stream` may be another call's: nothing ends, and nothing is lost if the old one goes on.
  /// With `now`, nothing is lost either unless the clock has gone back.
  void suspect_reconnect(std::string_view stream, Number now = {});
  /// The same at any time, but only for speech that is not yet final.
  void suspect_loss_of_partials(std::string_view stream);
  /// Ends the drafts that wait for a record about something else, but for those of one stream.
  void end_joined(std::string_view but_stream = {});
  /// Reads a vendor's message that a wrapper holds. All that it says goes to `draft`.
  void read_within(const InputFormat& format, const Json& message, Draft& draft);

  /// What a format remembers from one document to the next, in a type of its own.
  template <class State>
  State& state() {
    for (std::any& held : states_) {
      if (State* found = std::any_cast<State>(&held)) return *found;
    }
    return states_.emplace_back().emplace<State>();
  }

  // For the reader.

  /// `own_keys` is where the user may have added ours. A document that is `wrapped` is not kept for a writer.
  void begin_document(const InputFormat& format, const Document& document, const Json& own_keys, bool wrapped);
  /// Spoils the drafts that the document has added to, or makes an error record.
  void fail(std::string_view cause, Fault fault = Fault::content);
  /// The same for a recognizer's failure. The session's open turns are spoiled too, since their ends will not come.
  void fail_session(std::string_view cause);
  /// The vendor's name for the call of a document that gives an error record; empty if there is none.
  std::string session_of(const InputFormat& format, const Json& document);
  /// Spoils the turns of which a record that is not valid JSON may have been a part.
  void lose(const Document& torn);
  /// The same for an error record, which may stand for a chunk.
  void lose(const Result& error, std::uint64_t line);
  void end_document();
  /// Ends every turn. The end of the input cuts off speech that is not yet final, but a dialog may disregard it.
  void finish(bool is_end_of_input);

  /// Counts a result that no format made. Returns false if it was moved to the queue, to wait for earlier ones.
  bool pass(Result& result);
  bool pop(Result& result);
  bool empty() const { return open_.empty() && queue_.empty(); }

 private:
  struct Entry;
  using Entries = std::vector<std::unique_ptr<Entry>>;

  static Entries& spares();
  static std::unique_ptr<Entry> new_entry();
  Entry& open(std::string_view channel, std::string_view stream);
  Draft& touch(Entry& entry);
  /// Those of one session, or all if it is empty. Returns whether there were any.
  bool spoil_open_turns(std::uint64_t lost_line, std::string_view session);
  void spoil_if_rest_of_failed_turn(Draft& draft, std::string_view stream);
  void note_unfinished(Entry& turn);
  void end_replaced_turns(std::string_view channel, std::string_view stream);
  void interrupt_by_silence(Result& silence);
  void note_partial(const Entry& partial);
  bool is_on_channel(const Entry& entry, std::string_view channel) const;
  void forget_losses();
  Entry& report_unfinished(const UnfinishedSpeech::Stretch& stretch, std::string_view cause);
  void end_unfinished(const UnfinishedSpeech::Stretch& stretch, std::string_view cause);
  void report_all_unfinished(bool is_end_of_input);
  void follow_own_record(Result& record);
  template <class Predicate>
  void close_if(Predicate&& ends);
  void tell_channels_apart(std::size_t first);
  void name(Result& result);
  void name_first(bool alone);

  ReadSettings settings_;
  Document document_;
  Json own_keys_;
  std::string own_session_;
  const InputFormat* format_ = nullptr;
  bool keeps_document_ = false;
  std::list<std::any> states_;
  /// The wrapper's draft, during `read_within`.
  Draft* wrapper_ = nullptr;
  /// The line of a torn record that may have begun the next turn; 0 if there is none.
  std::uint64_t lost_line_ = 0;
  /// The latest turn that a vendor's failure cut off, at that line. If the same stream goes on, so may the turn.
  struct {
    std::uint64_t line = 0;
    std::string own_session;
    std::string stream;
  } failed_turn_;
  UnfinishedSpeech unfinished_;
  Entries open_;
  Entries queue_;
  std::size_t popped_ = 0;
  /// How many final results the input has had.
  std::uint64_t finals_ = 0;
  /// A file's first result, whose id depends on whether another follows. The queue waits for it.
  Result* unnamed_first_ = nullptr;
};

}  // namespace credence

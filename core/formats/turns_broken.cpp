// The part of `Turns` that keeps half of a turn from passing for a whole one, when records or connections are lost.

#include <algorithm>
#include <utility>

#include "core/base/hash.hpp"
#include "core/formats/turn_entry.hpp"
#include "core/formats/turns.hpp"

namespace credence {
namespace {

/// Whether what is left of a torn record has that key with that value.
bool shows(std::string_view torn, std::string_view key, std::string_view value) {
  const std::size_t found = torn.find(key);
  if (found == std::string_view::npos) return false;
  torn.remove_prefix(found + key.size());
  return torn.substr(std::min(torn.find_first_not_of("\": "), torn.size())).starts_with(value);
}

}  // namespace

void Turns::finalize(Number until, std::string_view channel, std::string_view stream) {
  if (unfinished_.empty() || wrapper_ != nullptr) return;
  const bool has_more = unfinished_.finalize({format_, own_session_, channel, stream}, until);
  if (Draft* open = find(channel, stream)) open->awaits_final = has_more;
}

std::uint64_t Turns::enter_turn(const Json& turn, std::string_view channel, std::string_view stream) {
  if (!turn || wrapper_ != nullptr) return 0;
  const std::uint64_t key = turn.is_string() ? hash_bytes(turn.text()) : hash_bytes(turn.spelling());
  if (const auto skipped = unfinished_.take_other_turn({format_, own_session_, channel, stream}, key)) {
    end_unfinished(*skipped, "the next turn began before this one's words were final");
  }
  return key;
}

std::uint64_t Turns::enter_overlapping_turn(const Json& turn, bool is_final, std::string_view channel,
                                            std::string_view stream) {
  const std::uint64_t earlier = is_final ? 0 : unfinished_.turn_key({format_, own_session_, channel, stream});
  return earlier != 0 ? earlier : enter_turn(turn, channel, stream);
}

void Turns::await(std::string_view stream, std::string_view session) {
  if (wrapper_ != nullptr) return;
  unfinished_.owe({format_, own_session_, {}, stream}, own_session_.empty() ? session : own_session_, document_.line);
}

void Turns::spoil_if_rest_of_failed_turn(Draft& draft, std::string_view stream) {
  if (failed_turn_.own_session == own_session_ && failed_turn_.stream == stream)
    spoil_by_loss(draft, std::exchange(failed_turn_.line, 0), Fault::recognizer);
}

/// What follows the end of a turn is no part of a torn or a failed one.
void Turns::forget_losses() {
  lost_line_ = 0;
  if (failed_turn_.own_session == own_session_) failed_turn_.line = 0;
}

void Turns::cut_off(std::string_view stream) {
  if (wrapper_ != nullptr) return;
  for (const auto& entry : open_) {
    const bool is_of_stream = stream.empty() || entry->stream == stream || settings_.manual_turns;
    if (is_of_stream && is_on_channel(*entry, {})) spoil_if_unfinished(*entry);
  }
  for (const UnfinishedSpeech::Stretch& stretch : unfinished_.take_closed({format_, own_session_, {}, stream})) {
    end_unfinished(stretch, kStreamStopped);
  }
  end_turns({}, stream);
}

void Turns::reconnect() {
  if (wrapper_ != nullptr) return;
  suspect_reconnect({});
  if (!settings_.gathers()) forget_losses();
  close_if([&](Entry& entry) {
    if (!is_on_channel(entry, {})) return false;
    entry.end_word();
    entry.heard_until = {};
    const bool is_cut = entry.awaits_final || entry.is_mid_turn();
    if (is_cut) spoil_by_reconnect(entry, entry.result.line);
    return !is_cut && !settings_.gathers();
  });
}

void Turns::suspect_reconnect(std::string_view stream, Number now) {
  if (wrapper_ != nullptr) return;
  for (const auto& entry : open_) {
    const Result& turn = entry->result;
    if (entry->stream == stream || !is_on_channel(*entry, {}) || !entry->is_mid_turn() || entry->awaits_final ||
        turn.words.empty() || (now && !UnfinishedSpeech::has_restarted(turn.words.front().start, now)))
      continue;
    note_unfinished(*entry);
  }
  unfinished_.lose({format_, own_session_, {}, stream}, now);
}

void Turns::suspect_loss_of_partials(std::string_view stream) {
  if (wrapper_ == nullptr) unfinished_.lose({format_, own_session_, {}, stream}, {});
}

/// The turn's words are final, but more of it may be lost with its connection.
void Turns::note_unfinished(Entry& turn) {
  turn.end_word();
  turn.awaits_final = true;
  unfinished_.hear({turn.format, turn.own_session, turn.channel, turn.stream}, turn.result, true);
}

/// Ends the turns that a channel left open on another connection, for which the new one's error record stands. One that
/// goes on after all stays spoiled.
void Turns::end_replaced_turns(std::string_view channel, std::string_view stream) {
  close_if([&](Entry& entry) {
    if (!entry.awaits_final || entry.stream == stream || !entry.is_mid_turn() || !is_on_channel(entry, channel))
      return false;
    entry.is_reported = true;
    failed_turn_ = {entry.result.line, own_session_, entry.stream};
    return true;
  });
}

void Turns::fail_session(std::string_view cause) {
  settle(true);
  const Result* reported = nullptr;
  for (auto& entry : open_) {
    const bool is_in_turn = entry->end == Draft::End::at_marker || entry->end == Draft::End::at_finish;
    if (!is_in_turn || entry->own_session != own_session_) continue;
    if (entry->is_mid_turn() && !entry->awaits_final) note_unfinished(*entry);
    entry->touched = true;
    entry->is_reported = false;
    entry->end = Draft::End::with_document;
    failed_turn_ = {document_.line, own_session_, entry->stream};
    // A call's speech, keys and channels would all give the same record.
    const Result& turn = entry->result;
    if (reported != nullptr && reported->session.text == turn.session.text && reported->id.text == turn.id.text) {
      entry.reset();
    } else {
      reported = &turn;
    }
  }
  std::erase(open_, nullptr);
  unfinished_.note_failure(own_session_);
  fail(cause, Fault::recognizer);
}

bool Turns::spoil_open_turns(std::uint64_t lost_line, std::string_view session) {
  bool has_spoiled = false;
  for (const auto& entry : open_) {
    if (entry->end == Draft::End::undecided || entry->format->syntax != Document::Kind::json) continue;
    if (!session.empty() && entry->result.session && entry->result.session.text != session) continue;
    spoil_by_loss(*entry, lost_line);
    // The lost audio must not pass for a pause.
    entry->heard_until = {};
    has_spoiled = true;
  }
  return has_spoiled;
}

void Turns::lose(const Result& error, std::uint64_t line) {
  // A record with an id is a whole result.
  if (!error.id) spoil_open_turns(line, error.session.text);
}

void Turns::lose(const Document& torn) {
  if ((!torn.text.starts_with('{') && !torn.text.ends_with('}')) || shows(torn.text, "is_final", "false") ||
      shows(torn.text, "message", "AddPartial")) {
    return;
  }
  lost_line_ = torn.line;
  const bool has_spoiled = spoil_open_turns(torn.line, {});
  const bool ended_turn = shows(torn.text, "speech_final", "true") && !settings_.gathers();
  if (ended_turn && open_.size() == 1 && has_spoiled) close_if([](const Entry&) { return true; });
  if (ended_turn || has_spoiled) lost_line_ = 0;
}

/// Spoils the open turn that the speech was part of, or else opens one as an error.
Turns::Entry& Turns::report_unfinished(const UnfinishedSpeech::Stretch& stretch, std::string_view cause) {
  const auto found = std::ranges::find_if(open_, [&](const auto& entry) {
    if (entry->own_session != stretch.own_session || entry->result.is_partial()) return false;
    if (entry->channel != stretch.channel && !(stretch.channel.empty() && entry->awaits_final)) return false;
    return settings_.gathers() || (entry->awaits_final && entry->result.session.text == stretch.session);
  });
  const bool is_new = found == open_.end();
  Entry& entry = is_new ? *open_.emplace_back(new_entry()) : **found;
  if (is_new) {
    entry.format = stretch.format;
    entry.own_session = stretch.own_session;
    entry.channel = stretch.channel;
    entry.stream = stretch.stream;
    entry.bytes = 0;
    entry.touched = entry.is_reported = false;
    entry.offer_session(stretch.session);
    if (stretch.is_owed) entry.offer_id(stretch.stream);
  }
  stretch.is_lost ? spoil_by_reconnect(entry, stretch.line) : entry.fail(cause, stretch.line);
  return entry;
}

/// The same, and ends the turn unless the user decides where turns end.
void Turns::end_unfinished(const UnfinishedSpeech::Stretch& stretch, std::string_view cause) {
  if (stretch.is_reported) return;
  Entry& turn = report_unfinished(stretch, cause);
  if (settings_.gathers()) {
    turn.end = settings_.join ? Draft::End::at_other_record : Draft::End::at_finish;
  } else {
    close_if([&](const Entry& entry) { return &entry == &turn; });
  }
}

void Turns::report_all_unfinished(bool is_end_of_input) {
  for (const UnfinishedSpeech::Stretch& stretch : unfinished_.take_all()) {
    if (stretch.is_owed && is_end_of_input) {
      report_unfinished(stretch, "the stream stopped before the turn's transcript came");
    } else if (stretch.is_lost && !stretch.is_reported) {
      report_unfinished(stretch, kStreamStopped);
    }
  }
}

/// For a final record that no format made, such as the silence that a dialog pushes when its timer fires. The dialog
/// then asks again, so what follows is not the rest of a turn that a connection lost.
void Turns::follow_own_record(Result& record) {
  const std::string_view session = record.session.text;
  if (record.is_error()) {
    if (!record.id) unfinished_.note_error({}, session);
    return;
  }
  if (record.is_check()) return;
  for (const UnfinishedSpeech::Stretch& stretch : unfinished_.take_lost(session)) {
    if (stretch.is_reported) continue;
    const Entry& turn = report_unfinished(stretch, {});
    if (turn.end == Draft::End::at_finish) continue;
    // The old connection may go on after all.
    if (turn.is_mid_turn() && !turn.stream.empty()) failed_turn_ = {turn.result.line, turn.own_session, turn.stream};
    close_if([&](const Entry& entry) { return &entry == &turn; });
  }
  if (record.is_silent() && !record.id) interrupt_by_silence(record);
  if (!record.is_error() && !record.is_silent()) unfinished_.note_own_result(record.session.text);
}

/// Tells the turn that a closed partial continues whether more speech is to come.
void Turns::note_partial(const Entry& partial) {
  unfinished_.hear({partial.format, partial.own_session, partial.channel, partial.stream}, partial.result,
                   static_cast<bool>(partial.heard_until), partial.turn_key);
  for (const auto& entry : open_) {
    if (entry == nullptr || entry.get() == &partial || entry->own_session != partial.own_session) continue;
    const Result& turn = entry->result;
    // Such a draft has all its words, and waits only for their scores.
    const bool is_whole = !settings_.gathers() && !entry->missing.empty();
    const bool is_other_call = !settings_.manual_turns && turn.session.text != partial.result.session.text;
    const Value channel = find_field(partial.result.extra, "channel");
    if (is_whole || is_other_call || turn.mode == "dtmf" || (channel && channel.text != entry->channel)) continue;
    entry->awaits_final = !partial.result.is_silent();
  }
}

/// A dialog's no-input timer knows nothing of held words. They are no silence, and may be only half of an answer.
void Turns::interrupt_by_silence(Result& silence) {
  const bool is_any_call = !silence.session && open_.size() == 1;
  close_if([&](Entry& entry) {
    if (!entry.is_mid_turn() || !(is_any_call || entry.own_session == silence.session.text)) return false;
    if (entry.result.is_error()) return true;
    constexpr std::string_view kCause = "a silent result came while the turn had words; end the turn to get those";
    entry.fail(kCause, entry.result.line);
    entry.is_reported = true;
    unfinished_.note_error({entry.format, entry.own_session, entry.channel, entry.stream}, entry.result.session.text);
    silence.fail(kCause, silence.line);
    return false;
  });
}

}  // namespace credence

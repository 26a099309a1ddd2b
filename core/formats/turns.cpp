#include "core/formats/turns.hpp"

#include <algorithm>
#include <utility>

#include "core/base/error.hpp"
#include "core/formats/format.hpp"
#include "core/formats/turn_entry.hpp"

namespace credence {
namespace {

/// Past this many open turns the oldest ends, and past this many waiting results the first is named.
constexpr std::size_t kMaxHeld = 1024;
constexpr std::size_t kMaxSpares = 8;
constexpr std::string_view kKeypad = "keypad";

bool is_final_result(const Result& result) { return !result.is_partial() && !result.is_label(); }

void set_id(Result& result, std::string_view stem, std::uint64_t position) {
  result.id = Value::of_string(result.arena.keep(std::string(stem).append("/").append(std::to_string(position))));
}

}  // namespace

Turns::Turns(ReadSettings settings) : settings_(std::move(settings)) {}
Turns::~Turns() = default;

/// Used entries are shared by a thread's readers, so that an idle reader holds none.
Turns::Entries& Turns::spares() {
  thread_local Entries entries;
  return entries;
}

std::unique_ptr<Turns::Entry> Turns::new_entry() {
  if (spares().empty()) return std::make_unique<Entry>();
  std::unique_ptr<Entry> entry = std::move(spares().back());
  spares().pop_back();
  return entry;
}

void Turns::begin_document(const InputFormat& format, const Document& document, const Json& own_keys, bool wrapped) {
  if (document.kind != document_.kind) end_joined();
  if (&format != format_) settle(false);
  format_ = &format;
  document_ = document;
  own_keys_ = own_keys;
  own_session_.clear();
  // OpenAI's `session` is an object.
  if (const Json session = own_keys["session"]; session && !session.is_object()) own_session_ = session.spelling();
  keeps_document_ = settings_.keep_original && !wrapped && !format.kept_as.empty();
  if (open_.empty() || !own_keys) return;
  if (const Json id = own_keys["id"]; id.is_string()) {
    close_if([&](const Entry& entry) {
      return entry.end == Draft::End::at_other_record && entry.result.id.text != id.text();
    });
  }
}

Turns::Entry& Turns::open(std::string_view channel, std::string_view stream) {
  if (open_.size() >= kMaxHeld) {
    const Entry* oldest = open_.front().get();
    if (oldest->touched) throw Error("the record has more than 1024 channels or partial results");
    close_if([&](const Entry& entry) { return &entry == oldest; });
  }
  Entry& entry = *open_.emplace_back(new_entry());
  entry.format = format_;
  entry.channel = channel;
  entry.stream = stream;
  entry.own_session = own_session_;
  entry.bytes = 0;
  entry.touched = entry.is_reported = false;
  entry.result.line = document_.line;
  return entry;
}

Draft& Turns::touch(Entry& entry) {
  if (std::exchange(entry.touched, true)) return entry;
  entry.awaits_final = entry.is_reported = false;
  entry.bytes += document_.text.size();
  if (own_keys_) entry.add_own_keys(own_keys_);
  entry.offer_recognizer(settings_.recognizer);
  if (keeps_document_) entry.add_original(format_->kept_as, document_.text);
  return entry;
}

Draft* Turns::find(std::string_view channel, std::string_view stream) {
  if (wrapper_ != nullptr) return wrapper_;
  for (const auto& entry : open_) {
    // A framework's turn outlasts a connection to its vendor.
    if ((entry->stream == stream || settings_.manual_turns) && entry->channel == channel &&
        entry->own_session == own_session_ && (entry->format == format_ || settings_.gathers()) &&
        !entry->result.is_partial() && entry->end != Draft::End::undecided) {
      return entry.get();
    }
  }
  return nullptr;
}

Draft& Turns::draft(std::string_view channel, std::string_view stream) {
  if (wrapper_ != nullptr) return *wrapper_;
  Draft* found = find(channel, stream);
  Draft& draft = touch(found != nullptr ? static_cast<Entry&>(*found) : open(channel, stream));
  if (const std::uint64_t line = std::exchange(lost_line_, 0); settings_.gathers()) spoil_by_loss(draft, line);
  if (settings_.gathers()) spoil_if_rest_of_failed_turn(draft, failed_turn_.stream);
  if (unfinished_.empty() || channel == kKeypad) return draft;
  if (const auto line = unfinished_.take_final({format_, own_session_, channel, stream})) {
    spoil_by_reconnect(draft, *line);
    end_replaced_turns(channel, stream);
  }
  return draft;
}

Draft& Turns::amend(Draft& open) {
  if (wrapper_ != nullptr) return open;
  const bool awaits_final = open.awaits_final;
  touch(static_cast<Entry&>(open)).awaits_final = awaits_final;
  return open;
}

Draft& Turns::chunk(std::string_view channel, std::string_view stream) {
  const std::uint64_t lost_line = lost_line_;
  Draft& turn = draft(channel, stream);
  turn.end = Draft::End::at_marker;
  spoil_by_loss(turn, lost_line);
  // A stream without a name has most likely been opened anew.
  if (!stream.empty()) spoil_if_rest_of_failed_turn(turn, stream);
  return turn;
}

Draft& Turns::partial(std::string_view channel, std::string_view stream) {
  if (wrapper_ != nullptr) return *wrapper_;
  Entry& entry = open(channel, stream);
  entry.result.final = false;
  return touch(entry);
}

Draft& Turns::keypad() {
  Draft& keys = draft(kKeypad);
  keys.result.mode = "dtmf";
  return keys;
}

Draft& Turns::undecided() {
  if (wrapper_ != nullptr || settings_.join) return draft();
  if (settings_.manual_turns) return partial();
  Entry& entry = open({}, {});
  entry.end = Draft::End::undecided;
  return touch(entry);
}

void Turns::settle(bool as_partials) {
  close_if([&](Entry& entry) {
    if (entry.end != Draft::End::undecided) return false;
    entry.is_interim = as_partials;
    return true;
  });
}

void Turns::read_within(const InputFormat& format, const Json& message, Draft& draft) {
  const Draft::End end = draft.end;
  // A wrapper may connect to its vendor anew for each turn.
  const Value session = draft.result.session;
  wrapper_ = &draft;
  format.read(message, *this);
  wrapper_ = nullptr;
  draft.end = end;
  draft.result.session = session;
  draft.is_interim = false;
}

void Turns::end_turns(std::string_view channel, std::string_view stream) {
  if (wrapper_ != nullptr) return;
  if (settings_.gathers()) {
    if (Draft* open = find(channel, stream)) open->end_word();
    return;
  }
  forget_losses();
  close_if(
      [&](const Entry& entry) { return is_on_channel(entry, channel) && (stream.empty() || entry.stream == stream); });
}

/// Whether it is this call's, on that channel or on any if that is empty.
bool Turns::is_on_channel(const Entry& entry, std::string_view channel) const {
  return (channel.empty() || entry.channel == channel) && entry.own_session == own_session_ &&
         (entry.format == format_ || settings_.gathers());
}

void Turns::end_at_break(Number now, std::string_view speaker, std::string_view channel, std::string_view stream) {
  if (settings_.gathers() || wrapper_ != nullptr) return;
  const Draft* open = find(channel, stream);
  if (open == nullptr || !(*now - *open->heard_until >= settings_.pause || open->has_other_speaker(speaker))) return;
  close_if([&](const Entry& entry) { return &entry == open; });
}

std::size_t Turns::count_turns(std::string_view channel, const std::function<bool(const Draft&)>& test) const {
  return std::ranges::count_if(open_,
                               [&](const auto& entry) { return is_on_channel(*entry, channel) && test(*entry); });
}

void Turns::end_only_turn(std::string_view channel, const std::function<bool(const Draft&)>& test) {
  if (settings_.gathers() || wrapper_ != nullptr || count_turns(channel, test) != 1) return;
  close_if([&](const Entry& entry) { return is_on_channel(entry, channel) && test(entry); });
}

void Turns::end_joined(std::string_view but_stream) {
  close_if([&](Entry& entry) {
    if (entry.end == Draft::End::at_finish) entry.end_word();
    return entry.end == Draft::End::at_other_record && (but_stream.empty() || entry.stream != but_stream);
  });
}

void Turns::fail(std::string_view cause, Fault fault) {
  wrapper_ = nullptr;
  if (std::ranges::none_of(open_, [](const auto& entry) { return entry->touched; })) {
    Entry& entry = open({}, {});
    entry.touched = true;
    entry.result.id = identifier_in(own_keys_["id"], entry.result.arena);
    entry.result.session = identifier_in(own_keys_["session"], entry.result.arena);
  }
  const std::string session = session_of(*format_, own_keys_);
  for (const auto& entry : open_) {
    if (!entry->touched) continue;
    entry->offer_session(session);
    entry->fail(cause, document_.line, fault);
  }
}

std::string Turns::session_of(const InputFormat& format, const Json& document) {
  return format.session_of != nullptr && !settings_.manual_turns ? format.session_of(document, *this) : "";
}

void Turns::end_document() {
  for (const auto& entry : open_) {
    if (!std::exchange(entry->touched, false)) continue;
    if (settings_.gathers() && !entry->result.is_partial()) {
      entry->end = settings_.join ? Draft::End::at_other_record : Draft::End::at_finish;
    }
    if (entry->bytes > kMaxRecordBytes) {
      entry->fail("the turn is longer than the limit of 64 MiB", entry->result.line);
      entry->end = Draft::End::with_document;
    }
  }
  close_if([](const Entry& entry) { return entry.end == Draft::End::with_document; });
}

void Turns::finish(bool is_end_of_input) {
  lost_line_ = failed_turn_.line = 0;
  report_all_unfinished(is_end_of_input);
  close_if([&](Entry& entry) {
    if (is_end_of_input) spoil_if_unfinished(entry);
    return true;
  });
  name_first(true);
}

/// Numbers the results from `first` on that share its id, since they are the channels of one recording.
void Turns::tell_channels_apart(std::size_t first) {
  const Result& leader = queue_[first]->result;
  const std::string id(leader.id.text);
  std::vector<Entry*> channels;
  for (std::size_t i = first; i < queue_.size(); ++i) {
    const Result& result = queue_[i]->result;
    if (!result.is_partial() && result.line == leader.line && result.id.text == id) channels.push_back(&*queue_[i]);
  }
  if (channels.size() < 2) return;
  std::uint64_t position = 0;
  for (Entry* entry : channels) {
    Result& result = entry->result;
    if (!id.empty()) set_id(result, id, ++position);
    if (!result.reference.empty()) {
      result.fail("one reference cannot label several channels; label each by its id", result.line);
    } else if (!result.is_error()) {
      entry->offer_channel(entry->channel);
    }
  }
}

void Turns::name(Result& result) {
  const std::string& source = settings_.source_name;
  if (source.empty()) return;
  if (!result.session) result.session = Value::of_string(result.arena.keep(source));
  if (is_final_result(result) || queue_.size() > kMaxHeld) name_first(false);
  if (!is_final_result(result)) return;
  ++finals_;
  if (result.id && !settings_.ids_from_file) return;
  set_id(result, source, finals_);
  if (finals_ == 1) unnamed_first_ = &result;
}

void Turns::name_first(bool alone) {
  if (Result* first = std::exchange(unnamed_first_, nullptr); first != nullptr && alone) {
    first->id.text = first->id.text.substr(0, settings_.source_name.size());
  }
}

bool Turns::pass(Result& result) {
  if (!open_.empty() && !result.is_error()) {
    end_joined();
    settle(false);
  }
  if (is_final_result(result) && holds_speech()) follow_own_record(result);
  if (is_final_result(result) && !result.is_error()) lost_line_ = 0;
  if (is_final_result(result)) ++finals_;
  if (queue_.empty()) return true;
  if (is_final_result(result) || queue_.size() > kMaxHeld) name_first(false);
  std::swap(queue_.emplace_back(new_entry())->result, result);
  return false;
}

bool Turns::pop(Result& result) {
  if (queue_.empty() || &queue_[popped_]->result == unnamed_first_) return false;
  std::unique_ptr<Entry> entry = std::move(queue_[popped_]);
  if (++popped_ == queue_.size()) {
    queue_.clear();
    popped_ = 0;
  }
  std::swap(entry->result, result);
  entry->clear();
  if (spares().size() < kMaxSpares) spares().push_back(std::move(entry));
  return true;
}

}  // namespace credence

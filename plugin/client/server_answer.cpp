#include "plugin/client/server_answer.hpp"

#include <fmt/core.h>

#include <cmath>
#include <utility>

#include "core/base/text.hpp"

namespace credence {
namespace {

/// The reader also takes Credence's own records, which no speech server sends.
bool is_from_recognizer(const Result& record) {
  if (record.is_error()) return record.is_new_error();
  return record.source.empty() && !record.recognizer.empty() && !record.is_check() && record.reference.empty();
}

void shift_time(Number& time, double seconds) {
  if (time) time = std::round((*time + seconds) * 1e3) / 1e3;
}

}  // namespace

ServerAnswer::ServerAnswer(const Server& server, double start)
    : server_(server), start_(start), reader_({.format = fmt::format("{}:turns=manual", server.protocol.name)}) {}

void ServerAnswer::read(std::string_view message) {
  bytes_ += message.size();
  if (bytes_ > kLongestAnswer) fail_as_too_long();
  if (!trimmed(message).starts_with('{')) fail("the server's answer is not a JSON object");
  if (is_complete_) return;
  ends_in_partial_ = false;
  awaits_final_ = awaits_final_ && server_.protocol.is_notice != nullptr && server_.protocol.is_notice(message);
  reader_.feed(message);
  reader_.end_message();
  take_records();
}

void ServerAnswer::finish() {
  if (awaits_final_) fail("the server sent no final result for the last words that it heard");
  if (is_complete_) return;
  reader_.end_turn();
  take_records();
  if (is_complete_) return;
  if (server_.protocol.transport == Protocol::Transport::http) return fail("the server sent no final result");
  // Deepgram's empty results give no record.
  Result silence;
  silence.text = "";
  silence.recognizer = server_.protocol.name;
  keep(silence);
}

void ServerAnswer::fail(std::string_view cause) {
  if (std::exchange(is_complete_, true)) return;
  // A reader passes on the code of a server's error, and a key may look like one.
  const bool holds_key = !server_.key.empty() && cause.find(server_.key) != std::string_view::npos;
  latest_.emplace().become_error(holds_key ? "the server reported an error" : cause, 0);
}

void ServerAnswer::fail_as_too_long() { fail(fmt::format("the server's answer is over {} MiB", kLongestAnswer >> 20)); }

std::optional<Result> ServerAnswer::take() { return std::exchange(latest_, std::nullopt); }

void ServerAnswer::take_records() {
  for (Result record; !is_complete_ && reader_.next(record);) {
    if (!is_from_recognizer(record)) {
      fail(fmt::format("the server's answer is not in the format {}", server_.protocol.name));
    } else if (record.is_error()) {
      fail(record.fault == Fault::syntax ? "the server's answer is not valid JSON" : record.error);
    } else if (!record.is_partial()) {
      keep(record);
    } else {
      ends_in_partial_ = true;
      const std::string_view text = record.text.value_or("");
      awaits_final_ = !text.empty();
      if (text != std::exchange(partial_text_, text) && !text.empty()) keep(record);
    }
  }
}

void ServerAnswer::keep(Result& record) {
  // The server's session is this turn's connection. The call is named by the dialog's context.
  record.session = {};
  for (Word& word : record.words) {
    shift_time(word.start, start_);
    shift_time(word.end, start_);
  }
  is_complete_ = !record.is_partial();
  std::swap(latest_.emplace(), record);
}

}  // namespace credence

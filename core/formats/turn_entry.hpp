#pragma once

#include <fmt/core.h>

#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>

#include "core/formats/format.hpp"
#include "core/formats/turns.hpp"

// What the two source files of `Turns` share.

namespace credence {

struct Turns::Entry : Draft {
  const InputFormat* format = nullptr;
  std::string channel;
  std::string stream;
  std::string own_session;
  /// Of all the documents that added to it.
  std::size_t bytes = 0;
  /// Whether the present document has added to it.
  bool touched = false;
  /// Another record has told of its error, so it gives none unless more is added.
  bool is_reported = false;

  /// Whether it has final words of a turn whose end the vendor has not marked.
  bool is_mid_turn() const { return end == End::at_marker && missing.empty() && has_speech(); }
};

inline void spoil_by_loss(Draft& draft, std::uint64_t lost_line, Fault fault = Fault::content) {
  if (lost_line == 0) return;
  draft.fail(fmt::format("words of this turn may have been lost with the record at line {}", lost_line),
             draft.result.line, fault);
}

inline void spoil_by_reconnect(Draft& draft, std::uint64_t line) {
  draft.fail("the connection was replaced before the turn's words were final", line);
}

constexpr std::string_view kStreamStopped = "the stream stopped before the turn's last words were final";

inline void spoil_if_unfinished(Draft& draft) {
  if (draft.awaits_final) draft.fail(kStreamStopped, draft.result.line);
}

template <class Predicate>
void Turns::close_if(Predicate&& ends) {
  const std::size_t first = queue_.size();
  bool has_ended = false;
  for (auto& entry : open_) {
    if (!ends(*entry)) continue;
    has_ended = true;
    if (entry->is_reported) {
      entry.reset();
      continue;
    }
    if (entry->result.recognizer.empty()) entry->result.recognizer = entry->format->name;
    // A framework knows its call, which may outlast the vendor's stream.
    if (settings_.manual_turns && entry->own_session.empty()) entry->result.session = {};
    entry->close();
    if (entry->result.is_partial()) note_partial(*entry);
    if (entry->result.is_error()) {
      unfinished_.note_error({entry->format, entry->own_session, entry->channel, entry->stream},
                             entry->result.session.text);
    }
    queue_.push_back(std::move(entry));
  }
  if (!has_ended) return;
  std::erase(open_, nullptr);
  if (queue_.size() > first + 1) tell_channels_apart(first);
  for (std::size_t i = first; i < queue_.size(); ++i) name(queue_[i]->result);
}

}  // namespace credence

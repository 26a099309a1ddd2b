#include "core/formats/unfinished_speech.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace credence {
namespace {

constexpr std::size_t kMaxStretches = 1024;
constexpr double kTimingSlack = 0.3;

bool is_of_call(const UnfinishedSpeech::Stretch& stretch, const UnfinishedSpeech::Source& source) {
  return stretch.format == source.format && stretch.own_session == source.own_session;
}

bool is_on_channel(const UnfinishedSpeech::Stretch& stretch, std::string_view channel) {
  return stretch.channel.empty() || stretch.channel == channel;
}

bool has_no_times_or_name(const UnfinishedSpeech::Stretch& stretch) { return stretch.stream.empty() && !stretch.until; }

}  // namespace

/// Lost speech is found only by the name of its stream, which thereby shows that it goes on after all.
std::vector<UnfinishedSpeech::Stretch>::iterator UnfinishedSpeech::find(const Source& source) {
  return std::ranges::find_if(stretches_, [&](const Stretch& stretch) {
    return is_of_call(stretch, source) && stretch.channel == source.channel && stretch.stream == source.stream &&
           (!stretch.is_lost || !stretch.stream.empty());
  });
}

UnfinishedSpeech::Stretch& UnfinishedSpeech::find_or_add(const Source& source, std::string_view session,
                                                         std::uint64_t line) {
  if (const auto found = find(source); found != stretches_.end()) return *found;
  if (stretches_.size() == kMaxStretches) stretches_.erase(stretches_.begin());
  Stretch& stretch = stretches_.emplace_back();
  stretch.format = source.format;
  stretch.own_session = source.own_session;
  stretch.channel = source.channel;
  stretch.stream = source.stream;
  stretch.session = session;
  stretch.line = line;
  return stretch;
}

void UnfinishedSpeech::hear(const Source& source, const Result& partial, bool is_timed, std::uint64_t turn_key) {
  if (partial.is_silent()) {
    if (const auto found = find(source); found != stretches_.end() && !found->is_owed) stretches_.erase(found);
    return;
  }
  Stretch& stretch = find_or_add(source, partial.session.text, partial.line);
  stretch.is_lost = stretch.is_reported = false;
  stretch.turn_key = turn_key;
  stretch.since = stretch.until = {};
  if (!is_timed || partial.words.empty()) return;
  stretch.since = partial.words.front().start;
  const Word& last = partial.words.back();
  stretch.until = *last.end - std::min(kTimingSlack, (*last.end - *last.start) / 2);
}

std::uint64_t UnfinishedSpeech::turn_key(const Source& source) {
  const auto found = find(source);
  return found == stretches_.end() ? 0 : found->turn_key;
}

void UnfinishedSpeech::owe(const Source& source, std::string_view session, std::uint64_t line) {
  find_or_add(source, session, line).is_owed = true;
}

bool UnfinishedSpeech::finalize(const Source& source, Number until) {
  const auto found = find(source);
  if (found == stretches_.end()) return false;
  found->is_lost = false;
  if (*found->until > *until) return true;
  stretches_.erase(found);
  return false;
}

std::optional<std::uint64_t> UnfinishedSpeech::take_final(const Source& source) {
  std::optional<std::uint64_t> lost_line;
  std::erase_if(stretches_, [&](const Stretch& stretch) {
    if (!is_of_call(stretch, source) || !is_on_channel(stretch, source.channel)) return false;
    if (!stretch.is_lost) return has_no_times_or_name(stretch);
    if (!stretch.next_stream.empty() && !source.stream.empty() && stretch.next_stream != source.stream) return false;
    lost_line = stretch.line;
    return true;
  });
  return lost_line;
}

void UnfinishedSpeech::lose(const Source& next, Number now) {
  for (Stretch& stretch : stretches_) {
    if (!is_of_call(stretch, next) || (now && !has_restarted(stretch.since, now))) continue;
    stretch.is_lost = true;
    stretch.next_stream = next.stream;
    if (stretch.stream == next.stream) stretch.stream.clear();
  }
}

void UnfinishedSpeech::note_failure(std::string_view own_session) {
  std::erase_if(stretches_,
                [&](const Stretch& stretch) { return stretch.is_owed && stretch.own_session == own_session; });
  for (Stretch& stretch : stretches_) stretch.is_reported |= stretch.own_session == own_session;
}

void UnfinishedSpeech::note_error(const Source& source, std::string_view session) {
  for (Stretch& stretch : stretches_) {
    const bool is_of_session = session.empty() || stretch.session.empty() || stretch.session == session;
    const bool is_of_user = stretch.own_session == source.own_session || stretch.own_session == session;
    const bool is_of_stream = source.stream.empty() || stretch.stream.empty() || stretch.stream == source.stream;
    stretch.is_reported |= is_of_session && is_of_user && is_of_stream &&
                           (source.channel.empty() || is_on_channel(stretch, source.channel));
  }
}

void UnfinishedSpeech::note_own_result(std::string_view own_session) {
  std::erase_if(stretches_, [&](const Stretch& stretch) {
    return stretch.own_session == own_session && has_no_times_or_name(stretch);
  });
}

std::optional<UnfinishedSpeech::Stretch> UnfinishedSpeech::take_other_turn(const Source& source,
                                                                           std::uint64_t turn_key) {
  const auto found = find(source);
  if (found == stretches_.end() || found->turn_key == 0 || found->turn_key == turn_key) return {};
  Stretch stretch = std::move(*found);
  stretches_.erase(found);
  stretch.is_lost = false;
  return stretch;
}

std::vector<UnfinishedSpeech::Stretch> UnfinishedSpeech::take_closed(const Source& source) {
  const auto is_closed = [&](const Stretch& stretch) {
    // What an earlier connection lost can no longer go on in this one.
    const std::string& stream = stretch.is_lost ? stretch.next_stream : stretch.stream;
    return is_of_call(stretch, source) && (source.stream.empty() || stream == source.stream);
  };
  std::vector<Stretch> closed;
  std::ranges::copy_if(stretches_, std::back_inserter(closed), is_closed);
  if (source.own_session.empty()) std::erase_if(stretches_, is_closed);
  for (Stretch& stretch : stretches_) stretch.is_reported |= is_closed(stretch);
  return closed;
}

std::vector<UnfinishedSpeech::Stretch> UnfinishedSpeech::take_lost(std::string_view own_session) {
  const auto is_lost = [&](const Stretch& stretch) { return stretch.is_lost && stretch.own_session == own_session; };
  std::vector<Stretch> lost;
  std::ranges::copy_if(stretches_, std::back_inserter(lost), is_lost);
  std::erase_if(stretches_, is_lost);
  return lost;
}

std::vector<UnfinishedSpeech::Stretch> UnfinishedSpeech::take_all() { return std::exchange(stretches_, {}); }

}  // namespace credence

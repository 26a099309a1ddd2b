#include "core/formats/unfinished_speech.hpp"

#include <algorithm>
#include <utility>

namespace credence {
namespace {

constexpr std::size_t kMaxStretches = 1024;
constexpr double kTimingSlack = 0.3;

bool is_of_call(const UnfinishedSpeech::Stretch& stretch, const UnfinishedSpeech::Source& source) {
  return stretch.format == source.format && stretch.own_session == source.own_session;
}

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

void UnfinishedSpeech::hear(const Source& source, const Result& partial, bool is_timed) {
  if (partial.is_silent()) {
    if (const auto found = find(source); found != stretches_.end() && !found->is_owed) stretches_.erase(found);
    return;
  }
  Stretch& stretch = find_or_add(source, partial.session.text, partial.line);
  stretch.is_lost = stretch.is_reported = false;
  stretch.since = stretch.until = {};
  if (!is_timed || partial.words.empty()) return;
  stretch.since = partial.words.front().start;
  const Word& last = partial.words.back();
  stretch.until = *last.end - std::min(kTimingSlack, (*last.end - *last.start) / 2);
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
    if (!is_of_call(stretch, source) || (!stretch.channel.empty() && stretch.channel != source.channel)) return false;
    if (!stretch.is_lost) return stretch.stream.empty() && !stretch.until;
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

void UnfinishedSpeech::forget_lost(std::string_view own_session) {
  std::erase_if(stretches_,
                [&](const Stretch& stretch) { return stretch.is_lost && stretch.own_session == own_session; });
}

std::vector<UnfinishedSpeech::Stretch> UnfinishedSpeech::take_all() { return std::exchange(stretches_, {}); }

}  // namespace credence

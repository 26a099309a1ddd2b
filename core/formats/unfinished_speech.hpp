#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/result/result.hpp"

namespace credence {

struct InputFormat;

/// Speech that a vendor has heard and not yet made final. It is lost if its connection is replaced or closed, or if
/// the vendor goes on to another turn.
class UnfinishedSpeech {
 public:
  struct Source {
    const InputFormat* format = nullptr;
    std::string_view own_session;
    std::string_view channel;
    /// The vendor's name for the connection or the piece of audio, if its messages have one.
    std::string_view stream;
  };

  struct Stretch {
    const InputFormat* format = nullptr;
    std::string own_session;
    std::string channel;
    std::string stream;
    /// For an error record.
    std::string session;
    std::uint64_t line = 0;
    /// The start of its first word and a time near the end of its last, which a final may time a little differently.
    Number since;
    Number until;
    /// Stands for the vendor's number or id of the turn; 0 if it has none.
    std::uint64_t turn_key = 0;
    /// The vendor has promised a transcript.
    bool is_owed = false;
    bool is_lost = false;
    /// It has already had an error record.
    bool is_reported = false;
    /// The connection that came after the loss, if it has a name.
    std::string next_stream;
  };

  /// Whether a clock that shows `now` has started again since speech that began at `since`.
  static bool has_restarted(Number since, Number now) { return *since - *now > kLongestOverlap; }

  bool empty() const { return stretches_.empty(); }
  /// A partial replaces the one before it. `is_timed`: the vendor says how far each of its finals reaches.
  void hear(const Source& source, const Result& partial, bool is_timed, std::uint64_t turn_key = 0);
  /// That of the source's speech; 0 if it has none.
  std::uint64_t turn_key(const Source& source);
  void owe(const Source& source, std::string_view session, std::uint64_t line);
  /// The audio up to that time is final, or all of it. Returns whether speech is left after it.
  bool finalize(const Source& source, Number until);
  /// A final result finishes the speech that has no times or name. Returns the line of lost speech that it may
  /// continue.
  std::optional<std::uint64_t> take_final(const Source& source);
  /// A call has a new connection. If its clock is given, only speech from a later time is lost.
  void lose(const Source& next, Number now);
  /// After a failure, no transcript is owed to the call. Its other speech is still lost if it reconnects.
  void note_failure(std::string_view own_session);
  /// An error record stands for the speech of its call and channel. `session` is the record's, and may be empty.
  void note_error(const Source& source, std::string_view session);
  /// A result in our own format finishes its session's speech that has no times or name.
  void note_own_result(std::string_view own_session);

  // Each of these forgets the speech that it returns.

  /// The speech of a turn other than that one.
  std::optional<Stretch> take_other_turn(const Source& source, std::uint64_t turn_key);
  /// The speech of a stream that has been closed, or of all the call's if it has no name. A call that the user has
  /// named may connect again, so its speech also stays, as reported.
  std::vector<Stretch> take_closed(const Source& source);
  std::vector<Stretch> take_lost(std::string_view own_session);
  std::vector<Stretch> take_all();

 private:
  static constexpr double kLongestOverlap = 0.5;

  std::vector<Stretch>::iterator find(const Source& source);
  Stretch& find_or_add(const Source& source, std::string_view session, std::uint64_t line);

  std::vector<Stretch> stretches_;
};

}  // namespace credence

#pragma once

#include <string>
#include <string_view>

#include "core/formats/vendor_json.hpp"

namespace credence {

/// Finds each word's speaker by its start, in a list of who spoke until when. Both are in the order of time.
class SpeakerTimes {
 public:
  SpeakerTimes(const Json& spans, std::string_view end_key, std::string_view speaker_key)
      : at_(spans.begin()), end_(spans.end()), end_key_(end_key), speaker_key_(speaker_key) {}

  /// Empty if the list does not say.
  std::string at(Number start) {
    while (at_ != end_ && *(*at_)[end_key_].number() <= *start) ++at_;
    return at_ != end_ ? (*at_)[speaker_key_].spelling() : "";
  }

 private:
  Json::Iterator at_;
  Json::Iterator end_;
  std::string_view end_key_;
  std::string_view speaker_key_;
};

}  // namespace credence

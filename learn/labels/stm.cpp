#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <unordered_set>
#include <vector>

#include "core/base/error.hpp"
#include "core/base/files.hpp"
#include "core/base/text.hpp"
#include "core/reference/labeller.hpp"
#include "core/reference/transcript.hpp"
#include "learn/labels/checks.hpp"
#include "learn/labels/example_finder.hpp"
#include "learn/labels/joining.hpp"
#include "learn/labels/references_file.hpp"

// NIST's segment time marks: "file channel speaker start end [<labels>] transcript". As in sclite, a word belongs to
// the first segment that ends after its midpoint, or else to the last, and each segment is aligned on its own.

namespace credence {
namespace {

constexpr std::size_t kLinesToTellBy = 20;

struct Segment {
  std::string_view file;
  std::string_view channel;
  double start = 0;
  double end = 0;
  std::string_view text;
  std::uint64_t line = 0;

  bool is_ignored() const { return equal_ignoring_case(text, "IGNORE_TIME_SEGMENT_IN_SCORING"); }
};

bool is_comment(const NumberedLine& line) { return line.text.starts_with(";;"); }

std::optional<Segment> parse_segment(const NumberedLine& line) {
  std::string_view rest = line.text;
  Segment segment{.file = take_word(rest), .channel = take_word(rest), .line = line.number};
  take_word(rest);
  segment.start = number_in(take_word(rest));
  segment.end = number_in(take_word(rest));
  if (!(segment.start <= segment.end)) return {};
  if (std::string_view after = rest; rest.starts_with('<') && take_word(after).ends_with('>')) rest = after;
  segment.text = rest;
  return segment;
}

/// Settles "{ um / uh / @ }" and "(uh)" in favour of what was heard.
class Choices {
 public:
  explicit Choices(std::span<const Word> heard) {
    for (const Word& word : heard) heard_.insert(folded_hash(word.text));
  }

  std::string settle(std::string_view text) {
    open_.assign(1, {});
    for_each_word(text, [&](std::string_view word) { take(word); });
    if (open_.size() > 1) throw Error("a { is never closed");
    return std::move(open_.front().current.text);
  }

 private:
  struct Branch {
    std::string text;
    int heard = 0;
    int unheard = 0;

    std::pair<bool, int> merit() const { return {unheard == 0, heard}; }
  };

  struct Alternation {
    std::optional<Branch> best;
    Branch current;

    void end_branch() {
      if (!best || current.merit() > best->merit()) best = std::move(current);
      current = {};
    }
  };

  void take(std::string_view word) {
    const bool inside = open_.size() > 1;
    if (word == "{") {
      if (open_.size() > kMaxDepth) throw Error(fmt::format("braces are nested deeper than {}", kMaxDepth));
      open_.emplace_back();
    } else if (inside && word == "/") {
      open_.back().end_branch();
    } else if (inside && word == "}") {
      open_.back().end_branch();
      const Branch chosen = std::move(open_.back().best).value_or(Branch());
      open_.pop_back();
      append(chosen.text, chosen.heard, chosen.unheard);
    } else if (word != "@") {
      const bool was_heard = heard_.contains(folded_hash(word));
      if (was_heard || !word.starts_with('(') || !word.ends_with(')')) append(word, was_heard, !was_heard);
    }
  }

  void append(std::string_view text, int heard, int unheard) {
    Branch& branch = open_.back().current;
    branch.text.append(branch.text.empty() || text.empty() ? "" : " ").append(text);
    branch.heard += heard;
    branch.unheard += unheard;
  }

  std::unordered_set<std::uint64_t> heard_;
  std::vector<Alternation> open_;
};

/// One channel of one file.
class Recording {
 public:
  std::vector<Segment> segments;
  std::vector<Example*> examples;

  /// Adds a row to `sheet` for each result that gets a transcript of its own.
  void label(const std::string& path, const SlotFinder& finder, const LabelledLog& log, Sheet& sheet) {
    std::ranges::stable_sort(segments, {}, &Segment::start);
    place_words(path);
    std::vector<std::vector<Verdict>> verdicts(segments.size());
    for (std::size_t s = 0; s < segments.size(); ++s) {
      try {
        if (!segments[s].is_ignored()) verdicts[s] = align_segment(s, finder.locale());
      } catch (const Error& error) {
        refuse_line(path, segments[s].line, error.what());
      }
    }
    for (Example* example : examples) {
      if (const std::optional<std::string> text = own_transcript(*example)) {
        const FileLine at = in_last_file(log, segments[examples.size() == 1 ? 0 : extents_[example].first].line);
        attach_reference({.text = *text}, at, finder, *example);
        sheet.columns.front().cells.push_back({sheet.rows.size(), Value::of_string(example->result.arena.keep(*text))});
        sheet.rows.push_back({.at = at, .example = example});
      }
    }
    for (std::size_t s = 0; s < segments.size(); ++s) {
      for (std::size_t i = 0; i < verdicts[s].size(); ++i) {
        words_[s][i].example->words[words_[s][i].position] = verdicts[s][i];
      }
    }
  }

 private:
  struct Place {
    Example* example;
    std::size_t position;
    double time;
  };

  struct Extent {
    std::size_t first = SIZE_MAX;
    std::size_t last = 0;
  };

  void place_words(const std::string& path) {
    std::vector<double> ends;
    for (const Segment& segment : segments) ends.push_back(std::max(segment.end, ends.empty() ? 0 : ends.back()));
    words_.resize(segments.size());
    transcripts_.resize(segments.size());
    for (Example* example : examples) {
      for (std::size_t i = 0; i < example->result.words.size(); ++i) {
        const Word& word = example->result.words[i];
        if (!word.start && folded(word.text).empty()) continue;
        if (!word.start && examples.size() > 1) {
          refuse_line(path, segments.front().line, "this recording has several results, so their words need times");
        }
        if (!word.start) continue;
        const double time = (*word.start + word.end.value_or(*word.start)) / 2;
        const std::size_t s = std::upper_bound(ends.begin(), ends.end() - 1, time) - ends.begin();
        words_[s].push_back({example, i, time});
        Extent& extent = extents_[example];
        extent = {std::min(extent.first, s), std::max(extent.last, s)};
      }
    }
  }

  std::vector<Verdict> align_segment(std::size_t s, const Locale& locale) {
    std::ranges::stable_sort(words_[s], {}, &Place::time);
    Result heard;
    for (const Place& place : words_[s]) heard.words.push_back(place.example->result.words[place.position]);
    transcripts_[s] = Choices(heard.words).settle(segments[s].text);
    std::vector<Verdict> verdicts;
    compare_with_transcript(heard, transcripts_[s], verdicts, locale);
    return verdicts;
  }

  /// What was said during a result, if it shares no segment with another and all its words are scored.
  std::optional<std::string> own_transcript(const Example& example) {
    const auto [first, last] = examples.size() == 1 ? Extent{0, segments.size() - 1} : extents_[&example];
    if (first > last) return {};
    std::string text;
    for (std::size_t s = first; s <= last; ++s) {
      const auto is_foreign = [&](const Place& place) { return place.example != &example || segments[s].is_ignored(); };
      if (std::ranges::any_of(words_[s], is_foreign)) return {};
      if (segments[s].is_ignored() && !extents_.contains(&example)) return {};
      text.append(text.empty() || transcripts_[s].empty() ? "" : " ").append(transcripts_[s]);
    }
    return text;
  }

  /// By segment.
  std::vector<std::vector<Place>> words_;
  std::vector<std::string> transcripts_;
  std::map<const Example*, Extent> extents_;
};

/// By channel.
using Channels = std::map<std::string, Recording>;

/// Null if the result names none of several channels.
Recording* recording_of(const Result& result, Channels& channels) {
  const Value channel = find_field(result.extra, "channel");
  if (!channel) return channels.size() == 1 ? &channels.begin()->second : nullptr;
  const auto found = channels.find(loose_id(channel.text));
  return found == channels.end() ? nullptr : &found->second;
}

}  // namespace

bool looks_like_stm(std::span<const NumberedLine> lines) {
  bool has_fraction = false;
  for (const NumberedLine& line : lines.first(std::min(lines.size(), kLinesToTellBy))) {
    if (is_comment(line)) return true;
    const std::optional<Segment> segment = parse_segment(line);
    if (!segment) return false;
    // A Kaldi transcript can be whole numbers too.
    has_fraction |= std::floor(segment->start) != segment->start || std::floor(segment->end) != segment->end;
  }
  return has_fraction;
}

void join_stm(const std::string& path, std::span<const NumberedLine> lines, const Engine& engine, LabelledLog& log) {
  // By folders and name.
  std::map<std::pair<std::vector<std::string>, std::string>, Channels> files;
  for (const NumberedLine& line : lines) {
    if (is_comment(line)) continue;
    const std::optional<Segment> segment = parse_segment(line);
    if (!segment) {
      refuse_line(path, line.number, "an STM line holds a file, a channel, a speaker, a start, a later end and words");
    }
    files[{folders_of(segment->file), loose_id(segment->file)}][loose_id(segment->channel)].segments.push_back(
        *segment);
  }
  std::vector<std::string_view> file_names;
  file_names.reserve(files.size());
  for (const auto& [key, channels] : files) file_names.push_back(channels.begin()->second.segments.front().file);
  ExampleFinder examples(log, file_names);
  Sheet sheet{.columns = {{.title = "the transcript"}}};
  Arena names;
  std::vector<Mention> unmatched;
  std::size_t recordings = 0;
  for (auto& [key, channels] : files) {
    recordings += channels.size();
    for (Example* example : examples.recorded_in(channels.begin()->second.segments.front().file)) {
      Recording* recording = example->result.masked ? nullptr : recording_of(example->result, channels);
      if (recording != nullptr) recording->examples.push_back(example);
    }
    for (auto& [channel, recording] : channels) {
      const Segment& first = recording.segments.front();
      if (recording.examples.empty()) {
        unmatched.push_back(
            {names.keep(fmt::format("{} {}", first.file, first.channel)), in_last_file(log, first.line)});
      } else {
        recording.label(path, engine.finder(), log, sheet);
      }
    }
  }
  note_unmatched("recording", unmatched, recordings, engine, log);
  check_sheet(sheet, engine.finder(), log);
}

}  // namespace credence

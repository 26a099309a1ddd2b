#include "learn/labels/log_collector.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <memory_resource>
#include <optional>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "core/base/error.hpp"
#include "core/base/files.hpp"
#include "core/base/text.hpp"
#include "core/call/call_memory.hpp"
#include "core/reference/labeller.hpp"
#include "learn/labels/log_survey.hpp"
#include "learn/labels/rereadable_log.hpp"
#include "learn/labels/stratified_sample.hpp"
#include "learn/labels/unreadable_values.hpp"

namespace credence {
namespace {

/// The log is surveyed once its results without a reference take this many words.
constexpr std::size_t kWordsBeforeSurvey = 300'000;
constexpr std::size_t kUsualExamples = 1 << 16;

/// Of a record as it was read: whether it may become an example.
bool is_spoken_final(const Result& record) {
  return !record.is_error() && !record.is_partial() && !record.is_keypad() && !record.is_label();
}

/// Whether two copies of a result give one slot different values, so that each needs labels of its own.
bool have_rival_slots(const Result& first, const Result& later) {
  return std::ranges::any_of(later.slots, [&](const Slot& slot) {
    const auto is_same = [&](const Slot& own) { return own.name == slot.name && own.value.text == slot.value.text; };
    return std::ranges::count(first.slots, slot.name, &Slot::name) > 0 && std::ranges::none_of(first.slots, is_same);
  });
}

/// Gives `first` the slots that only the later copy has, or has a decision for. Returns whether there were any.
bool take_slots(const Result& later, Result& first) {
  if (later.words.size() != first.words.size()) return false;
  bool took = false;
  for (const Slot& slot : later.slots) {
    const auto own = std::ranges::find_if(
        first.slots, [&](const Slot& other) { return other.name == slot.name && other.value.text == slot.value.text; });
    if (own == first.slots.end()) {
      first.slots.push_back(slot);
    } else if (own->decision == Decision::none && slot.decision != Decision::none) {
      *own = slot;
    } else {
      continue;
    }
    took = true;
  }
  first.sensitive |= later.sensitive;
  return took;
}

/// Sorts the records of the logs into examples, label lines and what is skipped.
class LogCollector {
 public:
  LogCollector(const LogSources& sources, const Engine& engine, const std::function<NamedResults()>& named_results,
               LabelledLog& log)
      : sources_(sources), engine_(engine), named_results_(named_results), log_(log) {
    for (const std::string& path : sources.logs) logs_.emplace_back(path, sources.read);
    // Pages that are never touched cost no memory, and most logs then need no reallocation.
    examples_.reserve(kUsualExamples);
  }

  std::vector<LabelLine> run() {
    for (; file_ < logs_.size(); ++file_) read();
    if (sample_) sample_->finish(log_);
    unreadable_values_.refuse(log_);
    add_notes(log_.notes);
    return std::move(label_lines_);
  }

 private:
  void read() {
    path_ = sources_.logs[file_];
    is_tapped_ = false;
    logs_[file_].read([&](Result& record) {
      tell_progress(sources_.progress, "reading the logs", records_++, surveyed_records_);
      take(record);
      if (!sample_ && unlabelled_words_ > kWordsBeforeSurvey) survey();
    });
    // A crash, or a tap that is still writing, leaves the last line unfinished.
    if (is_tapped_ && unreadable_.fault == Fault::syntax) skip_torn_line();
    refuse_unreadable();
  }

  void survey() {
    LogSurvey survey(named_results_());
    for (const Example& example : examples_) survey.add_result(example.result);
    for (const LabelLine& line : label_lines_) survey.add_label(line.id, line.reference, line.results_before);
    labels_read_ = label_lines_.size();
    surveyed_records_ = records_;
    for (RereadableLog& log : std::span(logs_).subspan(file_)) {
      log.read_ahead([&](const Result& record) {
        tell_progress(sources_.progress, "looking for labels", surveyed_records_++);
        if (is_spoken_final(record)) survey.add_result(record);
        if (record.is_label()) survey.add_label(record.id.text, reference_of(record), survey.entries().size());
      });
    }
    survey.finish();
    if (sources_.finds_namesakes) survey.find_namesakes();
    examples_.reserve(4 * kUsualExamples);
    sample_.emplace(std::move(survey), examples_, engine_, sources_);
  }

  /// Valid until the next call.
  Reference reference_of(const Result& label) {
    try {
      scratch_.reset();
      return parse_reference(label.reference, scratch_);
    } catch (const Error&) {
      // It is refused when the reading comes to it.
      return {};
    }
  }

  void add_notes(std::vector<std::string>& notes) {
    if (std::string warning = memory_.take_warning(); !warning.empty()) notes.push_back(std::move(warning));
    const auto note = [&](std::size_t count, std::string_view what) {
      if (count > 0) notes.push_back(fmt::format("Skipped {}.", counted(count, what)));
    };
    note(error_records_, "error record");
    note(torn_lines_, "torn line");
    note(repeats_, "repeated result");
    note(partials_, "partial result");
    note(keypad_inputs_, "keypad input");
  }

  void take(Result& result) {
    if (sample_ && is_spoken_final(result)) sample_->advance();
    if (result.fault == Fault::torn_line_notice) return skip_torn_line();
    refuse_unreadable();
    is_tapped_ |= !result.is_error() && result.decision != Decision::none;
    engine_.prepare(result);
    memory_.follow(engine_, result);
    if (result.is_new_error() && result.fault != Fault::recognizer) {
      unreadable_ = std::move(result);
    } else if (result.is_error()) {
      ++error_records_;
    } else if (result.is_partial()) {
      ++partials_;
    } else if (result.is_keypad()) {
      ++keypad_inputs_;
    } else {
      try {
        if (!result.is_label()) {
          add_example(result);
        } else if (!sample_ || sample_->needs_label(labels_read_++)) {
          add_label_line(result, examples_.size());
        }
      } catch (const Error& error) {
        refuse_line(path_, result.line, error.what());
      }
    }
  }

  void add_label_line(const Result& line, std::size_t results_before) {
    label_lines_.push_back({.id = log_.arena.keep(line.id.text),
                            .reference = parse_reference(line.reference, log_.arena),
                            .at = {file_, line.line},
                            .results_before = results_before});
  }

  /// Overlapping logs repeat results, and a copy would pass for more evidence. It only adds its reference, and the
  /// slots that the first copy lacks.
  bool merge_repeat(Result& result, std::uint64_t key) {
    const auto place = places_.find(key);
    if (place == places_.end()) return false;
    Example& first = examples_[place->second];
    const bool adds_reference = !result.reference.empty() && result.reference != first.result.reference;
    if ((adds_reference && !first.result.reference.empty()) || have_rival_slots(first.result, result)) return false;
    // As if it followed the first copy, since later results may have that id too.
    if (adds_reference) add_label_line(result, place->second + 1);
    if (take_slots(result, first.result)) {
      static_cast<Labels&>(first) = label_result(first.result, &finder_);
      result.arena.give_up(log_.texts);
    }
    ++repeats_;
    return true;
  }

  void add_example(Result& result) {
    const std::optional<std::uint64_t> key = repeat_key(result);
    if (key && merge_repeat(result, *key)) return;
    if (sample_) {
      const StratifiedSample::Choice choice = sample_->choose(result);
      repeats_ += choice == StratifiedSample::Choice::skip_copy;
      if (choice != StratifiedSample::Choice::hold) return;
    }
    if (key) places_[*key] = examples_.size();
    if (result.reference.empty()) unlabelled_words_ += size_in_words(result);
    const FileLine at{file_, result.line};
    scratch_.reset();
    const Reference reference = result.reference.empty() ? Reference() : parse_reference(result.reference, scratch_);
    Example& example = examples_.emplace_back();
    try {
      apply_reference(result, reference, &finder_, example);
    } catch (const Error&) {
      if (!unreadable_values_.add(reference, result, at)) throw;
    }
    example.read_at = example.labelled_at = at;
    example.truth = kept_without_verdicts(reference, log_.arena);
    static_cast<ResultFields&>(example.result) = result;
    for (Slot& slot : example.result.slots) slot.name = *slot_names_.insert(slot.name).first;
    result.arena.give_up(log_.texts);
  }

  void skip_torn_line() {
    torn_lines_ += unreadable_.is_error();
    unreadable_.clear();
  }

  void refuse_unreadable() const {
    if (unreadable_.is_error()) refuse_line(path_, unreadable_.line, unreadable_.error);
  }

  const LogSources& sources_;
  const Engine& engine_;
  const std::function<NamedResults()>& named_results_;
  LabelledLog& log_;
  std::vector<Example>& examples_ = log_.examples;
  const SlotFinder& finder_ = engine_.finder();
  UnreadableValues unreadable_values_{engine_};
  CallMemory memory_{CallMemory::Ids::keep};
  std::vector<RereadableLog> logs_;
  std::vector<LabelLine> label_lines_;
  Arena scratch_;

  std::pmr::monotonic_buffer_resource places_memory_;
  /// The place of each example that has an id, by its fingerprint.
  std::pmr::unordered_map<std::uint64_t, std::size_t> places_{kUsualExamples, &places_memory_};
  /// The first spelling of each, which later passes over the examples find in the cache.
  std::unordered_set<std::string_view> slot_names_;
  std::string_view path_;
  std::uint32_t file_ = 0;
  bool is_tapped_ = false;
  /// An error record, which is refused unless what follows it shows that it was torn.
  Result unreadable_;
  std::size_t unlabelled_words_ = 0;
  std::optional<StratifiedSample> sample_;
  /// The number, in the survey, of the next label line.
  std::size_t labels_read_ = 0;
  std::size_t records_ = 0;
  std::size_t surveyed_records_ = 0;
  std::size_t error_records_ = 0;
  std::size_t torn_lines_ = 0;
  std::size_t repeats_ = 0;
  std::size_t partials_ = 0;
  std::size_t keypad_inputs_ = 0;
};

}  // namespace

std::vector<LabelLine> collect_logs(const LogSources& sources, const Engine& engine,
                                    const std::function<NamedResults()>& named_results, LabelledLog& log) {
  return LogCollector(sources, engine, named_results, log).run();
}

}  // namespace credence

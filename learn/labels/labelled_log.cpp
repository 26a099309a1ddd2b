#include "learn/labels/labelled_log.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "core/base/files.hpp"
#include "learn/labels/checks.hpp"
#include "learn/labels/joining.hpp"
#include "learn/labels/listing_ids.hpp"
#include "learn/labels/log_collector.hpp"
#include "learn/labels/questions.hpp"
#include "learn/labels/references_file.hpp"
#include "learn/labels/unchecked.hpp"

namespace credence {
namespace {

/// A sampled result's transcript stands for the results that were not drawn, whichever file it came from.
void weigh_samples(LabelledLog& log) {
  for (Example& example : log.examples) {
    if (example.sample == 0) continue;
    const auto weigh = [&](Label& label) {
      if (!label.by_caller) label.weight = example.sampling_weight;
    };
    weigh(example.whole);
    std::ranges::for_each(example.slots, weigh);
  }
}

}  // namespace

void LabelledLog::refuse(FileLine at, std::string_view cause) const { refuse_line(files.at(at.file), at.line, cause); }

void LabelledLog::judge(const Engine& engine) {
  // One arena serves them all, since a block for each would be mostly empty.
  Arena shared;
  for (Example& example : examples) {
    std::swap(example.result.arena, shared);
    engine.judge(example.result);
    std::swap(example.result.arena, shared);
  }
  shared.give_up(texts);
}

LabelledLog load_labelled_log(const LogSources& sources, const Engine& engine) {
  const SlotFinder& finder = engine.finder();
  LabelledLog log;
  log.files = sources.logs;
  // Each is read once, since it may be a pipe.
  std::vector<std::optional<std::string>> texts(sources.references.size());
  const auto text_of = [&](std::size_t file) -> const std::string& {
    return texts[file] ? *texts[file] : texts[file].emplace(read_references_file(sources.references[file]));
  };
  const auto named_results = [&] {
    NamedResults named;
    for (std::size_t file = 0; file < texts.size(); ++file) list_rows(sources.references[file], text_of(file), named);
    return named;
  };
  const std::vector<LabelLine> label_lines = collect_logs(sources, engine, named_results, log);
  join_label_lines(label_lines, engine, log);
  check_own_references(finder, log);
  for (std::size_t file = 0; file < texts.size(); ++file) {
    join_references_file(sources.references[file], text_of(file), engine, log);
    texts[file].reset();
  }
  weigh_samples(log);
  settle_questions(log);
  refuse_unchecked_labels(log, sources.logs.size());
  check_listing_ids(engine, log);
  return log;
}

}  // namespace credence

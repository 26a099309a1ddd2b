#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <memory>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "learn/labels/sample_sheet.hpp"
#include "tools/common_arguments.hpp"

namespace credence {
namespace {

struct SampleArguments {
  LogSources sources;
  EngineFiles files;
  int budget = 0;
  int seed = 0;
  std::string output;
};

/// The configuration may already name the model that the sample is to train.
Engine engine_for_sampling(const EngineFiles& files) {
  const Config config = files.config.empty() ? Config() : load_config(files.config);
  if (!files.model.empty() || std::filesystem::exists(config.model)) return Engine(files);
  return {config, nullptr};
}

int sample(const SampleArguments& options) {
  if (options.budget < 1) throw Error(ErrorKind::usage, "--budget is the number of results, and must be 1 or more");
  const Engine engine = engine_for_sampling(options.files);
  LogSources sources = options.sources;
  // Of a large log, the sheet is drawn from a sample, which must be several times its size.
  constexpr std::size_t kWordsForRow = 100;
  sources.sample_words = std::max(sources.sample_words, kWordsForRow * options.budget);
  sources.finds_namesakes = true;
  LabelledLog log = load_labelled_log(sources, engine);
  const std::size_t rows = write_sample_sheet(log, engine, options.budget, options.seed, options.output);
  for (const std::string& note : log.notes) print_message(note);
  print_message(
      fmt::format("Wrote {}, with {} of {}. Fill it in from the top, and give it to `train` with --references.",
                  options.output, rows, counted(log.results(), "result")));
  return 0;
}

Action declare_sample(Arguments& arguments) {
  const auto options = std::make_shared<SampleArguments>();
  add_labelled_log_arguments(arguments, options->sources);
  add_engine_arguments(arguments, options->files);
  arguments.add("--budget N", options->budget, "How many results to choose", Need::required);
  arguments.add("-o,--output SHEET", options->output, "The CSV sheet to write", Need::required);
  arguments.add("--seed N", options->seed, "The random seed; change it to draw a different sample");
  return [options] { return sample(*options); };
}

const Command kSample("sample", "Choose the results that are most worth transcribing", declare_sample);

}  // namespace
}  // namespace credence

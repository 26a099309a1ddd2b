#include "tools/common_arguments.hpp"

#include "core/base/error.hpp"
#include "tools/progress.hpp"

namespace credence {

void add_read_arguments(Arguments& arguments, ReadOptions& options) {
  arguments.add("--from FORMAT", options.format, "The recognizer's format, such as vosk or nlsml; auto detects it");
}

void add_labelled_log_arguments(Arguments& arguments, LogSources& sources) {
  sources.progress = show_reading;
  arguments.add("LOG", sources.logs, "Logs of results, plain or gzipped; for a folder, give FOLDER/*", Need::required);
  add_read_arguments(arguments, sources.read);
  arguments.add_repeatable("--references FILE", sources.references,
                           "A file of labels for the results: CSV, TSV, Kaldi text or STM (may be repeated)");
}

void add_engine_arguments(Arguments& arguments, EngineFiles& files) {
  arguments.add("--model MODEL", files.model, "The model to use, in place of the one that the configuration names");
  arguments.add("--config YAML", files.config, "The configuration, which defines the slots and thresholds");
}

const EngineFiles& required(const EngineFiles& files) {
  if (files.model.empty() && files.config.empty()) throw Error(ErrorKind::usage, "give --model MODEL or --config YAML");
  return files;
}

}  // namespace credence

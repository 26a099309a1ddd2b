#include <nanobind/nanobind.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/model_file.hpp"
#include "learn/evaluation/evaluation.hpp"
#include "learn/evaluation/evaluation_run.hpp"
#include "learn/training/description.hpp"
#include "learn/training/training_run.hpp"
#include "learn/training/training_text.hpp"
#include "python/native/bindings.hpp"

namespace nb = nanobind;

namespace credence::python {
namespace {

using Paths = std::vector<nb::bytes>;

/// Calls a Python function from work that has released the GIL. What it raises, or Ctrl-C, ends the work.
auto telling(nb::handle listener) {
  return [listener](std::string_view sentence) {
    const nb::gil_scoped_acquire held;
    if (PyErr_CheckSignals() != 0) throw nb::python_error();
    listener(message_text(sentence));
  };
}

LogSources sources_of(const Paths& logs, const Paths& references, const std::string& format, nb::handle progress) {
  LogSources sources{.read = {.format = format}};
  std::ranges::transform(logs, std::back_inserter(sources.logs), path_of);
  std::ranges::transform(references, std::back_inserter(sources.references), path_of);
  sources.progress = [progress](std::string_view step, std::size_t, std::size_t) { telling(progress)(step); };
  return sources;
}

/// The model's description as JSON, and then tables for people.
std::vector<std::string> train(const LogSources& sources, const nb::bytes& config, const nb::bytes& output,
                               const std::string& method, const std::string& approach, nb::handle note,
                               nb::handle progress) {
  const TrainingRequest request{
      .sources = sources,
      .config = path_of(config),
      .method = method_named(method),
      .approach = approach_named(approach),
      .note = telling(note),
      .progress = [progress](std::string_view step) { telling(progress)("learning " + std::string(step)); }};
  const std::string path = path_of(output);
  const nb::gil_scoped_release released;
  const TrainingRun run = run_training(request, path);
  return {describe_model_as_json(*load_model(path), run.options.config), training_text(run)};
}

/// The figures as JSON, and then as tables for people.
std::vector<std::string> evaluate(const LogSources& sources, const nb::bytes& config, const nb::bytes& model,
                                  const nb::bytes& against, const nb::bytes& report, nb::handle note) {
  const EvaluationRequest request{.sources = sources,
                                  .files = {path_of(config), path_of(model)},
                                  .report = path_of(report),
                                  .note = telling(note),
                                  .against = path_of(against)};
  const nb::gil_scoped_release released;
  const EvaluationRun run = run_evaluation(request);
  return {evaluation_json(run), evaluation_text(run)};
}

}  // namespace

void bind_learning(nb::module_& module) {
  nb::class_<LogSources>(module, "LogSources")
      .def(
          "__init__",
          [](LogSources* sources, const Paths& logs, const Paths& references, const std::string& format,
             nb::handle progress) { new (sources) LogSources(sources_of(logs, references, format, progress)); },
          nb::keep_alive<1, 5>());
  module.def("train", train);
  module.def("evaluate", evaluate);
}

}  // namespace credence::python

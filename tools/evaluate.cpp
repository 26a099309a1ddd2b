#include <memory>

#include "learn/evaluation/evaluation.hpp"
#include "learn/evaluation/evaluation_run.hpp"
#include "tools/command.hpp"
#include "tools/common_arguments.hpp"

namespace credence {
namespace {

struct EvaluateArguments {
  EvaluationRequest request;
  bool json = false;
  bool check = false;
};

int evaluate(const EvaluateArguments& options) {
  EvaluationRequest request = options.request;
  required(request.files);
  request.note = print_message;
  // Left for the process's end to free, which is much quicker than result by result.
  static const EvaluationRun& run = *new EvaluationRun(run_evaluation(request));
  options.json ? print_data(evaluation_json(run)) : print_text(evaluation_text(run));
  const Standing standing = run.summary.standing;
  if (!options.check || standing == Standing::pass) return 0;
  constexpr int kOverLimitStatus = 3;
  print_message((standing == Standing::fail ? "The check failed: " : "Warning: The check could not decide. ") +
                verdict_sentence(run.summary));
  return standing == Standing::fail ? kOverLimitStatus : 0;
}

Action declare_evaluate(Arguments& arguments) {
  const auto options = std::make_shared<EvaluateArguments>();
  add_labelled_log_arguments(arguments, options->request.sources);
  add_engine_arguments(arguments, options->request.files);
  arguments.add("--against BASELINE", options->request.against,
                "Compare with another model, or with raw thresholds ACCEPT/CONFIRM, such as 0.9/0.5");
  arguments.add_flag("--check", options->check, "Exit with status 3 if the error rate is clearly over its limit");
  arguments.add_flag("--json", options->json, "Print the figures as JSON");
  arguments.add("--report FILE", options->request.report,
                "Also write an HTML page with a summary, charts and mistakes");
  return [options] { return evaluate(*options); };
}

const Command kEvaluate("evaluate", "Measure the questions saved and the errors made on a labelled log",
                        declare_evaluate);

}  // namespace
}  // namespace credence

#include <memory>

#include "core/base/error.hpp"
#include "core/model/model_file.hpp"
#include "learn/training/description.hpp"
#include "tools/command.hpp"

namespace credence {
namespace {

struct InspectArguments {
  std::string model;
  std::string config;
  bool json = false;
};

int inspect(const InspectArguments& options) {
  const Config config = options.config.empty() ? Config() : load_config(options.config);
  const std::string& path = options.model.empty() ? config.model : options.model;
  if (path.empty()) throw Error(ErrorKind::usage, "give a MODEL, or a --config that names one");
  const std::shared_ptr<const Model> model = load_model(path);
  options.json ? print_data(describe_model_as_json(*model, config)) : print_text(describe_model(*model, config));
  return 0;
}

const Command kInspect("inspect", "Show a model's thresholds, training data and inputs",
                       [](Arguments& arguments) -> Action {
                         const auto options = std::make_shared<InspectArguments>();
                         arguments.add("MODEL,--model FILE", options->model,
                                       "The model to use, in place of the one that the configuration names");
                         arguments.add("--config YAML", options->config,
                                       "Show the thresholds that this configuration gives");
                         arguments.add_flag("--json", options->json, "Print one JSON object");
                         return [=] { return inspect(*options); };
                       });

}  // namespace
}  // namespace credence

#include <memory>

#include "learn/evaluation/explanation/explanation.hpp"
#include "tools/command.hpp"
#include "tools/common_arguments.hpp"
#include "tools/progress.hpp"

namespace credence {
namespace {

Action declare_explain(Arguments& arguments) {
  const auto request = std::make_shared<ExplanationRequest>();
  request->progress = show_reading;
  arguments.add("LOG", request->logs, "Logs of results, plain or gzipped, oldest first", Need::required);
  arguments.add("--id ID", request->id, "The id of the result to explain", Need::required);
  arguments.add("--session SESSION", request->session, "The result's session, if several sessions use that id");
  add_read_arguments(arguments, request->read);
  add_engine_arguments(arguments, request->files);
  return [request] {
    required(request->files);
    print_text(explain_result(*request));
    return 0;
  };
}

const Command kExplain("explain", "Say why one result got its decision", declare_explain);

}  // namespace
}  // namespace credence

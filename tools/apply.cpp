#include <memory>

#include "tools/common_arguments.hpp"
#include "tools/filter.hpp"

namespace credence {
namespace {

Action declare(Arguments& arguments) {
  const auto filter = std::make_shared<Filter>();
  const auto files = std::make_shared<CalibratorFiles>();
  filter->add_arguments(arguments);
  add_calibrator_arguments(arguments, *files);
  return [filter, files] {
    const Calibrator calibrator(required(*files));
    return filter->run([&](Result& result) { calibrator.calibrate(result); });
  };
}

const Command kApply("apply", "Calibrate results and decide on them", declare);

}  // namespace
}  // namespace credence

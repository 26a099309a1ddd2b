#include <fmt/core.h>

#include <array>
#include <chrono>
#include <memory>
#include <string>
#include <thread>

#include "core/base/error.hpp"
#include "core/base/exception_message.hpp"
#include "core/base/text.hpp"
#include "learn/training/retraining.hpp"
#include "tools/command.hpp"
#include "tools/common_arguments.hpp"
#include "tools/progress.hpp"

namespace credence {
namespace {

constexpr int kKeptStatus = 3;

/// Reads "90s", "15m", "6h" or "1d".
std::chrono::duration<double> duration_in(std::string_view text) {
  text = trimmed(text);
  const std::size_t unit =
      text.empty() ? std::string_view::npos : std::string_view("smhd").find(static_cast<char>(text.back() | 0x20));
  const double count = number_in(trimmed(text.substr(0, text.size() - 1)));
  if (unit == std::string_view::npos || !(count > 0 && count < 1e6)) {
    throw Error(ErrorKind::usage, "--every needs a time with its unit, such as 90s, 15m, 6h or 1d");
  }
  return std::chrono::duration<double>(count * std::array{1, 60, 3600, 86400}[unit]);
}

int retrain_once(const TrainingRequest& request) {
  const Retraining retraining = retrain(request);
  print_text(retraining.account);
  return retraining.outcome == Retraining::Outcome::kept ? kKeptStatus : 0;
}

[[noreturn]] void retrain_every(std::chrono::duration<double> interval, const TrainingRequest& request) {
  // A configuration that is wrong from the start is a mistake. Later failures, such as a full disk, may pass.
  load_config(request.config);
  for (;; std::this_thread::sleep_for(interval)) {
    try {
      retrain_once(request);
    } catch (const std::exception& error) {
      print_message(fmt::format("credence: {}; the model stays, and this is tried again later", message_of(error)));
    }
  }
}

const Command kRetrain("retrain", "Train again, and replace the deployed model unless the new one is worse",
                       [](Arguments& arguments) -> Action {
                         const auto request = std::make_shared<TrainingRequest>();
                         const auto every = std::make_shared<std::string>();
                         add_labelled_log_arguments(arguments, request->sources);
                         arguments.add("--config YAML", request->config,
                                       "The deployed configuration, which names the model to replace", Need::required);
                         arguments.add("--every DURATION", *every,
                                       "Keep running, and retrain at this interval, such as 6h");
                         request->note = print_message;
                         request->progress = show_learning;
                         return [=] {
                           if (!every->empty()) retrain_every(duration_in(*every), *request);
                           return retrain_once(*request);
                         };
                       });

}  // namespace

}  // namespace credence

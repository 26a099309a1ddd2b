// The timed loops of bench_capi.py, so that no side pays for Python. Each makes one pass and returns its CPU seconds,
// or -1 if a call failed. Whatever they read has been made ready beforehand.

#include <credence.h>

#include <array>
#include <cstdint>
#include <cstring>
#include <ctime>
#include <span>

namespace {

template <class Item, class Step>
double seconds_for(const Item* items, std::size_t count, Step&& succeeds) {
  const std::clock_t started = std::clock();
  for (const Item& item : std::span(items, count)) {
    if (!succeeds(item)) return -1;
  }
  return static_cast<double>(std::clock() - started) / CLOCKS_PER_SEC;
}

}  // namespace

#pragma GCC visibility push(default)
extern "C" {

double time_arrays(credence_call* call, const credence_input* inputs, std::size_t count) {
  return seconds_for(inputs, count, [&](const credence_input& input) {
    const credence_result* result = credence_calibrate(call, &input);
    return result != nullptr && result->error[0] == '\0';
  });
}

double time_messages(credence_call* call, const char* const* messages, std::size_t count) {
  return seconds_for(messages, count, [&](const char* message) {
    return credence_push(call, message, std::strlen(message)) == 1 && credence_next(call)->error[0] == '\0' &&
           credence_write(call) != nullptr;
  });
}

/// OrtApi::Run.
using OnnxRun = void* (*)(void* session, const void* options, const char* const* input_names, void* const* inputs,
                          std::size_t input_count, const char* const* output_names, std::size_t output_count,
                          void** outputs);

struct OnnxCall {
  void* session;
  /// The second is null for a dense network.
  std::array<void*, 2> inputs;
  void* output;
};

double time_onnx(OnnxRun run, const OnnxCall* calls, std::size_t count) {
  const std::array input_names{"values", "rows"};
  const char* const output_name = "scores";
  return seconds_for(calls, count, [&](OnnxCall call) {
    return run(call.session, nullptr, input_names.data(), call.inputs.data(), call.inputs[1] == nullptr ? 1 : 2,
               &output_name, 1, &call.output) == nullptr;
  });
}

/// LGBM_BoosterPredictForMatSingleRowFast.
using LightGbmPredict = int (*)(void* config, const void* row, std::int64_t* count, double* scores);

double time_lightgbm(LightGbmPredict predict, void* config, const void* const* rows, std::size_t count, double* last) {
  std::int64_t scores = 0;
  return seconds_for(rows, count, [&](const void* row) { return predict(config, row, &scores, last) == 0; });
}
}
#pragma GCC visibility pop

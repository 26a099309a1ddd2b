#include "capi/credence.h"

#include <fmt/core.h>

#include <exception>
#include <memory>
#include <string>

#include "capi/call_handle.hpp"
#include "core/base/error.hpp"
#include "core/base/exception_message.hpp"
#include "core/base/quoting.hpp"
#include "core/base/unwinder.hpp"

using credence::Error;
using credence::ErrorKind;

struct credence_engine {
  std::shared_ptr<credence::SharedEngine> engine;
};

struct credence_call {
  std::unique_ptr<credence::CallHandle> state;
};

namespace {

[[gnu::constructor]] void on_load() { credence::use_one_unwinder(); }

thread_local std::string reason_text;
thread_local const char* reason = "";

void remember(const char* message) noexcept {
  try {
    reason = (reason_text = credence::printable(message)).c_str();
  } catch (const std::bad_alloc&) {
    reason = "out of memory";
  }
}

/// Runs `work`, and turns an exception into `failed`.
template <class Work, class T = std::invoke_result_t<Work>>
T guarded(std::type_identity_t<T> failed, Work&& work) {
  try {
    return work();
  } catch (const std::exception& error) {
    remember(credence::message_of(error));
    return failed;
  }
}

template <class Work>
int status_of(Work&& work) {
  return guarded(-1, [&] {
    work();
    return 0;
  });
}

template <class T>
T& given(T* argument, const char* name) {
  if (argument == nullptr) throw Error(ErrorKind::usage, fmt::format("the {} is NULL", name));
  return *argument;
}

credence::CallHandle& state_of(credence_call* call) { return *given(call, "call").state; }

const char* or_else(const char* text, const char* otherwise = "") { return text != nullptr ? text : otherwise; }

static_assert(CREDENCE_YES == static_cast<int>(credence::Answer::yes) &&
              CREDENCE_NO == static_cast<int>(credence::Answer::no) &&
              CREDENCE_CORRECTED == static_cast<int>(credence::Answer::corrected) &&
              CREDENCE_SILENCE == static_cast<int>(credence::Answer::silence) &&
              CREDENCE_NOT_ASKED == static_cast<int>(credence::Answer::not_asked));

}  // namespace

const char* credence_version() { return CREDENCE_VERSION; }

const char* credence_error() { return reason; }

const char* credence_decision_name(credence_decision decision) {
  if (static_cast<unsigned>(decision) > CREDENCE_ACCEPT) return "";
  return credence::name_of(static_cast<credence::Decision>(decision)).data();
}

credence_engine* credence_open(const char* config, const char* model) {
  return guarded(nullptr, [&] {
    const credence::EngineFiles files{or_else(config), or_else(model)};
    if (files.config.empty() && files.model.empty())
      throw Error(ErrorKind::usage, "give a configuration, a model or both");
    return new credence_engine{credence::SharedEngine::open(files)};
  });
}

int credence_reload(credence_engine* engine) {
  return status_of([&] { given(engine, "engine").engine->reload(); });
}

void credence_close(credence_engine* engine) { delete engine; }

credence_call* credence_call_new(credence_engine* engine) {
  return guarded(nullptr, [&] {
    return new credence_call{std::make_unique<credence::CallHandle>(given(engine, "engine").engine)};
  });
}

void credence_call_free(credence_call* call) { delete call; }

int credence_set_context(credence_call* call, const char* json) {
  return status_of([&] {
    credence::Call& state = state_of(call).call();
    // The old prompt is surely wrong once the dialog has moved on, so a context that cannot be read counts as none.
    state.set_context(nullptr);
    state.set_context(std::make_shared<credence::DialogContext>(or_else(json)));
  });
}

int credence_set_formats(credence_call* call, const char* from, const char* to) {
  return status_of([&] { state_of(call).set_formats(or_else(from, "auto"), or_else(to, "json")); });
}

int credence_set_tap(credence_call* call, const char* path) {
  return status_of([&] {
    credence::Call& state = state_of(call).call();
    state.set_tap(path == nullptr ? nullptr : std::make_unique<credence::Tap>(path));
  });
}

const credence_result* credence_calibrate(credence_call* call, const credence_input* input) {
  return guarded(nullptr, [&] { return state_of(call).calibrate(given(input, "input")); });
}

const credence_result* credence_check(credence_call* call, const char* slot, const char* value) {
  return guarded(nullptr, [&] { return state_of(call).check(&given(slot, "slot"), &given(value, "value")); });
}

int credence_push(credence_call* call, const char* message, size_t size) {
  return guarded(-1, [&] { return static_cast<int>(state_of(call).push({&given(message, "message"), size})); });
}

int credence_end_turn(credence_call* call) {
  return guarded(-1, [&] { return static_cast<int>(state_of(call).end_turn()); });
}

const credence_result* credence_next(credence_call* call) {
  return guarded(nullptr, [&] { return state_of(call).next(); });
}

const char* credence_write(credence_call* call) {
  return guarded(nullptr, [&] { return state_of(call).write(); });
}

int credence_feedback(credence_call* call, const char* id, const char* slot, credence_answer answer,
                      const char* value) {
  return status_of([&] {
    if (static_cast<unsigned>(answer) > CREDENCE_NOT_ASKED) {
      state_of(call).call().remember({or_else(id), or_else(slot), credence::Answer::no});
      throw Error(ErrorKind::usage, "the answer is not a credence_answer");
    }
    state_of(call).call().feedback({or_else(id), or_else(slot), static_cast<credence::Answer>(answer), or_else(value)});
  });
}

int credence_flush(credence_call* call) {
  return status_of([&] { state_of(call).flush(); });
}

const char* credence_warning(credence_call* call) {
  return guarded(nullptr, [&] { return state_of(call).warning(); });
}

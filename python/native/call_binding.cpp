// A call keeps the GIL while it works, which takes microseconds. That makes it safe with threads, and means that a
// fork never finds it half done. No Python object is made until the core has returned, since making one may run the
// garbage collector, and so let another thread in.

#include <nanobind/nanobind.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/base/error.hpp"
#include "core/call/call.hpp"
#include "core/result/json.hpp"
#include "python/native/bindings.hpp"
#include "python/native/json_of.hpp"

namespace nb = nanobind;

namespace credence::python {
namespace {

nb::object text_or_none(std::string_view text) { return text.empty() ? nb::none() : nb::cast(text); }

nb::object number_or_none(Number number) { return number ? nb::cast(*number) : nb::none(); }

nb::object object_of(const Value& value) {
  if (!value) return nb::none();
  if (value.kind == Value::Kind::string) return nb::cast(value.text);
  return value.text.empty() ? nb::cast(value.number) : nb::module_::import_("json").attr("loads")(value.text);
}

/// A calibrated record that has left the call.
struct Delivered {
  /// Only its own text may be read, since a reload may free the engine's.
  Result result;
  std::string json;

  /// Leaves `record` with this one's old memory.
  void take(Result& record) {
    json.clear();
    write_result(record, json);
    std::swap(result, record);
  }

  nb::bytes record() const { return nb::bytes(json.data(), json.size()); }
};

/// The classes of results.py.
struct ResultTypes {
  nb::object result;
  nb::object slot;

  nb::object slot_of(const Slot& from, nb::handle id, nb::handle record) const {
    return slot(id, from.name, object_of(from.value), number_or_none(from.calibrated), name_of(from.decision),
                text_or_none(name_of(from.reason)), number_or_none(from.threshold), object_of(from.runner_up), record);
  }

  nb::object result_of(const Delivered& delivered) const {
    const Result& from = delivered.result;
    const nb::object id = nb::cast(from.id.text);
    const nb::bytes record = delivered.record();
    nb::list slots;
    for (const Slot& one : from.slots) slots.append(slot_of(one, id, record));
    return result(id, from.text.value_or(""), name_of(from.decision), text_or_none(name_of(from.reason)),
                  number_or_none(from.calibrated), slots, text_or_none(from.error), record);
  }
};

class PythonCall {
 public:
  PythonCall(const EngineHandle& engine, const std::string& format, nb::object plain, nb::object warn,
             nb::object result_type, nb::object slot_type)
      : call_(engine.shared),
        plain_(std::move(plain)),
        warn_(std::move(warn)),
        types_{std::move(result_type), std::move(slot_type)} {
    call_.set_reader({.format = format});
  }

  void open_log(const nb::bytes& path) {
    call_.set_tap(std::make_unique<Tap>(path_of(path), TapOptions{.never_waits = true}));
  }

  void set_context(nb::handle members) {
    // The old prompt is surely wrong once the dialog has moved on, so a context that cannot be read counts as none.
    call_.set_context(nullptr);
    std::string json;
    append_json(members, plain_, json);
    call_.set_context(std::make_shared<DialogContext>(json));
  }

  nb::list hear(nb::handle message) {
    std::string json;
    std::string_view bytes;
    if (PyBytes_Check(message.ptr())) {
      bytes = {PyBytes_AS_STRING(message.ptr()), static_cast<std::size_t>(PyBytes_GET_SIZE(message.ptr()))};
    } else {
      json.reserve(1024);
      append_json(message, plain_, json);
      bytes = json;
    }
    return finished([&](const Call::Deliver& deliver) { call_.push(bytes, deliver); });
  }

  nb::list end_turn() {
    return finished([&](const Call::Deliver& deliver) { call_.finish_turn(deliver); });
  }

  nb::object check(std::string_view slot, std::string_view value) {
    call_.check(slot, value, call_.context(), answer_);
    if (answer_.is_error()) throw Error(std::string(answer_.error));
    std::vector<Delivered> delivered = std::exchange(spare_, {});
    delivered.resize(1);
    Delivered& answer = delivered.front();
    answer.take(answer_);
    pass_on_warnings();
    nb::object checked = types_.slot_of(answer.result.slots.front(), nb::cast(answer.result.id.text), answer.record());
    spare_ = std::move(delivered);
    return checked;
  }

  void feedback(std::string_view id, std::string_view slot, std::string_view answer, std::string_view value) {
    Feedback feedback{id, slot, Answer::no, value};
    try {
      feedback.answer = answer_named(answer);
    } catch (const Error&) {
      call_.remember(feedback);
      throw;
    }
    call_.feedback(feedback);
    pass_on_warnings();
  }

  void flush() {
    if (Tap* tap = call_.tap()) {
      const nb::gil_scoped_release released;
      tap->finish();
    }
  }

 private:
  template <class Read>
  nb::list finished(Read&& read) {
    std::vector<Delivered> delivered = std::exchange(spare_, {});
    std::size_t count = 0;
    read([&](Result& record, const Slot* /*deciding*/) {
      if (record.decision == Decision::none) return;
      if (count == delivered.size()) delivered.emplace_back();
      delivered[count++].take(record);
    });
    pass_on_warnings();
    nb::list results;
    for (std::size_t i = 0; i < count; ++i) results.append(types_.result_of(delivered[i]));
    delivered.resize(1);
    spare_ = std::move(delivered);
    return results;
  }

  void pass_on_warnings() {
    for (std::string warning; !(warning = call_.take_warning()).empty();) warn_(message_text(warning));
  }

  Call call_;
  Result answer_;
  nb::object plain_;
  nb::object warn_;
  ResultTypes types_;
  /// Kept for its memory. It is taken away while in use, since another thread may come in.
  std::vector<Delivered> spare_;
};

}  // namespace

void bind_call(nb::module_& module) {
  nb::class_<EngineHandle>(module, "Engine")
      .def("__init__",
           [](EngineHandle* engine, const nb::bytes& config, const nb::bytes& model) {
             const EngineFiles files{path_of(config), path_of(model)};
             const nb::gil_scoped_release released;
             new (engine) EngineHandle{SharedEngine::open(files)};
           })
      .def(
          "reload", [](const EngineHandle& engine) { engine.shared->reload(); },
          nb::call_guard<nb::gil_scoped_release>());

  nb::class_<PythonCall>(module, "Call")
      .def(nb::init<const EngineHandle&, const std::string&, nb::object, nb::object, nb::object, nb::object>())
      .def("open_log", &PythonCall::open_log)
      .def("set_context", &PythonCall::set_context)
      .def("hear", &PythonCall::hear)
      .def("end_turn", &PythonCall::end_turn)
      .def("check", &PythonCall::check)
      .def("feedback", &PythonCall::feedback)
      .def("flush", &PythonCall::flush);
}

}  // namespace credence::python

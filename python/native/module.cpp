#include <nanobind/nanobind.h>

#include <exception>
#include <string>
#include <string_view>

#include "core/base/error.hpp"
#include "core/base/quoting.hpp"
#include "core/base/unwinder.hpp"
#include "core/tap/log_writers.hpp"
#include "python/native/bindings.hpp"

namespace nb = nanobind;

namespace credence::python {
namespace {

const char* class_for(ErrorKind kind) {
  switch (kind) {
    case ErrorKind::input:
      return "InputError";
    case ErrorKind::configuration:
      return "ConfigurationError";
    case ErrorKind::model:
      return "ModelError";
    case ErrorKind::file:
      return "FileError";
    case ErrorKind::usage:
      return "UsageError";
  }
  return "CredenceError";
}

void raise_by_kind(const std::exception_ptr& exception, void* /*payload*/) {
  try {
    std::rethrow_exception(exception);
  } catch (const Error& error) {
    const nb::object type = nb::module_::import_("credence_asr.errors").attr(class_for(error.kind()));
    PyErr_SetObject(type.ptr(), message_text(error.what()).ptr());
  }
}

}  // namespace

nb::object message_text(std::string_view message) {
  const std::string shown = printable(message);
  return nb::str(shown.data(), shown.size());
}

std::string path_of(const nb::bytes& path) {
  std::string bytes(path.c_str(), path.size());
  if (bytes.find('\0') != std::string::npos) throw Error(ErrorKind::usage, "a path cannot hold a NUL");
  return bytes;
}

}  // namespace credence::python

NB_MODULE(_native, module) {
  namespace python = credence::python;
  credence::use_one_unwinder();
  // An engine is often a global, which the interpreter need not free.
  nb::set_leak_warnings(false);
  nb::register_exception_translator(python::raise_by_kind);
  module.attr("VERSION") = CREDENCE_VERSION;
  module.def(
      "drain_logs_at_exit", [] { credence::LogWriters::of_process().at_exit(); },
      nb::call_guard<nb::gil_scoped_release>());
  python::bind_call(module);
  python::bind_learning(module);
  python::bind_text_reader(module);
}

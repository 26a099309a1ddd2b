#include "python/native/json_of.hpp"

#include <fmt/core.h>

#include <array>
#include <charconv>
#include <cmath>
#include <string_view>

#include "core/base/error.hpp"
#include "core/base/json_text.hpp"
#include "core/result/result.hpp"

namespace nb = nanobind;

namespace credence::python {
namespace {

/// `plain` runs Python code, which may change a container. So each item is held while it is written.
class JsonWriter {
 public:
  JsonWriter(nb::handle plain, std::string& out) : plain_(plain), out_(out) {}

  void write(nb::handle value, int depth = 0) {
    if (depth > kMaxDepth) throw Error(fmt::format("the message is nested over {} deep, or holds itself", kMaxDepth));
    if (out_.size() > kMaxRecordBytes) throw Error("the message is longer than a record may be");
    if (!write_built_in(value, depth)) write(plain_(value), depth + 1);
  }

 private:
  bool write_built_in(nb::handle value, int depth) {
    PyObject* object = value.ptr();
    if (PyUnicode_CheckExact(object)) {
      write_text(value);
    } else if (PyFloat_CheckExact(object)) {
      write_number(PyFloat_AS_DOUBLE(object));
    } else if (PyDict_CheckExact(object)) {
      write_members(value, depth + 1);
    } else if (PyList_CheckExact(object) || PyTuple_CheckExact(object)) {
      write_items(value, depth + 1);
    } else if (PyLong_CheckExact(object)) {
      out_ += nb::str(value).c_str();
    } else if (PyBool_Check(object)) {
      out_ += object == Py_True ? "true" : "false";
    } else if (value.is_none()) {
      out_ += "null";
    } else {
      return false;
    }
    return true;
  }

  /// Most scores and times have a few decimals, which are quicker to write as such.
  void write_number(double number) {
    // As `json.dumps` writes it. The reader refuses that in every door, along with the turn that it was a part of.
    if (!std::isfinite(number)) {
      out_ += "NaN";
      return;
    }
    constexpr unsigned kScale = 10'000;
    const unsigned scaled = number > 0 && number < kScale ? static_cast<unsigned>(std::lrint(number * kScale)) : 0;
    if (scaled == 0 || scaled / double{kScale} != number) return append_json_number(number, out_);
    std::array<char, 16> digits{};
    char* end = std::to_chars(digits.begin(), digits.end(), scaled / kScale).ptr;
    char* const point = end;
    end = std::to_chars(point, digits.end(), kScale + scaled % kScale).ptr;
    *point = '.';
    while (end[-1] == '0') --end;
    out_.append(digits.data(), end[-1] == '.' ? end - 1 : end);
  }

  void write_text(nb::handle text) {
    Py_ssize_t size = 0;
    const char* bytes = PyUnicode_AsUTF8AndSize(text.ptr(), &size);
    if (bytes == nullptr) {
      PyErr_Clear();
      throw Error("the message holds text that is not valid Unicode");
    }
    append_json_string({bytes, static_cast<std::size_t>(size)}, out_);
  }

  void write_members(nb::handle members, int depth) {
    out_ += '{';
    PyObject* key = nullptr;
    PyObject* value = nullptr;
    for (Py_ssize_t position = 0; PyDict_Next(members.ptr(), &position, &key, &value) != 0;) {
      const nb::object held = nb::borrow(value);
      if (out_.back() != '{') out_ += ',';
      PyUnicode_Check(key) ? write_text(key) : write_text(nb::str(nb::handle(nb::borrow(key))));
      out_ += ':';
      write(held, depth);
    }
    out_ += '}';
  }

  void write_items(nb::handle items, int depth) {
    out_ += '[';
    for (Py_ssize_t i = 0; i < PySequence_Fast_GET_SIZE(items.ptr()); ++i) {
      if (i > 0) out_ += ',';
      write(nb::borrow(PySequence_Fast_GET_ITEM(items.ptr(), i)), depth);
    }
    out_ += ']';
  }

  nb::handle plain_;
  std::string& out_;
};

}  // namespace

void append_json(nb::handle value, nb::handle plain, std::string& out) { JsonWriter(plain, out).write(value); }

}  // namespace credence::python

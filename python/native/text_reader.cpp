#include <nanobind/nanobind.h>
#include <nanobind/stl/map.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>

#include <algorithm>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "core/slots/hypotheses.hpp"
#include "core/slots/yes_no_slot.hpp"
#include "python/native/bindings.hpp"

namespace nb = nanobind;

namespace credence::python {
namespace {

/// Reads plain text by an engine's slot types, outside any call: an agent's question, or the answer to it.
class TextReader {
 public:
  explicit TextReader(const EngineHandle& engine) : shared_(engine.shared) {}

  /// By slot name.
  std::map<std::string, std::string> values_in(std::string_view text) const {
    const auto engine = shared_->current();
    Result result = result_of(text);
    engine->finder().add_slots(result);
    std::map<std::string, std::string> values;
    for (const Slot& slot : result.slots) values.emplace(slot.name, slot.value.text);
    return values;
  }

  std::uint64_t value_key(std::string_view slot, std::string_view value) const {
    return shared_->current()->finder().value_key(slot, value, {});
  }

  bool has_type(std::string_view slot) const { return shared_->current()->finder().has_type(slot); }

  /// None if the slot has no type, or the type cannot read the value.
  std::optional<std::string> canonical(std::string_view slot, std::string_view value) const {
    const auto engine = shared_->current();
    return engine->finder().has_type(slot) ? engine->finder().canonical(slot, value, {}) : std::nullopt;
  }

  /// Unlike a check, it takes no partial date for a whole one.
  bool spells(std::string_view slot, std::string_view value, std::string_view text) const {
    const auto engine = shared_->current();
    const SlotFinder& finder = engine->finder();
    Result result = result_of(text);
    if (finder.has_type(slot)) {
      const std::uint64_t key = finder.value_key(slot, value, result);
      const std::optional<std::string> alone = finder.find_in_text(slot, text, result);
      if (alone) return finder.value_key(slot, *alone, result) == key;
      // It may stand beside other slots' values.
      finder.add_slots(result);
      return std::ranges::any_of(result.slots,
                                 [&](const Slot& one) { return one.name == slot && one.value_key == key; });
    }
    Slot supplied;
    supplied.name = slot;
    supplied.value = Value::of_string(value);
    finder.check_slot(result, supplied);
    return supplied.hearing == Hearing::first;
  }

  /// "yes" or "no" in the configuration's language, "hedged" for a yes among words that could change it, or nothing.
  std::string answer_in(std::string_view text) const {
    Result result = result_of(text);
    Slot answer;
    grammar::Hypotheses hypotheses;
    hypotheses.reset(result);
    if (!grammar::YesNoSlot(shared_->current()->config().locale).find(result, hypotheses, answer)) return {};
    const bool is_hedged = answer.value.text == "yes" && (answer.ambiguous || !answer.unread_words.empty());
    return is_hedged ? "hedged" : std::string(answer.value.text);
  }

 private:
  static Result result_of(std::string_view text) {
    Result result;
    result.text = text;
    return result;
  }

  std::shared_ptr<SharedEngine> shared_;
};

}  // namespace

void bind_text_reader(nb::module_& module) {
  nb::class_<TextReader>(module, "TextReader")
      .def(nb::init<const EngineHandle&>())
      .def("values_in", &TextReader::values_in)
      .def("value_key", &TextReader::value_key)
      .def("has_type", &TextReader::has_type)
      .def("canonical", &TextReader::canonical)
      .def("spells", &TextReader::spells)
      .def("answer_in", &TextReader::answer_in);
}

}  // namespace credence::python

#include "core/formats/writer.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/formats/format.hpp"
#include "core/result/json.hpp"

namespace credence {
namespace {

Bands bands_in(std::string_view text) {
  Bands bands;
  if (text.empty()) return bands;
  const bool has_three = std::ranges::count(text, '/') == 2;
  for (double* band : {&bands.accept, &bands.confirm, &bands.reject}) {
    const std::string_view digits = text.substr(0, text.find('/'));
    *band = number_in(digits);
    text.remove_prefix(std::min(digits.size() + 1, text.size()));
  }
  const bool falls = bands.accept > bands.confirm && bands.confirm > bands.reject;
  if (has_three && falls && bands.accept <= 1 && bands.reject >= 0) return bands;
  throw Error(
      ErrorKind::usage,
      "bands needs three falling scores from 1 to 0, for accept, confirm and reject, such as bands=0.95/0.6/0.05");
}

/// The vendor's document is only a passenger between elements.
void write_without_original(const Result& result, std::string& out) {
  thread_local Result copy;
  static_cast<ResultFields&>(copy) = result;
  copy.original = {};
  write_result(copy, out);
  copy.clear();
}

}  // namespace

struct ResultWriter::State {
  /// Null for our own JSON.
  const OutputFormat* format = nullptr;
  WriteSettings settings;
};

ResultWriter::ResultWriter(std::string_view format) : state_(std::make_unique<State>()) {
  const FormatName named(format);
  if (!equal_ignoring_case(named.name, "json")) state_->format = &format_named(named.name, output_formats(), {"json"});
  for (const auto& [name, value] : named.options) {
    if (is_native() || !state_->format->has_bands)
      throw Error(ErrorKind::usage, fmt::format("{} is written with no options", named.name));
    if (name != "bands") refuse_name("option for writing", name, std::array<std::string_view, 1>{"bands"});
    state_->settings.bands = bands_in(value);
  }
}

ResultWriter::~ResultWriter() = default;

void ResultWriter::write(const Result& result, std::string& out) const {
  constexpr std::size_t kBytesForWord = 128;
  if (const std::size_t room = result.words.size() * kBytesForWord; room > out.capacity())
    out.reserve(out.size() + room);
  if (is_native()) {
    (result.original.format.empty() ? write_result : write_without_original)(result, out);
    out += '\n';
  } else if (!result.is_label()) {
    state_->format->write(result, state_->settings, out);
  }
}

bool ResultWriter::is_native() const { return state_->format == nullptr; }

bool ResultWriter::wants_original() const { return !is_native(); }

std::string_view ResultWriter::media_type() const {
  return is_native() ? "application/x-json" : state_->format->media_type;
}

}  // namespace credence

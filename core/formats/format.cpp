#include "core/formats/format.hpp"

namespace credence {

std::span<const InputFormat* const> input_formats() { return {}; }
std::span<const OutputFormat* const> output_formats() { return {}; }

}  // namespace credence

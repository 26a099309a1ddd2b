#include "core/model/stage.hpp"

#include "core/base/error.hpp"

namespace credence {

std::span<const Input> InputMap::map(const Features& features, std::vector<Input>& buffer) const {
  // A number far outside the training log counts as one at its edge.
  constexpr float kMostDeviations = 4;
  buffer.resize(std::max(buffer.size(), features.fixed().size() + features.keyed().size()));
  Input* next = buffer.data();
  for (const Input input : features.fixed()) {
    const Scale scale = scales[input.row];
    const float value = (input.value - scale.mean) * scale.factor;
    const float above = value > -kMostDeviations ? value : -kMostDeviations;
    *next++ = {input.row, above < kMostDeviations ? above : kMostDeviations};
  }
  for (const KeyedInput& input : features.keyed()) {
    const std::uint32_t position = table_.find(input.key);
    *next = {kFixedRows + position, input.value};
    next += position != KeyTable::kAbsent ? 1 : 0;
  }
  return {buffer.data(), next};
}

void Stage::check_and_index() {
  if (is_trained() && rows.size() != inputs.row_count()) throw Error("its weights do not match its features");
  inputs.index();
}

}  // namespace credence

#pragma once

#include "core/config/config.hpp"
#include "core/decision/grounds.hpp"
#include "core/model/model.hpp"
#include "core/slots/slot_finder.hpp"

namespace credence {

// How a configuration's slots relate to those that a model was trained with.

/// What a model keeps of a slot that has a type.
TypedSlot stored_form(const SlotDefinition& slot);

/// Gives the configuration each type and each sensitive slot that training had and it lacks, so that a model also works
/// alone. Throws Error where the model does not hold enough for that.
Config with_trained_types(Config config, const TrainingSummary& summary);

/// `config` is the user's own. A slot whose options the model does not know counts as redefined unless that defines it.
ChangedSlots changed_slots(const Config& config, const Model& model);

/// Which supplied slots may be completed without differing from those that the model learned from.
Completions completions_for(const Model& model);

LearnedWords learned_words_of(const Model& model);

}  // namespace credence

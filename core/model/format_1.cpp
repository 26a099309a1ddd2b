#include "core/model/format_1.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/base/archive.hpp"
#include "core/base/error.hpp"
#include "core/base/hash.hpp"

namespace credence {
namespace {

// Format 1 is one run of numbers, strings and counted lists. This reader spells out their order itself, and must never
// follow a change to the structs that it fills.

static_assert(kFixedRows == 118 && sizeof(PackedRow) == 64 && sizeof(Row) == 128,
              "stored models have these rows; add keyed features instead");

class Format1Reader {
 public:
  explicit Format1Reader(std::string_view payload) : archive_(payload) {}

  ModelParts read_model() {
    ModelParts parts;
    archive_(parts.method, parts.approach, parts.sizes.lowest_words, parts.sizes.knots, parts.sizes.token_count);
    read_lists(parts.lexicon.words, parts.lexicon.fields);
    for (Stage* stage : {&parts.words, &parts.slot_words, &parts.slots, &parts.whole}) read(*stage);

    TrainingSummary& summary = parts.summary;
    archive_(summary.results, summary.sessions);
    read(summary.words);
    read(summary.whole);
    read_lists(summary.slots, summary.typed_slots, summary.word_influences, summary.slot_influences,
               summary.profile.sources);
    archive_(summary.fingerprints);
    if (!archive_.at_end()) throw Error(ErrorKind::model, "bytes follow its last table");

    const auto has_no_common_score = [](const SourceProfile& source) {
      return !source.cuts.empty() && source.source != ScoreSource::slot && source.commonest < 0.003F;
    };
    if (std::ranges::any_of(summary.profile.sources, has_no_common_score)) summary.usual_extremes = 0;
    return parts;
  }

 private:
  template <class... Items>
  void read_lists(std::vector<Items>&... lists) {
    (read_list(lists), ...);
  }

  template <class Item>
  void read_list(std::vector<Item>& list) {
    std::uint32_t count = 0;
    for (archive_(count); count > 0; --count) read(list.emplace_back());
  }

  void read(Lexicon::WordEntry& word) { archive_(word.token, word.count, word.log_count, word.mean_log_seconds); }
  void read(Lexicon::FieldEntry& field) { archive_(field.key, field.knots); }
  void read(Influence& influence) { archive_(influence.source, influence.shift); }
  void read(Share& share) { archive_(share.mean, share.within_callers, share.between_callers); }

  void read(Stage& stage) {
    for (InputMap::Scale& scale : stage.inputs.scales) archive_(scale.mean, scale.factor);
    archive_(stage.inputs.keys, stage.rows, stage.unit, stage.output, stage.bias, stage.curve_share, stage.floor,
             stage.odds_factor);
  }

  void read(ErrorCount& count) {
    archive_(count.threshold, count.share, count.error_rate, count.labels, count.independent_labels);
  }

  void read(PromptErrors& prompt) {
    archive_(prompt.prompt_hash);
    read_list(prompt.errors);
  }

  void read(ItemSummary& item) {
    archive_(item.name, item.labelled, item.wrong, item.sensitive, item.needed_scores);
    read_lists(item.errors, item.errors_by_prompt);
  }

  /// Format 1 kept the options of `digits` alone.
  void read(TypedSlot& slot) {
    static constexpr std::array<std::string_view, 9> kTypes{"",         "digits", "number",  "date",  "time",
                                                            "datetime", "yes-no", "phrases", "search"};
    std::uint8_t type = 0;
    std::int32_t min_length = 0;
    std::int32_t max_length = 0;
    bool luhn = false;
    archive_(slot.name, type, slot.prompts, slot.sensitive, min_length, max_length, luhn);
    if (type == 0 || type >= kTypes.size()) throw Error(ErrorKind::model, "a slot's type is malformed");
    slot.type = kTypes[type];
    if (slot.type == "phrases" || slot.type == "search") return;
    slot.options =
        slot.type == "digits" ? fmt::format("{{length: {}-{}, luhn: {}}}", min_length, max_length, luhn) : "{}";
    if (slot.type != "number") slot.options_hash = hash_bytes(slot.options);
  }

  void read(ScoreCut& cut) {
    archive_(cut.score);
    read(cut.below);
  }

  void read(SourceProfile& source) {
    archive_(source.source, source.slot, source.results, source.callers);
    read(source.missing);
    archive_(source.commonest);
    if (source.source != ScoreSource::words) source.lone = {0, source.commonest, source.commonest};
    read_list(source.cuts);
  }

  ArchiveReader archive_;
};

}  // namespace

ModelParts read_format_1(std::string_view payload) { return Format1Reader(payload).read_model(); }

}  // namespace credence

#include "core/model/sections.hpp"

#include <algorithm>
#include <vector>

#include "core/base/archive.hpp"
#include "core/base/error.hpp"

namespace credence {
namespace {

/// Without an `essential` section, a reader would score or decide differently.
enum class Role : std::uint8_t { informative, essential };

template <class Bytes>
struct Section {
  std::string name;
  Role role = Role::essential;
  Bytes bytes;

  static void members(auto& self, auto& archive) { archive(self.name, self.role, self.bytes); }
};

void for_each_section(auto& parts, auto&& visit) {
  using enum Role;
  auto& summary = parts.summary;
  visit("method", essential, parts.method, parts.approach, parts.sizes);
  visit("lexicon", essential, parts.lexicon);
  visit("word-stage", essential, parts.words);
  visit("slot-word-stage", essential, parts.slot_words);
  visit("slot-stage", essential, parts.slots);
  visit("whole-stage", essential, parts.whole);
  visit("items", essential, summary.words, summary.whole, summary.slots);
  visit("slot-types", essential, summary.typed_slots);
  visit("guesses", essential, summary.guessed_slots, summary.confusions);
  visit("harmless-words", essential, summary.harmless_words);
  visit("unknown-words", essential, summary.unknown_words);
  visit("recognizers", essential, summary.recognizers, summary.usual_extremes);
  visit("profile", essential, summary.profile);
  visit("log", informative, summary.results, summary.sessions, summary.fingerprints);
  visit("masking", essential, summary.unlabelled_if_masked, summary.had_sensitive_slots);
  visit("secrets", essential, summary.sensitive_slots);
  visit("callers", informative, summary.labelled_results, summary.callers, summary.unnamed_results);
  visit("influences", informative, summary.word_influences, summary.slot_influences);
}

void read_whole(std::string_view bytes, auto&... members) {
  ArchiveReader archive(bytes);
  archive(members...);
  if (!archive.at_end()) throw Error(ErrorKind::model, "bytes follow its last table");
}

}  // namespace

std::string write_sections(const ModelParts& parts) {
  std::vector<Section<std::string>> sections;
  for_each_section(parts, [&](std::string_view name, Role role, const auto&... members) {
    ArchiveWriter archive;
    archive(members...);
    sections.push_back({std::string(name), role, archive.bytes()});
  });
  ArchiveWriter payload;
  payload(sections);
  return payload.bytes();
}

ModelParts read_sections(std::string_view payload) {
  using Stored = Section<std::string_view>;
  std::vector<Stored> sections;
  read_whole(payload, sections);
  ModelParts parts;
  for_each_section(parts, [&](std::string_view name, Role, auto&... members) {
    const auto section = std::ranges::find(sections, name, &Stored::name);
    if (section == sections.end()) return;
    read_whole(section->bytes, members...);
    sections.erase(section);
  });
  if (std::ranges::any_of(sections, [](const Stored& unknown) { return unknown.role != Role::informative; })) {
    throw Error(ErrorKind::model, "it has a section that this release does not know; upgrade Credence");
  }
  return parts;
}

}  // namespace credence

#include "core/slots/search_slot.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/base/json_builder.hpp"
#include "core/base/text.hpp"
#include "core/result/json.hpp"
#include "core/search/lookup.hpp"
#include "core/search/match_json.hpp"
#include "core/slots/search_doubts.hpp"
#include "core/slots/search_evidence.hpp"
#include "core/slots/slot_type.hpp"

namespace credence::search {
namespace {

/// The best match and its runners-up.
constexpr std::size_t kMatches = 4;
/// What is left of a score that comes from one of the recognizer's alternatives.
constexpr float kAlternativeFactor = 0.85F;
/// A weaker match gives nothing away.
constexpr float kLeastMention = 0.4F;

struct Scratch {
  /// The words, joined, and where each ends.
  std::string text;
  std::vector<std::uint32_t> word_ends;
  Arena arena;
  std::vector<std::string_view> rejected;
  /// One for each hypothesis.
  std::array<Lookup, kMaxHypotheses> lookups;
  std::vector<Match> ranking;
  std::vector<Field> fields;
  std::string json;
};

Scratch& scratch() {
  thread_local Scratch scratch;
  return scratch;
}

std::string_view best_text(const Result& result) {
  Scratch& own = scratch();
  own.text.clear();
  own.word_ends.clear();
  if (result.words.empty()) return result.text.value_or("");
  for (const Word& word : result.words) {
    if (own.text.size() >= Query::kMaxBytes) break;
    own.text.append(word.text.substr(0, Query::kMaxBytes)).push_back(' ');
    own.word_ends.push_back(own.text.size());
  }
  return own.text;
}

/// `context.rejected` is one id or a list of them.
std::span<const std::string_view> rejected_ids(const Result& result) {
  Scratch& own = scratch();
  own.rejected.clear();
  const Value rejected = find_field(result.context, "rejected");
  if (rejected.kind == Value::Kind::json && rejected.text.starts_with('[')) {
    own.arena.reset();
    for (const Field& id : parse_fields(rejected.text, own.arena)) own.rejected.push_back(id.value.text);
  } else if (rejected.kind == Value::Kind::string || rejected.kind == Value::Kind::number) {
    own.rejected.push_back(rejected.text);
  }
  return own.rejected;
}

/// The result's words that the query was read from, and their mean score as the slot's.
void take_words(const Query& query, Result& result, Slot& slot) {
  if (result.words.empty() || query.words().empty()) return;
  const std::span<const std::uint32_t> ends = scratch().word_ends;
  const std::uint32_t first = word_at(ends, query.words().front().begin);
  const auto words = result.arena.allocate<std::uint32_t>(word_at(ends, query.words().back().end - 1) + 1 - first);
  double sum = 0;
  for (std::uint32_t at = 0; at < words.size(); ++at) {
    words[at] = first + at;
    sum += as_probability(result.words[first + at].confidence);
  }
  slot.words = words;
  slot.confidence = rounded(sum / words.size());
}

void describe(const Findings& findings, Arena& arena, Slot& slot) {
  std::vector<Field>& fields = scratch().fields;
  fields.clear();
  const auto add_text = [&](std::string_view name, std::string_view text) {
    if (!text.empty()) fields.push_back({name, Value::of_string(arena.keep(text))});
  };
  const Match& best = findings.ranking.front();
  slot.value = Value::of_string(arena.keep(best.listing.id));
  add_text("listing", best.listing.name);
  add_text("category", best.listing.category);
  add_text("city", best.listing.city);
  if (const std::string_view details = findings.index.details_of(best.listing.id); !details.empty())
    fields.push_back({"details", Value::of_json(arena.keep(details))});
  fields.push_back({"score", Value::of_number(rounded(best.score))});
  std::string& json = scratch().json;
  json.clear();
  append_matches(findings.index, findings.ranking.subspan(1), json);
  fields.push_back({"runners_up", Value::of_json(arena.keep(json))});
  slot.ambiguous = findings.winner > 0 || best.rejected || best.is_recalled || has_equal_rival(findings);
  if (findings.ranking.size() > 1) slot.runner_up = Value::of_string(arena.keep(findings.ranking[1].listing.id));
  slot.extra = arena.keep<Field>(fields);
}

class SearchSlot final : public SlotType {
 public:
  SearchSlot(const std::string& index, double category_weight, const Locale& locale)
      : index_(Index::open(index)), language_(locale.language()), category_weight_(category_weight) {}

  bool find(Result& result, grammar::Hypotheses& /*hypotheses*/, Slot& slot) const override {
    return offer(search_hypotheses(result, {}), result, slot);
  }

  bool recall(Result& result, std::span<const std::uint64_t> earlier, Slot& slot) const override {
    const Findings findings = search_hypotheses(result, earlier);
    return !findings.ranking.empty() && findings.ranking.front().is_recalled && offer(findings, result, slot);
  }

  bool ground(Result& result, grammar::Hypotheses& hypotheses, const Slot& supplied, Slot& heard) const override {
    const std::optional<std::string> id = canonical(supplied.value.text, result);
    if (!id || !index_->has_id(*id)) return false;
    if (find(result, hypotheses, heard) && heard.value.text == *id) return true;
    const auto is_supplied = [&](const Match& match) { return match.listing.id == *id; };
    heard = {};
    heard.value = Value::of_string(result.arena.keep(*id));
    heard.hearing = std::ranges::any_of(scratch().ranking, is_supplied) ? Hearing::alternative : Hearing::nowhere;
    return true;
  }

  bool is_mentioned(const Result& result) const override {
    const auto mentions = [&](std::string_view text) {
      const auto matches =
          scratch().lookups.front().search(*index_, language_, text, {.count = 1, .category_weight = 0});
      return !matches.empty() && matches.front().score >= kLeastMention;
    };
    return mentions(best_text(result)) || mentions(result.text.value_or("")) ||
           std::ranges::any_of(result.alternatives, mentions, &Alternative::text);
  }

  std::optional<std::string> canonical(std::string_view value, const Result& /*result*/) const override {
    if (trimmed(value).empty()) return std::nullopt;
    return std::string(trimmed(value));
  }

  std::optional<std::string> find_in_text(std::string_view text, const Result& result) const override {
    Lookup& lookup = scratch().lookups.front();
    const auto matches = lookup.search(*index_, language_, text, options_for(result));
    if (matches.empty() || is_denied(*index_, lookup.query(), matches.front(), language_)) return std::nullopt;
    return std::string(matches.front().listing.id);
  }

 private:
  bool offer(Findings findings, Result& result, Slot& slot) const {
    if (findings.ranking.empty()) return false;
    const auto denies = [&](std::size_t hypothesis) {
      return is_denied(*index_, findings.lookups[hypothesis].query(), findings.ranking.front(), language_);
    };
    if (denies(0) || denies(findings.winner)) {
      scratch().ranking.clear();
      return false;
    }
    describe(findings, result.arena, slot);
    slot.ambiguous |= rests_on_one_word(findings, language_);
    take_words(findings.lookups.front().query(), result, slot);
    list_request_words(findings, language_, result.arena, slot);
    std::vector<Field>& features = scratch().fields;
    features.clear();
    add_search_features(findings, result, features);
    slot.features = result.arena.keep<Field>(features);
    return true;
  }

  SearchOptions options_for(const Result& result) const {
    const Value city = find_field(result.context, "city");
    return {.count = kMatches,
            .category_weight = category_weight_,
            .city = city.kind == Value::Kind::json ? "" : city.text,
            .rejected = rejected_ids(result)};
  }

  Findings search_hypotheses(const Result& result, std::span<const std::uint64_t> recalled) const {
    Scratch& own = scratch();
    const std::string_view best = best_text(result);
    Findings findings{.index = *index_, .options = options_for(result), .word_ends = own.word_ends};
    findings.options.recalled = recalled;
    own.ranking.clear();
    std::size_t count = 0;
    const auto search = [&](std::string_view text) {
      const std::span<const Match> matches = own.lookups[count].search(*index_, language_, text, findings.options);
      if (!matches.empty()) findings.firsts[count] = matches.front();
      for (Match match : matches) {
        match.score *= count == 0 ? 1 : kAlternativeFactor;
        if (merge_match(match, own.ranking)) findings.winner = count;
      }
      ++count;
    };
    search(best);
    for (const Alternative& alternative : result.alternatives) {
      if (count == kMaxHypotheses) break;
      if (alternative.text != trimmed(best) && alternative.text != result.text) search(alternative.text);
    }
    findings.lookups = std::span(own.lookups).first(count);
    findings.ranking = std::span(own.ranking).first(std::min(own.ranking.size(), kMatches));
    return findings;
  }

  std::shared_ptr<const Index> index_;
  RequestLanguage language_;
  double category_weight_;
};

constexpr std::array<std::string_view, 2> kSearchKeys{"index", "category-weight"};

/// The index is no part of the text, since a directory may change without retraining.
SlotOptions read_search_options(const Setting& slot, const Locale& locale) {
  const std::optional<Setting> index = slot.find("index");
  if (!index) slot.fail("a `search` slot needs an `index`, which `credence index` makes");
  const std::optional<Setting> stated = slot.find("category-weight");
  const double weight = stated ? stated->probability() : kDefaultCategoryWeight;
  return {.text = JsonBuilder().add("category-weight", weight).json(),
          .make_type = [path = index->file(), weight,
                        locale] { return std::make_unique<SearchSlot>(path, weight, locale); },
          .index = index->file()};
}

}  // namespace

const SlotTypeEntry kSearchType{"search", kSearchKeys, read_search_options};

}  // namespace credence::search

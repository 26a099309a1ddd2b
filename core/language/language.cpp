#include "core/language/language.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/base/setting.hpp"
#include "core/base/text.hpp"
#include "core/language/characters.hpp"
#include "core/language/tokens.hpp"

namespace credence {
namespace {

using grammar::Meaning;
using grammar::Spelling;
using grammar::Term;

/// In the order of `Term`. A file cannot give the terms that have no name.
// clang-format off
constexpr std::array<std::string_view, 55> kTermNames{
    "", "", "hesitation", "filler", "aside", "unheard",
    "", "cardinal", "ordinal", "oh", "scale", "multiplier", "repeat", "fraction", "point", "minus", "dash", "dollars", "cents",
    "month", "weekday", "relative-day", "tonight", "shift", "day-unit", "month-unit", "ago", "back", "now",
    "meridiem", "period", "named-hour", "hour-name", "oclock", "hour-mark", "hours", "minutes", "past", "after", "before", "until", "half-to",
    "a", "about", "also", "at", "either", "from", "in", "of", "on", "the", "to", "negation", "correction"};
// clang-format on
static_assert(kTermNames.size() == static_cast<std::size_t>(Term::correction) + 1);

/// In the order of `Topic`, and then one for all of them.
constexpr std::array<std::string_view, 6> kTopicNames{"code", "quantity", "moment", "yes-no", "choice", "any"};
constexpr std::uint8_t kEveryTopic = 0xFF;

constexpr std::array<std::string_view, 27> kSectionNames{
    "minutes-after-hour", "elisions",      "words",         "harmless",        "letters",       "homophones",
    "ordinal-homophones", "take-units",    "articles",      "ordinal-endings", "lists",         "regions",
    "standard",           "joins-numbers", "cardinal-days", "conventions",     "need-no-count", "never-harmless",
    "retractions",        "removals",      "spoken-forms",  "percent",         "counted",       "endings",
    "exclusions",         "excesses",      "contrasts"};

/// Calls `visit` with the parts of `text` between separators, without the spaces around them.
void for_each_item(std::string_view text, char separator, auto&& visit) {
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.find(separator, start), text.size());
    visit(trimmed(text.substr(start, end - start)));
    start = end + 1;
  }
}

/// "day(|s)" stands for "day" and "days".
void expand(std::string_view phrase, std::vector<std::string>& phrases) {
  const std::size_t open = phrase.find('(');
  const std::size_t close = phrase.find(')', open);
  if (close == std::string_view::npos) {
    if (!phrase.empty()) phrases.emplace_back(phrase);
    return;
  }
  for_each_item(phrase.substr(open + 1, close - open - 1), '|', [&](std::string_view choice) {
    expand(std::string(phrase.substr(0, open)).append(choice).append(phrase.substr(close + 1)), phrases);
  });
}

std::vector<std::string> phrases_in(const Setting& list) {
  std::vector<std::string> phrases;
  for (const Setting& item : list.items())
    for_each_item(item.text(), ',', [&](std::string_view phrase) { expand(phrase, phrases); });
  return phrases;
}

std::size_t position_of_key(const Setting& member, std::span<const std::string_view> names) {
  const auto name = std::ranges::find(names, member.key());
  if (name == names.end()) member.fail("unknown key `" + member.key() + "`");
  return name - names.begin();
}

int number_in_key(const Setting& member) {
  const std::optional<double> number = parse_number(member.key());
  if (!number) member.fail("the key must be a number");
  return static_cast<int>(*number);
}

/// Such as "day-first comma".
Conventions conventions_in(const Setting& place, std::string_view text) {
  if (!text.ends_with(" comma") && !text.ends_with(" point")) place.fail("expected an order and a decimal mark");
  return {.day_first = text.starts_with("day-"),
          .order_is_known = text.find("-first ") != std::string_view::npos,
          .decimal_mark = text.ends_with("comma") ? ',' : '.'};
}

}  // namespace

class Language::Reader {
 public:
  explicit Reader(Language& language) : language_(language) {}

  void read(const Setting& root) {
    root.expect_keys(kSectionNames);
    const auto members = [&](std::string_view key) {
      const std::optional<Setting> map = root.find(key);
      return map ? map->members() : std::vector<Setting>();
    };
    const auto mark = [&](std::string_view key, auto&& change) {
      if (const auto list = root.find(key)) change_each(*list, change);
    };
    const auto is_on = [&](std::string_view key) { return root.find(key) && root.find(key)->flag(); };

    // Elisions come first, since they decide how the other phrases are split.
    mark("elisions", [](Meaning& word) { word.is_elision = true; });
    for (const Setting& term : members("words")) read_term(term, is_on("standard"));
    for (const Setting& topic : members("harmless")) {
      const std::size_t bit = position_of_key(topic, kTopicNames);
      change_each(topic, [&](Meaning& word) { word.harmless_topics |= topic.key() == "any" ? kEveryTopic : 1 << bit; });
    }
    for (const Setting& letter : members("letters"))
      change_each(letter, [&](Meaning& word) { word.letter = letter.key().front(); });
    for (const Setting& number : members("homophones")) read_homophones(number, Term::cardinal);
    for (const Setting& number : members("ordinal-homophones")) read_homophones(number, Term::ordinal);
    mark("take-units", [](Meaning& word) { word.takes_unit = true; });
    mark("need-no-count", [](Meaning& word) { word.needs_no_count = true; });
    mark("retractions", [](Meaning& word) { word.retracts = true; });
    mark("removals", [](Meaning& word) { word.removes = true; });
    mark("exclusions", [](Meaning& word) { word.excludes = true; });
    mark("excesses", [](Meaning& word) { word.marks_excess = true; });
    mark("contrasts", [](Meaning& word) { word.contrasts = true; });
    mark("never-harmless", [](Meaning& word) { word.is_never_harmless = true; });
    mark("percent", [](Meaning& word) { word.is_percent = true; });
    mark("counted", [](Meaning& word) { word.is_counted = true; });
    mark("endings", [](Meaning& word) { word.marks_ending = true; });
    mark("articles", [](Meaning& word) { word.is_article = true; });
    mark("ordinal-endings", [](Meaning& word) { word.is_ordinal_ending = true; });
    for (const Setting& list : members("lists")) language_.lists_[list.key()] = phrases_in(list);
    for (const Setting& form : members("spoken-forms")) {
      // Punctuation makes no token.
      const Spelling written = form.key().size() == 1 ? Spelling(form.key()) : spelling_of(form.key());
      language_.spoken_forms_[written.bits()] = phrases_in(form);
    }
    if (const auto own = root.find("conventions"))
      language_.regions_.try_emplace("", conventions_in(*own, own->text()));
    for (const Setting& group : members("regions")) {
      for (const std::string& region : phrases_in(group))
        language_.regions_.try_emplace(region, conventions_in(group, group.key()));
    }
    language_.has_cardinal_days_ |= is_on("cardinal-days");
    language_.has_minutes_after_hour_ |= is_on("minutes-after-hour");
    joins_numbers_ |= is_on("joins-numbers");
  }

  void finish() {
    // People leave out accents when they type. Such a spelling counts unless it is another word.
    for (const auto& [phrase, spelling] : accented_) {
      const Spelling plain = spelling_of(without_accents(phrase));
      Meaning meaning = language_.words_.find(spelling);
      Meaning& known = language_.words_[plain];
      meaning.begins_phrase = known.begins_phrase;
      if (known.is(Term::other) && known.harmless_topics == 0 && known.letter == 0 && !known.is_never_harmless &&
          !known.is_ordinal_ending)
        known = meaning;
    }
    language_.joins_numbers_ = joins_numbers_;
  }

 private:
  /// Also marks each beginning of the phrase, so that the tokenizer knows to look further.
  Spelling spelling_of(std::string_view phrase) {
    Spelling spelling;
    for (grammar::Cursor at = grammar::split_every_token({&phrase, 1}, language_); !at->is(Term::end); ++at) {
      if (spelling != Spelling()) language_.words_[spelling].begins_phrase = true;
      spelling = spelling.then(at->spelling);
    }
    return spelling;
  }

  void change_each(const Setting& list, auto&& change) {
    for (const std::string& phrase : phrases_in(list)) {
      const Spelling spelling = spelling_of(phrase);
      if (spelling == Spelling()) list.fail("`" + phrase + "` holds no word");
      change(language_.words_[spelling]);
      if (!is_ascii(phrase)) accented_.emplace_back(phrase, spelling);
    }
  }

  void read_term(const Setting& member, bool is_standard) {
    const auto term = static_cast<Term>(position_of_key(member, kTermNames));
    const auto add = [&](const Setting& list, int value) {
      change_each(list, [&](Meaning& word) {
        if (term == Term::month && !word.is(Term::other, Term::month)) word.abbreviated_month = value;
        if (!word.is(Term::other)) return;
        word.term = term;
        word.value = value;
        word.is_standard = is_standard;
        word.is_aside = term == Term::aside;
        if (word.is(Term::hesitation, Term::filler, Term::aside)) word.harmless_topics = kEveryTopic;
      });
    };
    if (!member.is_map()) return add(member, 0);
    for (const Setting& list : member.members()) add(list, number_in_key(list));
  }

  void read_homophones(const Setting& number, Term term) {
    change_each(number, [&](Meaning& word) {
      word.homophone = number_in_key(number);
      word.homophone_is_ordinal = term == Term::ordinal;
    });
  }

  Language& language_;
  std::vector<std::pair<std::string, Spelling>> accented_;
  bool joins_numbers_ = false;
};

Language::Language(std::string_view code, std::span<const YamlNode> documents) : code_(code) {
  Reader reader(*this);
  const std::string place = "the language " + code_;
  for (const YamlNode& document : documents) reader.read(Setting(document, place));
  reader.finish();
}

std::span<const std::string> Language::list(std::string_view name) const {
  const auto found = lists_.find(name);
  return found == lists_.end() ? std::span<const std::string>() : found->second;
}

std::span<const std::string> Language::spoken_forms(Spelling written) const {
  const auto found = spoken_forms_.find(written.bits());
  return found == spoken_forms_.end() ? std::span<const std::string>() : found->second;
}

const Conventions* Language::conventions(std::string_view region) const {
  const auto found = regions_.find(region);
  return found == regions_.end() ? nullptr : &found->second;
}

}  // namespace credence

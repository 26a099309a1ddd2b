#include "core/slots/rival_values.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "core/base/text.hpp"
#include "core/slots/first_hypothesis.hpp"
#include "core/slots/literal_value.hpp"
#include "core/slots/name_parts.hpp"
#include "core/slots/particle_verbs.hpp"

namespace credence {
namespace {

/// The word that a form stands for in a slot's name.
std::string_view name_of(Mention::Form form) {
  constexpr std::array<std::string_view, 4> kNames{"", "amount", "time", "date"};
  return kNames.at(static_cast<std::size_t>(form));
}

}  // namespace

/// The mentions of one answer, as they bear on one slot.
class RivalValues::Answer {
 public:
  /// The fit of a mention that is labelled as something else.
  static constexpr int kMisfit = -1;
  enum class Counted : std::uint8_t { suits, unknown, other_kind };

  Answer(const RivalValues& names, const Slot& slot, const Result& result, MentionFinder::Words words)
      : names_(names),
        kinds_(names.kinds_),
        slot_(slot),
        slots_(explaining_slots(result)),
        words_(words),
        head_(kinds_.head_of(slot.name)),
        is_number_(is_plain_number(slot.value.text)) {
    for_each_name_part(slot.name,
                       [&](std::string_view part) { is_count_ |= names.count_names_.contains(folded_hash(part)); });
  }

  /// How many parts of the slot's name the mention's label says. Without a rival, the words before a number are not
  /// held against it, since "my child is five" may give an age.
  int fit(Mention mention, bool has_rival) const {
    if (counted_by(mention) == Counted::other_kind) return kMisfit;
    int said = 0;
    for_each_name_part(slot_.name, [&](std::string_view part) { said += says(mention, part) ? 1 : 0; });
    if (!is_number_) return is_other_day(mention) ? kMisfit : said;
    // The 15 of "April 15" is a day.
    if (mention.form == Mention::Form::day && !is_named("date") && !is_named("year") && !is_named("month") &&
        !head_.empty())
      return kMisfit;
    if (names_one_of_many(mention)) return kMisfit;
    if (said > 0) return said;
    if (is_pronoun(mention)) return kMisfit;
    if (is_code_of_other_thing(mention)) return kMisfit;
    const bool holds_code = !head_.empty() && (is_named("number") || is_named("id") || is_named("code"));
    if (mention.form == Mention::Form::money && said == 0 && holds_code) return kMisfit;
    // "Gate 4" is a gate, but "order 4" is no order.
    const bool is_named_thing =
        mention.has_label_before() && (kinds_.of(words_[mention.first - 1]) & ~kinds_.codes()) != 0;
    if (!has_rival && !mention.is_code && !is_named_thing && !is_count_of_label(mention))
      mention.label_first = mention.first;
    return is_of_other_kind(mention) || is_for_other_slot(mention) ? kMisfit : 0;
  }

  /// What the words after a number say that it counts. A slot with a general name leaves that to `fit`.
  Counted counted_by(const Mention& mention) const {
    if (!is_number_ || mention.form != Mention::Form::number) return Counted::suits;
    // As in "5k" and "90-day".
    const std::string_view last = words_[mention.end - 1];
    const std::size_t last_digit = last.find_last_of("0123456789");
    if (const std::string_view unit = last.substr(last_digit + 1);
        last_digit < last.size() && !folded_view(unit).empty())
      return is_named(unit) ? Counted::suits : Counted::unknown;
    if (!mention.has_label_after() || head_.empty()) return Counted::suits;
    for (std::size_t at = mention.end; at < mention.label_end; ++at) {
      if (is_named(words_[at])) return Counted::suits;
      if (const Kinds said = kinds_.of(words_[at]))
        return kinds_.of(head_) == 0 || is_other_kind(said) ? Counted::other_kind : Counted::suits;
    }
    // A code counts nothing.
    constexpr std::ptrdiff_t kShortestCode = 4;
    return std::ranges::count_if(slot_.value.text, is_digit) < kShortestCode ? Counted::unknown : Counted::suits;
  }

  bool counts_other_thing(const Mention& mention) const {
    if (mention.form == Mention::Form::money) return is_other_kind(kinds_of_form(mention)) && !is_named("amount");
    const bool is_age = mention.first > 0 && !mention.has_label_after() &&
                        names_.before_ages_.contains(folded_hash(words_[mention.first - 1]));
    return is_age ? is_other_kind(kinds_.of("age")) : counted_by(mention) == Counted::other_kind;
  }

  /// Whether the words show what a mention is for. One that they do not may be a correction, or the end of a range.
  bool is_explained(const Mention& mention) const {
    if (mention.has_label_after()) return true;
    bool is_known =
        std::ranges::any_of(label_before(mention), [&](std::string_view word) { return kinds_.of(word) != 0; });
    for (const Slot& some : slots_)
      for_each_name_part(some.name, [&](std::string_view part) { is_known |= label_says(mention, part); });
    return is_known;
  }

  /// Whether a word such as "to" stands between two mentions.
  bool are_two_ends(const Mention& a, const Mention& b) const {
    using grammar::Term;
    const std::size_t first = std::min(a.end, b.end);
    const std::size_t end = std::max({first, a.first, b.first});
    return std::ranges::any_of(words_.subspan(first, end - first), [&](std::string_view word) {
      return names_.language_.meaning(folded_view(word)).is(Term::from, Term::to, Term::until);
    });
  }

  bool says_the_same(const Mention& a, const Mention& b) const {
    return std::ranges::equal(words_of(a), words_of(b), {}, folded_hash, folded_hash);
  }

  /// Whether a mention without a telling label is hardly a value for the slot: the "one" of "the blue one", or a small
  /// number beside a long code.
  bool is_incidental(const Mention& mention) const {
    constexpr std::ptrdiff_t kLongCode = 5;
    if (mention.form != Mention::Form::number || mention.end - mention.first > 1) return false;
    const std::string_view word = words_[mention.first];
    if (std::ranges::count_if(slot_.value.text, is_digit) >= kLongCode)
      return std::ranges::count_if(word, is_digit) < 3;
    return names_.language_.meaning(folded_view(word)).value == 1 && mention.has_label_before() &&
           !mention.has_label_after();
  }

 private:
  MentionFinder::Words words_of(const Mention& mention) const {
    return words_.subspan(mention.first, mention.end - mention.first);
  }

  bool is_named(std::string_view word) const { return kinds_.is_in_name(slot_.name, word); }

  bool says(const Mention& mention, std::string_view part) const {
    return (!part.empty() && kinds_.is_same_name(part, name_of(mention.form))) || label_says(mention, part);
  }

  bool label_says(const Mention& mention, std::string_view part) const {
    if (part.empty() || kinds_.is_general(part)) return false;
    for (std::size_t at = mention.label_first; at < mention.label_end; ++at) {
      // "Check in" says `checkin`.
      if (kinds_.is_same_name(part, words_[at]) ||
          (at + 1 < mention.first && stem_of(part) == stem_of(words_[at]) + folded(words_[at + 1])))
        return true;
    }
    return false;
  }

  /// A kind within another is no other kind, so "ten minutes" may be a duration.
  bool is_other_kind(Kinds said) const {
    if (head_.empty() && is_count_) return (said & names_.measure_kinds_) != 0;
    const Kinds own = kinds_.of(head_);
    return (said & own) != said && (said & own) != own;
  }

  /// As in "the one with the balcony".
  bool is_pronoun(const Mention& mention) const {
    const auto meaning_at = [&](std::size_t at) { return names_.language_.meaning(folded_view(words_[at])); };
    if (mention.end - mention.first > 1 || meaning_at(mention.first).value != 1) return false;
    const std::size_t before = mention.first - std::min<std::size_t>(mention.first, 2);
    for (std::size_t at = before; at < mention.first; ++at) {
      if (meaning_at(at).is(grammar::Term::the)) return true;
    }
    return false;
  }

  Kinds kinds_of_form(const Mention& mention) const {
    // Pounds are money or a weight.
    const Kinds of_unit = mention.form == Mention::Form::money ? kinds_.of(words_[mention.end - 1]) : 0;
    return of_unit | kinds_.of(name_of(mention.form));
  }

  bool is_of_other_kind(const Mention& mention) const {
    Kinds said = kinds_of_form(mention);
    for (std::size_t at = mention.end; said == 0 && at < mention.label_end; ++at) said = kinds_.of(words_[at]);
    for (std::size_t at = mention.first; said == 0 && at > mention.label_first;) said = kinds_.of(words_[--at]);
    return is_other_kind(said);
  }

  /// "Room 5" and "my kid is 7" speak of one thing, and count none for `rooms` and `children`.
  bool names_one_of_many(const Mention& mention) const {
    const auto is_plural = [](std::string_view word) {
      const std::string_view letters = folded_view(word);
      return (letters.ends_with('s') && !letters.ends_with("ss")) || letters == "children" || letters == "people";
    };
    if (mention.has_label_after() || !is_plural(head_)) return false;
    const auto label = label_before(mention);
    const auto thing =
        std::ranges::find_if(label, [&](std::string_view word) { return kinds_.is_same_name(head_, word); });
    return thing != label.end() && !is_plural(*thing) && !kinds_.is_same_name(*thing, "party") &&
           !is_count_of_label(mention);
  }

  /// As in "a party of 5" and "the room count is 5".
  bool is_count_of_label(const Mention& mention) const {
    return std::ranges::any_of(label_before(mention), [&](std::string_view word) {
      return names_.count_names_.contains(folded_hash(word)) ||
             names_.language_.meaning(folded_view(word)).is(grammar::Term::of);
    });
  }

  MentionFinder::Words label_before(const Mention& mention) const {
    return words_.subspan(mention.label_first, mention.first - mention.label_first);
  }

  /// As "the gate code is 4521" is for any slot whose name says what it holds, and says no gate.
  bool is_code_of_other_thing(const Mention& mention) const {
    if (!mention.is_code || head_.empty()) return false;
    Kinds said = 0;
    for (std::size_t at = mention.first; said == 0 && at > mention.label_first;) said = kinds_.of(words_[--at]);
    return (said & ~kinds_.codes()) != 0 && (said & kinds_.of(head_)) == 0;
  }

  /// As "coming back on Friday" is for a departure.
  bool is_other_day(const Mention& mention) const {
    Kinds said = 0;
    for (std::size_t at = mention.label_first; at < mention.first; ++at) said |= kinds_.of(words_[at]);
    said &= kinds_.days();
    const Kinds own = kinds_.of_name(slot_.name) & kinds_.days();
    return said != 0 && own != 0 && (said & own) == 0;
  }

  bool is_for_other_slot(const Mention& mention) const {
    return std::ranges::any_of(slots_, [&](const Slot& other) {
      return is_plain_number(other.value.text) && says(mention, kinds_.head_of(other.name));
    });
  }

  const RivalValues& names_;
  const ValueKinds& kinds_;
  const Slot& slot_;
  std::span<const Slot> slots_;
  MentionFinder::Words words_;
  std::string_view head_;
  bool is_number_;
  bool is_count_ = false;
};

RivalValues::RivalValues(const Language& language, const ValueKinds& kinds)
    : language_(language), kinds_(kinds), finder_(language) {
  for (const std::string& word : Language::english().list("measures")) measure_kinds_ |= kinds.of(word);
  for (const std::string& word : Language::english().list("count-names")) count_names_.insert(folded_hash(word));
  for (const std::string& word : language.list("before-ages")) before_ages_.insert(folded_hash(word));
}

bool RivalValues::may_be_misplaced(const Slot& slot, const Result& result, bool is_own_end) const {
  if (slot.meaning_keys.whole == 0 && std::ranges::none_of(slot.value.text, is_digit)) return false;
  thread_local std::vector<std::string_view> words;
  thread_local std::vector<Mention> mentions;
  words_beside(slot, result, language_, words);
  if (slot.read_words.empty() || slot.read_words.size() == words.size()) return false;
  const std::size_t first = find_read_word(words, slot.read_words.front()) - words.begin();
  const std::size_t last = find_read_word(words, slot.read_words.back()) - words.begin();
  finder_.find(words, mentions);
  const auto is_read = [&](const Mention& mention) { return mention.first <= last && mention.end > first; };
  const auto own = std::ranges::find_if(mentions, is_read);
  const bool is_number = is_plain_number(slot.value.text);
  if (own == mentions.end()) return false;
  // A value such as "50 mg" or "Route 66" holds its own label, but may only end a range.
  if (own->is_amount() && !is_number) {
    using grammar::Term;
    return !is_own_end && own != mentions.begin() && own[-1].is_amount() && own[-1].end + 1 == first &&
           language_.meaning(folded_view(words[first - 1])).is(Term::to, Term::until, Term::also);
  }
  if (mentions.size() > MentionFinder::kMostMentions) return true;

  const Answer answer(*this, slot, result, words);
  const auto is_own = [&](const Mention& mention) { return is_read(mention) || answer.says_the_same(mention, *own); };
  const auto is_rival = [&](const Mention& mention) {
    if (is_own(mention) || (!is_number && mention.form != own->form)) return false;
    const bool is_beside = &mention == &*own + 1 || &mention + 1 == &*own;
    if (is_own_end && is_beside && answer.are_two_ends(mention, *own)) return false;
    const bool is_unlikely = answer.is_incidental(mention) || (!mention.is_amount() && mention.form != own->form);
    return !is_unlikely || answer.fit(mention, true) > 0;
  };
  const bool has_rival = std::ranges::any_of(mentions, is_rival);
  int own_fit = Answer::kMisfit;
  int rival_fit = Answer::kMisfit;
  for (const Mention& mention : mentions) {
    if (is_own(mention) && answer.counted_by(mention) == Answer::Counted::suits)
      own_fit = std::max(own_fit, answer.fit(mention, has_rival));
    if (!is_rival(mention)) continue;
    if (mention.form == own->form && !answer.is_explained(mention)) return true;
    rival_fit = std::max(rival_fit, answer.fit(mention, true));
  }
  return own_fit <= rival_fit;
}

bool RivalValues::counts_other_thing(const Slot& slot, const Result& result) const {
  if (slot.read_words.empty() || !is_plain_number(slot.value.text) ||
      (kinds_.of(kinds_.head_of(slot.name)) & ~kinds_.codes()) == 0)
    return false;
  thread_local std::vector<std::string_view> words;
  thread_local std::vector<Mention> mentions;
  finder_.find(first_hypothesis(result, words), mentions);
  const std::size_t first = find_read_word(words, slot.read_words.front()) - words.begin();
  const auto own = std::ranges::find_if(mentions, [&](const Mention& mention) { return mention.end > first; });
  const Answer answer(*this, slot, result, words);
  // "Two adults and two children" says the same number for both.
  return own != mentions.end() && std::ranges::all_of(mentions, [&](const Mention& mention) {
           return !answer.says_the_same(mention, *own) || answer.counts_other_thing(mention);
         });
}

}  // namespace credence

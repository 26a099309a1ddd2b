#include "core/tap/common_words.hpp"

#include <algorithm>
#include <array>

namespace credence {
namespace {

using namespace role;

// Colours, pets, places and trades are left out, since they answer security questions. A word stands alone only if it
// is a reply, a piece of grammar or a thing that callers ask a service for.
constexpr auto kCommonWords = std::to_array<CommonWords>({
    {kReply | kStandsAlone, R"(
      yes yeah yea yep yup yah no nope nah ok okay alright right correct incorrect wrong true false sure great perfect
      exactly absolutely definitely certainly indeed course maybe perhaps probably possibly almost please thanks sorry
      pardon excuse hello hi hey goodbye bye sir madam maam uh uhm um er erm ah hm hmm mm mhm huh actually null
      unk noise hesitation laughter silence sil inaudible unintelligible web voice speech dtmf
      sí si claro vale correcto incorrecto gracias por favor hola adiós quiero necesito hablar con agente ayuda cuenta
      pagar oui non merci bonjour revoir daccord exact voudrais veux parler avec en conseiller aide compte payer
      ja nein danke bitte hallo genau richtig falsch ich möchte sprechen mit mitarbeiter hilfe konto bezahlen
      tak nie dziękuję proszę dobrze dzień dobry zgadza się chcę pomoc sim não obrigado obrigada grazie)"},
    {kCopula | kStandsAlone, "is was"},
    {kCopula, "its im am thats"},
    {kLink | kStandsAlone, R"(
      not never mine myself his she it its this that these those there here im ive id ill youre youll youve weve theyre
      thats theres heres whats wheres hows all both either neither other same different such own most less least much
      lot enough anything something nothing everything anyone someone somebody anybody nobody anywhere somewhere
      else what which who whom whose where when why how whether and or but if because then than as also only already
      yet again ever really quite rather instead am are were been being)"},
    {kLink, "he her him me us you my an in on to too so oh just still even more many few well back over near till"},
    {kLink | kSubject | kBeforeVerb | kStandsAlone, "i we they"},
    {kLink | kBeforeVerb | kStandsAlone, "lets dont doesnt didnt cant cannot wont wouldnt couldnt shouldnt"},
    {kLink | kStandsAlone, "isnt wasnt arent havent hasnt"},
    {kLink | kBeforeNoun | kStandsAlone, "the a your yours our their this some any each every another very of"},
    {kLink | kPreposition | kStandsAlone, R"(
      about above after against ahead along around at away before behind below between by down during except for from
      inside into nearby next of off onto out outside past per since through under until up upon with within without)"},
    {kLink | kObject | kStandsAlone, "it them"},
    {kObject, "me us you him her back over"},
    {kPreposition, "in on to back over near"},
    {kBeforeVerb, "to please not"},
    {kBeforeNoun, "my an in on too next send transfer credit debit"},
    {kModal | kBeforeVerb, "may will can do"},
    {kModal | kBeforeVerb | kStandsAlone, "could would shall should might must does did"},
    {kVerb | kStandsAlone, R"(
      be doing have has had having thank need needs needed want wants wanted wanna gonna like likes prefer get gets got
      getting goes going gone went coming make makes made making take takes took taken taking give gave put let
      know knew think thought mean meant say says said tell told ask asked asking speak speaking talk talking hear
      listen understand repeat looking find found search show send sent receive received use used using try tried trying
      help helping start started stop stopped waiting hold continue finish finished end calls called calling connect
      transfer checking change changed update add remove delete cancel cancelled canceled confirm verify choose select
      enter open opened opening closed closing set reset turn switch move moved moving bring drop working worked repair
      install activate blocked locked unlock forgot forgotten remember report request return renew replace upgrade
      downgrade register sign log login apply schedule reschedule rebook booking booked reserve order ordered buy bought purchase
      pay paying paid owe charge charged refund deposit withdraw spend costs serve serves serving care sounds seems
      happened track tracking deliver delivered shipping shipped arrive arrived
      declined denied refused rejected expired failed frozen suspended received posted transferred billed renewed)"},
    {kVerb, R"(
      see go come comes done given keep leave left heard spell look wait hang begin skip call dial check press close pick
      work works fix block lock book sell cost matter mind ship)"},
    {kNoun | kAfterNoun | kStandsAlone, R"(
      reservation orders payment payments charges withdrawal delivery account accounts balance billing invoice statement
      receipt cards credit debit banking savings mortgage rate prices amount total limit transaction transactions fraud
      dispute claim claims insurance policy coverage plan plans contract subscription membership service services
      support customer agent operator representative manager supervisor department office company business menu option
      options question questions problem problems issue trouble error complaint information info details status number
      numbers address code zip postcode postal mail email message voicemail text internet website app phone telephone
      network connection signal data device outage electricity appointment pharmacy prescription refill results hours
      location directions ticket tickets flight flights baggage package item items product size type sort part area range
      thing things restaurant food time date week weekend month months year years morning afternoon evening language
      replacement increase routing)"},
    {kNoun | kNaming | kStandsAlone, "name password answer pin"},
    {kNoun | kBeforeNoun | kStandsAlone, R"(
      cheap cheaper expensive moderate moderately priced medium regular extra latest previous recent available urgent
      important local international technical mobile online overdue)"},
    {kNoun | kStandsAlone, R"(
      today tomorrow yesterday tonight now later earlier late possible interested busy broken lost stolen missing)"},
    {kNoun, R"(
      fine good welcome little bill bills card bank loan money fee fees price cost sales person human branch store shop main
      post line computer television tv power water gas meter doctor nurse test train bus car taxi hotel room seat trip
      travel parcel kind town city center centre side way place table drink coffee tea milk sugar cup hot cold iced day days
      weeks night soon early new old last current free small large big high low better best bad worse easy able ready
      happy due call check book work)"},
    {kNoun | kCapitalized, "monday tuesday wednesday thursday friday saturday sunday english spanish"},
    {kCapitalized, "mitarbeiter hilfe konto"},
    {kAfterNoun, "bye"},
    {kAfterOneLetter, R"(
      am was just also only really already never still even dont didnt cant cannot wont wouldnt couldnt shouldnt havent
      wasnt lot few different very)"},
    {kContrast, "not"},
    {kNearDigit, "nein free"},
    {kLikeDigit, "to too for oh"},
    {kBeforeLastTo, R"(
      want wants wanted need needs needed like have has going trying able looking waiting asking calling speak talk pay
      me thanks)"},
    {kAfterTo, R"(
      mine myself his its that these those here there all both either other such much many anything something nothing
      everything anyone someone somebody anybody anywhere somewhere what which who whom where when how about being
      im ive id ill thats whats)"},
    {kOh, "oh"},
    {kAfterOh, "yes yeah no okay ok alright right sorry"},
});

/// A word of that role is in a phrase if it follows one of `after`, or comes before one of `before`.
struct PhraseRule {
  WordRoles word;
  WordRoles after;
  WordRoles before;
};

constexpr auto kPhraseRules = std::to_array<PhraseRule>({
    {.word = kLink, .after = 0, .before = kLink | kModal | kVerb | kNoun},
    {.word = kObject, .after = kVerb | kModal | kPreposition, .before = 0},
    {.word = kModal, .after = kSubject, .before = kSubject | kObject | kVerb},
    {.word = kVerb, .after = kBeforeVerb, .before = kObject | kBeforeNoun | kPreposition},
    {.word = kNoun, .after = kBeforeNoun, .before = kAfterNoun},
    {.word = kOh, .after = 0, .before = kAfterOh},
    {.word = kBeforeMonth | kPreposition, .after = 0, .before = kMonth},
    {.word = kMonth, .after = kNumber | kBeforeMonth, .before = kNumber},
});

}  // namespace

std::span<const CommonWords> common_words() { return kCommonWords; }

bool is_in_phrase(WordRoles previous, WordRoles word, WordRoles next) {
  return std::ranges::any_of(kPhraseRules, [&](const PhraseRule& phrase) {
    return (word & phrase.word) != 0 && ((previous & phrase.after) | (next & phrase.before)) != 0;
  });
}

}  // namespace credence

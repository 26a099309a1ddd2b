#include "core/tap/vocabulary.hpp"

#include <algorithm>
#include <unordered_map>
#include <vector>

#include "core/base/hash.hpp"
#include "core/base/text.hpp"
#include "core/language/language.hpp"

namespace credence {
namespace {

// Words that callers say to any service. Colours, pets, places, trades and given names are left out, since they answer
// security questions.
constexpr std::string_view kCommonWords = R"(
  yes yeah yea yep yup yah no nope nah not never ok okay alright right correct incorrect wrong true false sure fine
  good great perfect exactly absolutely definitely certainly indeed course maybe perhaps probably possibly almost please
  thanks thank sorry pardon excuse welcome hello hi hey goodbye bye sir madam maam uh er erm ah hm hmm mm mhm huh well
  unk noise hesitation laughter silence sil inaudible unintelligible
  me my mine myself we us our your yours he him his she her it its they them their this that these those there here
  im ive id ill youre youve weve theyre thats theres heres whats wheres hows lets dont doesnt didnt isnt wasnt arent cant
  cannot wont wouldnt couldnt shouldnt havent hasnt the an some any all each every both either neither other another
  same different such own more most less least much many few little lot enough anything something nothing everything
  anyone someone somebody anybody nobody anywhere somewhere else what which who whom whose where when how whether
  and or but if because so then than as also just only still already yet again ever even very really quite rather instead
  actually about above after against ahead along around at away back before behind below between by down during except from in
  inside into near nearby next of off on onto out outside over past per since through till under until up upon with
  within without am is was were been being do does did done doing have has had having can could would shall should might
  must need needs needed want wants wanted wanna gonna like likes prefer get gets got getting go goes going gone went come
  comes coming came make makes made making take takes took taken taking give gives gave given put let keep leave left
  know knew think thought mean meant say says said tell told ask asked asking speak speaking talk talking hear heard
  listen understand repeat spell look looking find found search show send sent receive received use used using try tried
  trying help helping start started stop stopped wait waiting hold hang continue finish finished end begin skip call calls
  called calling phone dial connect transfer check checking change changed update add remove delete cancel cancelled
  canceled confirm verify choose select enter press open opened opening close closed closing set reset turn switch move
  moved moving bring pick drop work works working worked broken fix repair install activate block blocked lock locked
  unlock lost stolen missing forgot forgotten remember report request return renew replace upgrade downgrade register
  sign log login apply schedule reschedule book booking booked reserve reservation order orders ordered buy bought
  purchase sell pay paying paid payment payments owe overdue charge charged charges refund deposit withdraw withdrawal
  spend cost costs serve serves serving care matter mind sounds seems happened track tracking deliver delivered delivery
  ship shipping shipped arrive arrived account accounts balance bill bills billing invoice statement receipt card cards
  credit debit bank banking savings loan mortgage money fee fees rate price prices amount total limit transaction
  transactions fraud dispute claim claims insurance policy coverage plan plans contract subscription membership service
  services sales support technical customer agent operator representative person human manager supervisor department
  office branch store shop company business menu main option options question questions answer problem problems issue
  trouble error complaint information info details status number numbers name address code zip postcode postal post mail
  email message voicemail text password pin internet online website app mobile telephone line network connection signal
  data device computer television tv power outage water gas electricity meter appointment doctor nurse pharmacy
  prescription refill results test hours location directions ticket tickets flight flights train bus car taxi hotel room
  seat trip travel baggage package parcel item items product size type kind sort part area town city center centre
  side range way thing things place restaurant food table drink coffee milk sugar cup hot cold iced time date day days
  week weeks weekend month months year years today tomorrow yesterday tonight morning afternoon evening night now
  later earlier soon early late monday tuesday wednesday thursday friday saturday sunday new old last latest previous
  current recent available free cheap cheaper expensive moderate moderately priced small medium large big regular extra
  high low better best bad worse easy possible able ready busy urgent important interested happy local international
  english spanish language web voice speech dtmf
  sí si claro vale correcto incorrecto gracias por favor hola adiós quiero necesito hablar con agente ayuda cuenta pagar
  oui non merci bonjour revoir daccord exact voudrais veux parler avec conseiller aide compte payer
  ja nein danke bitte hallo genau richtig falsch ich möchte sprechen mit mitarbeiter hilfe konto bezahlen
  tak nie dziękuję proszę dobrze dzień dobry zgadza się chcę pomoc sim não obrigado obrigada grazie
)";

constexpr std::string_view kHomophones = "a i null um en due to too for oh be see you are why tea may will";

// The common words that are also many people's given name or surname, and the neighbours that show them to be none.
constexpr std::string_view kNames = R"(
  bill bills price day days weeks good best small little early low english money fee power sugar person still till block
  skip may will
)";
constexpr std::string_view kBeforeNoName =
    "my your our their the a an this that any each every very too i we it send transfer card";
constexpr std::string_view kAlwaysCapitalized =
    "monday tuesday wednesday thursday friday saturday sunday english spanish mitarbeiter hilfe konto";
constexpr std::string_view kAfterNoName = "bye morning afternoon evening range";

// The last words of keys whose numbers a dialog counts or a recognizer measures, with their units. Credence's own
// features are among them.
constexpr std::string_view kMeasures = R"(
  try tries retry retries attempt attempts count counts turn turns step depth rank index position channel speaker length
  words errors failures timeouts repeats reprompts nomatch nomatches noinput noinputs version priority weight
  score scores confidence conf probability prob logprob posterior likelihood loglikelihood entropy perplexity stability
  margin gap ratio rate density similarity distance match coverage agreement temperature acoustic am lm quality
  snr noise energy loudness volume level rms pitch clipping duration latency delay pause silence start end offset frames
  ms msec sec secs seconds db dbfs hz percent
  closeness agreeing disagreeing rival tfidf category
)";

// The allow-list alone masks number words. They matter in the few places where an uncommon word may be logged, so this
// adds to those of core/language the ones that recognizers often give in other languages, and the parts of compounds.
// A holiday is a day and a month in one word, and whatever follows "born" may be one.
constexpr std::string_view kNumerals = R"(
  teen teenth tieth th
  cero uno una dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince dieci dieciséis veinte veinti
  veintidós veintitrés veintiséis treinta cuarenta cincuenta sesenta setenta ochenta noventa cien ciento cientos quinientos
  setecientos novecientos mil
  zéro un une deux trois quatre cinq sept huit neuf dix onze douze treize quatorze quinze seize vingt vingts trente
  quarante cinquante soixante septante huitante nonante cent cents mille
  eins ein zwei zwo drei vier fünf sechs sieben acht neun zehn elf zwölf sech sieb zwanzig dreißig zig hundert tausend und
  jeden dwa dwie trzy cztery pięć sześć siedem osiem dziewięć dziesięć jedenaście naście czternaście piętnaście szesnaście
  dzieścia dzieści czterdzieści dziesiąt sto dwieście sta set tysiąc tysiące tysięcy
  dois duas três quatro sete oito nove dez doze treze vinte trinta quarenta cinquenta sessenta setenta oitenta cem meia
  tre quattro cinque sei sette otto undici dodici tredici quindici sedici venti trenta quaranta cinquanta cento
  nul een twee drie vijf zes zeven negen tien twaalf twintig dertig veertig tig honderd
  noll ett två fyra fem sex sju åtta nio fire seks syv otte åtte nolla yksi kaksi kolme neljä viisi kuusi seitsemän
  kahdeksan yhdeksän üks kaks kolm neli viis kuus seitse kaheksa üheksa nula jedna dva dvě tři čtyři pět šest sedm osm devět
  tri štyri päť šesť sedem osem deväť jedan četiri sedam osam devet nulla egy kettő három négy hat hét nyolc kilenc
  unu doi trei patru cinci șase șapte opt nouă sıfır bir iki dört beş altı yedi sekiz dokuz
  nol kosong satu dua tiga empat lima enam tujuh delapan lapan sembilan isa dalawa tatlo apat anim pito walo siyam
  không một hai bốn năm sáu bảy tám chín sifuri moja mbili tatu nne tano sita saba nane tisa
  shunya char paanch panch chhe saat aath nau
  born birthday christmas xmas halloween valentine valentines easter thanksgiving juneteenth navidad nochebuena nochevieja noël
  weihnachten heiligabend silvester wigilia sylwester
)";

const std::unordered_map<std::uint64_t, WordKind>& listed_words() {
  static const auto kWords = [] {
    std::unordered_map<std::uint64_t, WordKind> words;
    const auto add = [&](std::string_view list, WordKind kind) {
      for_each_word(list, [&](std::string_view word) { words.emplace(hash_bytes(folded(word)), kind); });
    };
    add(kCommonWords, WordKind::common);
    add(kHomophones, WordKind::homophone);
    add(kNumerals, WordKind::numeral);
    return words;
  }();
  return kWords;
}

bool is_numeral_in_any_language(std::string_view word) {
  static const auto kLanguages = [] {
    std::vector<const Language*> languages;
    for (const std::string_view code : Language::codes()) languages.push_back(Language::find(code));
    return languages;
  }();
  return std::ranges::any_of(kLanguages, [&](const Language* language) {
    using enum grammar::Term;
    const grammar::Meaning& meaning = language->meaning(word);
    return meaning.is(cardinal, ordinal, scale, repeat, month) || meaning.homophone != 0;
  });
}

WordKind listed_kind(std::string_view word) {
  if (const auto found = listed_words().find(hash_bytes(word)); found != listed_words().end()) return found->second;
  return word.size() > 1 && is_numeral_in_any_language(word) ? WordKind::numeral : WordKind::unknown;
}

bool is_among(std::string_view list, std::string_view word) {
  for (std::size_t at = list.find(word); at != std::string_view::npos; at = list.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || is_space(list[at - 1])) && (end == list.size() || is_space(list[end]))) return true;
  }
  return false;
}

ClassifiedWord classified(std::string_view word) {
  if (word.empty()) return {.kind = WordKind::punctuation};
  const WordKind kind = kind_of_word(word);
  const bool is_common = kind == WordKind::common || kind == WordKind::homophone;
  return {.hash = hash_bytes(word),
          .kind = kind,
          .is_name = is_common && is_among(kNames, word),
          .is_always_capitalized = is_common && is_among(kAlwaysCapitalized, word),
          .precedes_no_name = is_common && is_among(kBeforeNoName, word),
          .follows_no_name = is_common && is_among(kAfterNoName, word)};
}

/// As "sixteenth" and "vierzehn" do.
bool joins_numerals(std::string_view word) {
  constexpr std::size_t kMaxPart = 14;
  for (std::size_t size = 3; size + 2 <= word.size() && size <= kMaxPart; ++size) {
    if (listed_kind(word.substr(0, size)) != WordKind::numeral) continue;
    for (std::size_t next = 2; next <= kMaxPart && size + next <= word.size(); ++next) {
      if (listed_kind(word.substr(size, next)) == WordKind::numeral) return true;
    }
  }
  return false;
}

}  // namespace

WordKind kind_of_word(std::string_view word) {
  if (std::ranges::all_of(word, is_digit)) return WordKind::numeral;
  if (const WordKind kind = listed_kind(word); kind != WordKind::unknown) return kind;
  if (word.size() == 1) return WordKind::letter;
  return joins_numerals(word) ? WordKind::numeral : WordKind::unknown;
}

ClassifiedWord classify_word(std::string_view token) {
  struct Recent {
    std::uint64_t token = 0;
    ClassifiedWord word;
  };
  // Callers use few words, and the alternatives repeat them.
  constexpr std::size_t kRecentWords = 1024;
  thread_local std::vector<Recent> recents(kRecentWords);
  const std::uint64_t key = hash_bytes(token);
  Recent& recent = recents[key % kRecentWords];
  if (recent.token != key) recent = {key, classified(folded_view(token))};
  return recent.word;
}

bool ends_in_measure(std::string_view key) {
  const auto is_small_letter = [](char c) { return c >= 'a' && c <= 'z'; };
  std::size_t start = key.size();
  while (start > 0 && is_ascii_letter(key[start - 1])) {
    --start;
    const bool is_capital = !is_small_letter(key[start]);
    if (is_capital && start > 0 && is_small_letter(key[start - 1])) break;
  }
  return start < key.size() && is_among(kMeasures, folded_view(key.substr(start)));
}

}  // namespace credence

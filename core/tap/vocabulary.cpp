#include "core/tap/vocabulary.hpp"

#include <algorithm>
#include <unordered_map>
#include <vector>

#include "core/base/hash.hpp"
#include "core/base/text.hpp"
#include "core/language/language.hpp"
#include "core/tap/english_words.hpp"

namespace credence {
namespace {

/// Of a compound.
constexpr std::size_t kLongestPart = 14;

constexpr std::string_view kHomophones = "a i null um en due to too for oh be see you are why tea may will";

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

// The allow-list alone masks number words in a caller's speech. They matter in keys and prompts, and where they look
// like English words, so this adds to those of core/language the ones that recognizers often give in other languages.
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
  shunya char paanch panch chhe saat aath nau ichi san yon roku nana hachi liu sam chil pal odin
  born birthday christmas xmas halloween valentine valentines easter thanksgiving juneteenth navidad nochebuena nochevieja noël
  weihnachten heiligabend silvester wigilia sylwester
)";

const ClassifiedWord* find_listed(std::string_view word) {
  static const auto kWords = [] {
    std::unordered_map<std::uint64_t, ClassifiedWord> words;
    // A word keeps the first kind that it is given.
    const auto add = [&](std::string_view list, WordKind kind, WordRoles roles) {
      for_each_word(list, [&](std::string_view listed) {
        const std::uint64_t hash = folded_hash(listed);
        words.try_emplace(hash, ClassifiedWord{.hash = hash, .kind = kind}).first->second.roles |= roles;
      });
    };
    add(kHomophones, WordKind::homophone, 0);
    for (const CommonWords& common : common_words()) add(common.words, WordKind::common, common.roles);
    add(kNumerals, WordKind::numeral, 0);
    return words;
  }();
  const auto found = kWords.find(hash_bytes(word));
  return found == kWords.end() ? nullptr : &found->second;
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
  if (const ClassifiedWord* listed = find_listed(word)) return listed->kind;
  return word.size() > 1 && is_numeral_in_any_language(word) ? WordKind::numeral : WordKind::unknown;
}

ClassifiedWord classified(std::string_view word) {
  if (word.empty()) return {.kind = WordKind::punctuation};
  if (const ClassifiedWord* listed = find_listed(word)) return *listed;
  return {.hash = hash_bytes(word), .kind = kind_of_word(word)};
}

/// As a program's value such as "dontcare" does.
bool joins_common_words(std::string_view word) {
  constexpr std::size_t kShortestPart = 3;
  const auto is_common = [](std::string_view part) {
    const ClassifiedWord* listed = find_listed(part);
    return listed != nullptr && listed->kind == WordKind::common;
  };
  for (std::size_t size = kShortestPart; size + kShortestPart <= std::min(word.size(), 2 * kLongestPart); ++size) {
    if (is_common(word.substr(0, size)) && is_common(word.substr(size))) return true;
  }
  return false;
}

/// As "sixteenth" and "vierzehn" do.
bool joins_numerals(std::string_view word) {
  for (std::size_t size = 3; size + 2 <= word.size() && size <= kLongestPart; ++size) {
    if (listed_kind(word.substr(0, size)) != WordKind::numeral) continue;
    for (std::size_t next = 2; next <= kLongestPart && size + next <= word.size(); ++next) {
      if (listed_kind(word.substr(size, next)) == WordKind::numeral) return true;
    }
  }
  return false;
}

}  // namespace

bool is_among(std::string_view list, std::string_view word) {
  for (std::size_t at = list.find(word); at != std::string_view::npos; at = list.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || is_space(list[at - 1])) && (end == list.size() || is_space(list[end]))) return true;
  }
  return false;
}

WordKind kind_of_word(std::string_view word) {
  if (std::ranges::all_of(word, is_digit)) return WordKind::numeral;
  if (const WordKind kind = listed_kind(word); kind != WordKind::unknown) return kind;
  if (word.size() == 1) return WordKind::letter;
  if (joins_numerals(word)) return WordKind::numeral;
  return is_english_word(word) || joins_common_words(word) ? WordKind::uncommon : WordKind::unknown;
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

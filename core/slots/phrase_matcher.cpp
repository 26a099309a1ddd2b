#include "core/slots/phrase_matcher.hpp"

#include <algorithm>
#include <string>

#include "core/base/text.hpp"
#include "core/base/utf8.hpp"
#include "core/language/characters.hpp"
#include "core/slots/thread_scratch.hpp"

namespace credence::grammar {
namespace {

/// The folded letters of a hypothesis, cut into the smallest pieces at which a phrase may begin.
struct Pieces {
  struct Piece {
    std::uint32_t end = 0;
    std::uint32_t word = 0;
    /// False before an apostrophe: "l'agent" holds "agent", but "can't" does not hold "can".
    bool may_end_phrase = true;
  };

  std::string letters;
  std::vector<Piece> pieces;

  void read(Words words, const Language& language, std::span<const std::string> kept_hesitations) {
    letters.clear();
    pieces.clear();
    for (std::uint32_t word = 0; word < words.size(); ++word) {
      const std::size_t start = letters.size();
      const std::size_t first_piece = pieces.size();
      if (words[word] == kTakenWord) {
        // No phrase holds a control character, so none reaches across it.
        cut((letters += '\1').size(), word);
      } else if (!add_plain_word(words[word], word) && !marks_no_speech(trimmed(words[word]))) {
        add_word(words[word], word);
      }
      const std::string_view added = std::string_view(letters).substr(start);
      if (language.is_hesitation(added) && std::ranges::count(kept_hesitations, added) == 0) {
        letters.resize(start);
        pieces.resize(first_piece);
      }
    }
  }

  /// Most words are nothing but ASCII letters and digits, perhaps before a closing mark.
  bool add_plain_word(std::string_view text, std::uint32_t word) {
    if (text.ends_with(',') || text.ends_with('.') || text.ends_with('?')) text.remove_suffix(1);
    const std::size_t start = letters.size();
    for (const char c : text) {
      if (!is_ascii_letter(c) && !is_digit(c)) {
        letters.resize(start);
        return false;
      }
      letters += static_cast<char>(c | 0x20);
    }
    cut(letters.size(), word);
    return true;
  }

  void add_word(std::string_view text, std::uint32_t word) {
    constexpr std::string_view kCurlyApostrophe = "’";
    std::size_t start = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
      const char c = text[at];
      if (c >= 'a' && c <= 'z') continue;
      const bool is_apostrophe = c == '\'' || text.substr(at).starts_with(kCurlyApostrophe);
      if (!is_apostrophe && !is_space(c) && c != '-' && c != '/' && c != ',' && c != '.') continue;
      add_part(text.substr(start, at - start), word);
      if (is_apostrophe && at > start && at + 1 < text.size() && !pieces.empty()) pieces.back().may_end_phrase = false;
      start = at;
    }
    add_part(text.substr(start), word);
  }

  void add_part(std::string_view text, std::uint32_t word) {
    std::size_t at = letters.size();
    append_folded(text, letters);
    while (at < letters.size()) {
      std::string_view rest = std::string_view(letters).substr(at);
      const bool is_wide = (rest.front() & 0x80) != 0;
      const Character character = is_wide ? take_character(rest) : Character{0, rest.substr(0, 1)};
      const std::size_t length = character.bytes.size();
      if (is_wide && is_unspaced(character.code)) {
        cut(at, word);
        cut(at + length, word);
      }
      at += length;
    }
    cut(at, word);
  }

  void cut(std::size_t end, std::uint32_t word) {
    if (end <= start_of(pieces.size())) return;
    Piece& piece = pieces.emplace_back();
    piece.end = end;
    piece.word = word;
  }

  std::size_t start_of(std::size_t piece) const { return piece == 0 ? 0 : pieces[piece - 1].end; }
};

}  // namespace

PhraseMatcher::PhraseMatcher(const Language& language) : language_(language), nodes_(1 + 256) {}

std::uint32_t PhraseMatcher::child_of(std::uint32_t node, char byte) const {
  std::uint32_t child = nodes_[node].first_child;
  while (child != 0 && nodes_[child].byte != byte) child = nodes_[child].next_sibling;
  return child;
}

void PhraseMatcher::add(std::string_view phrase, int meaning) {
  for_each_word(phrase, [&](std::string_view word) {
    if (language_.is_hesitation(folded(word))) kept_hesitations_.push_back(folded(word));
  });
  const std::string letters = folded(phrase);
  if (letters.empty()) return;
  std::uint32_t node = root_of(letters.front());
  for (const char byte : std::string_view(letters).substr(1)) {
    if (child_of(node, byte) == 0) {
      nodes_.push_back({.byte = byte, .next_sibling = nodes_[node].first_child});
      nodes_[node].first_child = nodes_.size() - 1;
    }
    node = child_of(node, byte);
  }
  if (nodes_[node].meaning == kUnknown) nodes_[node].meaning = meaning;
}

std::span<const PhraseMatcher::Match> PhraseMatcher::match(Words words, const std::function<bool(int)>& counts) const {
  struct MatchScratch {
    Pieces text;
    std::vector<Match> matches;
  };
  auto& [text, matches] = thread_scratch<MatchScratch>();
  text.read(words, language_, kept_hesitations_);
  matches.clear();
  for (std::size_t first = 0; first < text.pieces.size();) {
    std::size_t last = first;
    int meaning = kUnknown;
    std::size_t at = text.start_of(first);
    std::uint32_t node = root_of(text.letters[at++]);
    for (std::size_t piece = first; node != 0 && piece < text.pieces.size(); ++piece) {
      while (node != 0 && at < text.pieces[piece].end) node = child_of(node, text.letters[at++]);
      if (nodes_[node].meaning != kUnknown && text.pieces[piece].may_end_phrase &&
          (!counts || counts(nodes_[node].meaning))) {
        meaning = nodes_[node].meaning;
        last = piece;
      }
    }
    // An unknown "it's" stays whole, unless a phrase begins after its apostrophe.
    if (meaning == kUnknown && first > 0 && !text.pieces[first - 1].may_end_phrase &&
        matches.back().meaning == kUnknown) {
      std::string_view& whole = matches.back().text;
      whole = {whole.data(), whole.size() + text.pieces[first].end - text.start_of(first)};
      ++first;
      continue;
    }
    const std::size_t start = text.start_of(first);
    matches.push_back({meaning, text.pieces[first].word, text.pieces[last].word,
                       std::string_view(text.letters).substr(start, text.pieces[last].end - start)});
    first = last + 1;
  }
  return matches;
}

}  // namespace credence::grammar

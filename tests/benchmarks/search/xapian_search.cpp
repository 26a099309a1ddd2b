// The rival. `xapian_search build FOLDER` indexes the names on standard input, and `query FOLDER` times queries.

#include <xapian.h>

#include <algorithm>
#include <filesystem>

#include "core/base/text.hpp"
#include "tests/benchmarks/search/query_timer.hpp"

namespace {

std::vector<std::string> words_of(std::string text) {
  std::transform(text.begin(), text.end(), text.begin(), [](unsigned char c) { return std::tolower(c); });
  std::vector<std::string> words;
  credence::for_each_word(text, [&](std::string_view word) { words.emplace_back(word); });
  return words;
}

/// Keeps no positions, term lists or text, and compacts the result, which is Xapian's fastest form to search.
void build(const std::string& folder) {
  const std::string loose = folder + ".loose";
  Xapian::WritableDatabase database(
      loose, Xapian::DB_CREATE_OR_OVERWRITE | Xapian::DB_NO_SYNC | Xapian::DB_DANGEROUS | Xapian::DB_NO_TERMLIST);
  for (std::string name; std::getline(std::cin, name);) {
    Xapian::Document document;
    for (const std::string& word : words_of(name)) document.add_term(word);
    database.add_document(document);
  }
  database.commit();
  database.compact(folder);
  database.close();
  std::filesystem::remove_all(loose);
}

void query(const std::string& folder) {
  Xapian::Enquire enquire{Xapian::Database(folder)};
  enquire.set_docid_order(Xapian::Enquire::DONT_CARE);
  credence::time_queries([&](const std::string& text) {
    const std::vector<std::string> words = words_of(text);
    enquire.set_query(Xapian::Query(Xapian::Query::OP_OR, words.begin(), words.end()));
    const Xapian::MSet matches = enquire.get_mset(0, credence::kMatches);
    return matches.empty() ? 0 : *matches.begin();
  });
}

}  // namespace

int main(int count, char** arguments) {
  if (count != 3) return 2;
  std::ios::sync_with_stdio(false);
  (std::string_view(arguments[1]) == "build" ? build : query)(arguments[2]);
}

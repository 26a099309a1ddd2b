#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

// A scanner finds where one document ends, without parsing it. `scan` is given the document from its first byte,
// longer each time, and goes on from where it stopped.

namespace credence {

enum class Scan : std::uint8_t { unfinished, complete, broken };

struct Scanner {
  /// How many bytes were read: the length of a complete document.
  std::size_t size = 0;
  /// Why the document is broken.
  std::string_view fault;
};

class JsonScanner : public Scanner {
 public:
  /// After a record on a single line, a second line that opens with a brace is the next record.
  explicit JsonScanner(bool among_lines = false) : among_lines_(among_lines) {}

  Scan scan(std::string_view text);
  bool among_lines() const { return among_lines_; }

 private:
  std::uint64_t without_escaped(std::uint64_t quotes, std::uint64_t backslashes, std::size_t count);
  bool starts_next_record(std::string_view text, std::size_t at) const;
  Scan step(std::string_view text, std::size_t at);

  /// One bit for each open bracket, set for an object, with the innermost lowest.
  std::uint64_t objects_ = 0;
  int depth_ = 0;
  bool in_string_ = false;
  bool escaped_ = false;
  bool among_lines_;
};

/// For documents whose root is `result`.
class XmlScanner : public Scanner {
 public:
  Scan scan(std::string_view text);

  /// Whether `text` opens with an XML declaration or a `result` tag.
  static bool opens_document(std::string_view text);

 private:
  Scan open_markup(std::string_view text, std::string_view opening);

  /// What ends the comment, section or tag that is being passed.
  std::string_view awaited_;
  int depth_ = 0;
};

}  // namespace credence

#include <algorithm>
#include <cstring>
#include <utility>

#include "core/base/text.hpp"
#include "core/formats/scanners.hpp"

namespace credence {
namespace {

constexpr std::size_t kLongestName = 64;
constexpr std::string_view kSection = "<![CDATA[";
constexpr std::string_view kEndOfResultTag = ">";

/// A tag's opening, such as "</nl:result". It is all of `text` if more may follow.
std::string_view opening_of(std::string_view text) {
  std::size_t end = 1;
  while (end < std::min(text.size(), kLongestName) && !is_space(text[end]) && text[end] != '>' && text[end] != '<' &&
         (text[end] != '/' || end == 1)) {
    ++end;
  }
  return text.substr(0, end);
}

bool names_result(std::string_view opening) {
  return opening == "<result" || opening == "</result" || opening.ends_with(":result");
}

/// How much of `text`, which opens with a tag within the root, holds only tags that cannot end the document or hide
/// its end. It stops at a tag.
std::size_t size_of_plain_tags(std::string_view text) {
  constexpr std::size_t kLookAhead = 512;
  constexpr std::string_view kRoot = "result";
  text = text.substr(0, kLookAhead);
  text = text.substr(0, text.find('!'));
  text = text.substr(0, text.find('?'));
  const auto* root = static_cast<const char*>(memmem(text.data(), text.size(), kRoot.data(), kRoot.size()));
  return text.substr(0, root != nullptr ? root - text.data() : text.size()).rfind('<');
}

}  // namespace

bool XmlScanner::opens_document(std::string_view text) {
  const std::string_view opening = opening_of(text);
  return opening == "<?xml" || (names_result(opening) && !opening.starts_with("</"));
}

Scan XmlScanner::open_markup(std::string_view text, std::string_view opening) {
  const bool is_declaration = opening == "<?xml";
  if (size > 0 && (is_declaration || depth_ > 0 || !awaited_.empty())) {
    const bool starts_line = text[size - 1] == '\n';
    if (starts_line ? opens_document(opening) : is_declaration && awaited_.empty()) return Scan::broken;
  }
  if (!awaited_.empty()) return Scan::unfinished;
  if (opening.starts_with("<!--")) {
    awaited_ = "-->";
  } else if (opening.starts_with(kSection)) {
    awaited_ = "]]>";
  } else if (opening.starts_with("<?")) {
    awaited_ = "?>";
  } else if (names_result(opening)) {
    depth_ += opening.starts_with("</") ? -1 : 1;
    awaited_ = kEndOfResultTag;
  } else if (depth_ == 0 && !opening.starts_with("<!D")) {
    fault = "it is not NLSML, whose root element is `result`";
    return Scan::broken;
  }
  return Scan::unfinished;
}

Scan XmlScanner::scan(std::string_view text) {
  fault = "invalid XML: it is cut short";
  for (; size < text.size(); ++size) {
    if (text[size] == '<') {
      if (depth_ > 0 && awaited_.empty()) size += size_of_plain_tags(text.substr(size));
      const std::string_view opening = opening_of(text.substr(size));
      if (opening.end() == text.end()) return Scan::unfinished;
      if (open_markup(text, opening) == Scan::broken) return Scan::broken;
    } else if (text[size] == '>' && !awaited_.empty() && text.substr(0, size + 1).ends_with(awaited_)) {
      if (std::exchange(awaited_, {}) != kEndOfResultTag) continue;
      if (text[size - 1] == '/') --depth_;
      if (depth_ > 0) continue;
      ++size;
      return Scan::complete;
    }
  }
  return Scan::unfinished;
}

}  // namespace credence

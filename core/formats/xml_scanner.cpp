#include <algorithm>

#include "core/base/text.hpp"
#include "core/formats/scanners.hpp"

namespace credence {
namespace {

constexpr std::size_t kLongestName = 64;
constexpr std::string_view kSection = "<![CDATA[";

/// A tag's opening, such as "</nl:result". It is all of `text` if more may follow.
std::string_view opening_of(std::string_view text) {
  std::size_t end = 1;
  while (end < std::min(text.size(), kLongestName) && !is_space(text[end]) && text[end] != '>' &&
         (text[end] != '/' || end == 1)) {
    ++end;
  }
  return text.substr(0, end);
}

bool names_result(std::string_view opening) {
  return opening == "<result" || opening == "</result" || opening.ends_with(":result");
}

}  // namespace

bool XmlScanner::opens_document(std::string_view text) {
  const std::string_view opening = opening_of(text);
  return opening == "<?xml" || (names_result(opening) && !opening.starts_with("</"));
}

/// Passes the opening of the markup at `size`, unless it is cut short.
Scan XmlScanner::markup(std::string_view text) {
  const std::string_view rest = text.substr(size);
  const std::string_view opening = opening_of(rest);
  if (opening.size() == rest.size()) return Scan::unfinished;
  if (depth_ > 0 && (opening == "<?xml" || (text[size - 1] == '\n' && opens_document(rest)))) return Scan::broken;
  if (opening.starts_with("<!--")) {
    awaited_ = "-->";
  } else if (opening.starts_with(kSection)) {
    awaited_ = "]]>";
  } else if (names_result(opening)) {
    depth_ += opening.starts_with("</") ? -1 : 1;
    in_result_tag_ = true;
    awaited_ = ">";
  } else if (depth_ == 0 && !opening.starts_with("<?") && !opening.starts_with("<!")) {
    fault = "it is not NLSML, whose root element is `result`";
    return Scan::broken;
  }
  ++size;
  return Scan::unfinished;
}

Scan XmlScanner::scan(std::string_view text) {
  fault = "invalid XML: it is cut short";
  while (true) {
    const std::string_view sought = awaited_.empty() ? "<" : awaited_;
    const std::size_t found = text.find(sought, size);
    if (found == std::string_view::npos) {
      size = std::max(size + sought.size(), text.size() + 1) - sought.size();
      return Scan::unfinished;
    }
    size = found;
    if (awaited_.empty()) {
      if (const Scan outcome = markup(text); outcome == Scan::broken || size == found) return outcome;
      continue;
    }
    size += awaited_.size();
    awaited_ = {};
    if (!in_result_tag_) continue;
    in_result_tag_ = false;
    if (text[found - 1] == '/') --depth_;
    if (depth_ <= 0) return Scan::complete;
  }
}

}  // namespace credence

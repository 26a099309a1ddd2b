#pragma once

#include <string_view>

#include "core/formats/vendor_json.hpp"
#include "core/result/result.hpp"

// Almost any JSON object parses as a record of ours, since every key is optional and unknown ones are kept. These say
// whether it really is one.

namespace credence {

struct Mismatch {
  std::string_view cause;
  /// What to do if the record is the user's own.
  std::string_view advice;
};

/// Whether it could be no vendor's. This spares our own logs a second parse.
bool is_plainly_ours(const Result& record);

/// Why taking it as ours would lose its words or its scores; empty if it would not. `json` is its document.
Mismatch why_not_ours(const Result& record, const Json& json);

/// Whether a document has a `text`, and no other key by which a result of ours says what was heard or decided.
bool is_bare_text(const Json& json);

}  // namespace credence

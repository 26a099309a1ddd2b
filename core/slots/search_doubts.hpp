#pragma once

#include "core/slots/search_evidence.hpp"

// What keeps the best listing from being offered or accepted, whatever its score.

namespace credence::search {

/// Whether the request denies the listing, as "no, not Penny Mart" does.
bool is_denied(const Index& index, const Query& query, const Match& match, const RequestLanguage& language);

/// Whether another listing fits what was said as well as the best: a namesake, a name that sounds the same, or one
/// that differs only in words that were not said.
bool has_equal_rival(const Findings& findings);

/// Whether only one word of a longer name was said, and not the word that tells it apart. "The street" is no request
/// for the only listing that has "Street" in its name.
bool rests_on_one_word(const Findings& findings, const RequestLanguage& language);

/// Fills in the slot's `unread_words`: those of the request that the listing does not account for.
void list_request_words(const Findings& findings, const RequestLanguage& language, Arena& arena, Slot& slot);

}  // namespace credence::search

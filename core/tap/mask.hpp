#pragma once

#include "core/result/result.hpp"
#include "core/tap/allow_list.hpp"

namespace credence {

/// Fills `shown` with what may be logged or quoted of a record where there are secrets: see docs/privacy.md. Only the
/// members that are named here are copied, so a new member of `Result` stays out until it is known to be harmless.
///
/// A result that is sensitive, or whose answer is not allowed, becomes `masked` and keeps all that it is scored on.
/// `shown` points into `record`. Masking twice gives the same as once.
void mask(const Result& record, const AllowList& allowed, Result& shown);

/// True only if `mask` would change nothing of the result but its identifiers. It saves copying and writing a result
/// again, and must look at every member that `mask` may leave out.
bool needs_no_masking(const Result& result, const AllowList& allowed, Arena& arena);

/// The members that name a result, its call and its caller.
struct Identifiers {
  Value id;
  Value session;
  Value caller;
};

/// As `mask` gives them.
Identifiers shown_identifiers(const Result& result, const AllowList& allowed, Arena& arena);

/// Whether a member of `context` may be logged beside an answer that is not masked.
bool allows_in_context(const Field& member, const AllowList& allowed);

/// What may be logged of a feature that is a number. It is null if only an unlisted key withholds it.
Value shown_number(const Field& feature, const AllowList& allowed);

/// The same short name for the same caller or session on every server. A pseudonym is its own pseudonym.
Value pseudonym(const Value& real, Arena& arena);
/// Likewise for an id. It is longer, since no two results may share one.
Value id_pseudonym(const Value& real, Arena& arena);
/// The id, or its pseudonym if it holds a secret.
Value shown_id(const Value& id, const MaskingPolicy& policy, Arena& arena);

}  // namespace credence

#include "core/result/context.hpp"

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/result/json.hpp"

namespace credence {

DialogContext::DialogContext(std::string_view json) {
  json = trimmed(json);
  if (json.empty()) return;
  if (!json.starts_with('{'))
    throw Error(ErrorKind::usage, R"(the context must be a JSON object, such as {"prompt": "ask_zip"})");
  fields_ = parse_fields(json, arena_);
  for (const Field& field : fields_) is_sensitive_ |= is_sensitive_mark(field);
  if (const Value turn = find_field(fields_, "turn"); turn && turn.kind != Value::Kind::number) {
    throw Error(ErrorKind::usage, "the context's turn must be a number");
  }
  if (const Value session = find_field(fields_, "session");
      session && session.kind != Value::Kind::string && session.kind != Value::Kind::number) {
    throw Error(ErrorKind::usage, "the context's session must be a string or a number");
  }
}

bool DialogContext::add_to(Result& result) const {
  if (result.is_label()) return false;
  bool added = false;
  // A vendor's stream may be opened anew for each prompt, so its id does not name the call.
  const bool keeps_session = result.session && result.recognizer.empty() && !result.is_error();
  for (const Field& field : fields_) {
    if (result.is_error() && field.name != "session") continue;
    const Value value{field.value.kind, result.arena.keep(field.value.text), field.value.number};
    if (field.name == "session") {
      if (keeps_session) continue;
      result.session = value;
    } else if (field.name == "caller" && (value.kind == Value::Kind::string || value.kind == Value::Kind::number)) {
      if (result.caller) continue;
      result.caller = value;
    } else if (field.name == "recognizer" && value.kind == Value::Kind::string) {
      result.recognizer = value.text;
    } else if (field.name == "sensitive") {
      result.sensitive |= is_sensitive_;
    } else if (field.name == "turn") {
      if (result.turn) continue;
      result.turn = {value.number, value.text};
    } else {
      result.sensitive |= is_sensitive_;
      if (find_field(result.context, field.name)) continue;
      result.context.push_back({result.arena.keep(field.name), value});
    }
    added = true;
  }
  return added;
}

}  // namespace credence

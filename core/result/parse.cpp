#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/result/json.hpp"
#include "core/result/json_cursor.hpp"
#include "core/result/key_case.hpp"

namespace credence {
namespace {

using Node = JsonCursor::Node;
using Type = JsonCursor::Type;

/// Lists under construction, before they move to the result's arena.
struct Pending {
  std::vector<Field> extra;
  std::vector<Field> features;
  std::vector<std::uint32_t> positions;
  /// One of our keys stood in another letter case.
  bool met_other_case = false;
  Fault fault = Fault::content;
};

std::string invalid_json(const simdjson::simdjson_error& error) {
  if (error.error() == simdjson::UTF8_ERROR) return "the record is not valid UTF-8";
  return fmt::format("invalid JSON: {}", error.what());
}

template <class Enum>
bool read_name(std::string_view name, Enum last, Enum& found) {
  for (int i = 1; i <= static_cast<int>(last); ++i) {
    if (name_of(static_cast<Enum>(i)) != name) continue;
    found = static_cast<Enum>(i);
    return true;
  }
  return false;
}

constexpr std::string_view kCheckForm =
    R"(an object with a name and a value, such as {"name": "zip", "value": "98052"})";

bool is_false(std::string_view token) { return token == "false" || token == "null" || token == "0"; }

class ResultParser {
 public:
  ResultParser(std::string_view json, Result& result, Pending& pending)
      : cursor_(json, result.arena), result_(result), pending_(pending) {}

  void parse() {
    result_.source = cursor_.source();
    Node root = cursor_.root();
    if (root.type() != Type::object) throw Error("a JSON object was expected, not an array");
    object(root, 1, result_.extra, [&](std::string_view key, Node& node) { return result_member(key, node); });
    cursor_.expect_end();
    check_slot_words();
    if (result_.is_check() && !result_.is_silent())
      throw Error("a check must be a record of its own, without text, words or slots");
    recognize_error_record();
  }

 private:
  /// Such as "words[2].confidence".
  std::string place(std::string_view key) const {
    if (list_.empty()) return std::string(key);
    return fmt::format("{}[{}]{}{}", list_, index_, key.empty() ? "" : ".", key);
  }

  [[noreturn]] void refuse(std::string_view key, std::string_view expected) const {
    throw Error(fmt::format("{} must be {}", place(key), expected));
  }

  /// False for null, which stands for a missing member.
  bool expect(Node& node, Type type, std::string_view key, std::string_view expected) const {
    if (node.type() == type) return true;
    if (JsonCursor::token(node) != "null") refuse(key, expected);
    return false;
  }

  /// Offers each member to `known`, and keeps those that it declines.
  template <class Known>
  void object(Node& node, int depth, std::vector<Field>& extra, Known&& known) {
    cursor_.members(node, [&](std::string_view key, Node& member) {
      if (known(key, member)) return;
      pending_.met_other_case |= !proper_key(key).empty();
      extra.push_back({key, cursor_.value(member, depth)});
      result_.sensitive |= is_sensitive_mark(extra.back());
    });
  }

  template <class Item, class Known>
  void items(std::string_view key, Node& node, List<Item>& list, Known&& known) {
    list.clear();
    if (!expect(node, Type::array, key, "an array")) return;
    list.declared = true;
    list_ = key;
    for (Node element : node.get_array()) {
      index_ = list.size();
      if (element.type() != Type::object) refuse("", "an object");
      Item& item = list.emplace_back();
      pending_.extra.clear();
      object(element, 3, pending_.extra,
             [&](std::string_view name, Node& member) { return known(item, name, member); });
      if (!pending_.extra.empty()) item.extra = result_.arena.keep<Field>(pending_.extra);
    }
    list_ = {};
  }

  bool fields(std::string_view key, Node& node, int depth, std::vector<Field>& found) {
    found.clear();
    if (!expect(node, Type::object, key, "an object")) return false;
    cursor_.members(node, [&](std::string_view name, Node& member) { found.push_back({name, value(member, depth)}); });
    return true;
  }

  [[gnu::always_inline]] std::string_view string(std::string_view key, Node& node) {
    return expect(node, Type::string, key, "a string") ? cursor_.string(node) : std::string_view();
  }

  [[gnu::always_inline]] Number number(std::string_view key, Node& node) {
    return node.type() == Type::number ? cursor_.number(node) : quoted_number(key, node);
  }

  [[gnu::noinline]] Number quoted_number(std::string_view key, Node& node) {
    const std::string_view spelling = JsonCursor::token(node);
    if (!expect(node, Type::string, key, "a number")) return {*Number(), spelling};
    const double read = number_in(trimmed(cursor_.string(node)));
    if (std::isnan(read)) refuse(key, "a number");
    return {read, spelling};
  }

  [[gnu::always_inline]] Number score(std::string_view key, Node& node) {
    const Number read = number(key, node);
    if (*read < 0 || *read > 1) check_range(key, *read);
    return read;
  }

  [[gnu::noinline]] void check_range(std::string_view key, double score) const { check_score(score, place(key)); }

  [[gnu::always_inline]] Value identifier(std::string_view key, Node& node) {
    if (node.type() != Type::number && !expect(node, Type::string, key, "a string or a number")) return {};
    return value(node, 1);
  }

  /// Most values are strings, which are worth reading without a call.
  [[gnu::always_inline]] Value value(Node& node, int depth) {
    return node.type() == Type::string ? Value::of_string(cursor_.string(node)) : cursor_.value(node, depth);
  }

  std::optional<bool> flag(std::string_view key, Node& node) {
    if (!expect(node, Type::boolean, key, "true or false")) return {};
    return cursor_.value(node, 1).number != 0;
  }

  std::span<const std::uint32_t> positions(std::string_view key, Node& node) {
    constexpr std::string_view kExpected = "an array of positions in the result's words, counted from 0";
    if (!expect(node, Type::array, key, kExpected)) return {};
    pending_.positions.clear();
    for (Node element : node.get_array()) {
      const double position = element.type() == Type::number ? *cursor_.number(element) : -1;
      if (position < 0 || position > kMaxRecordBytes || position != static_cast<std::uint32_t>(position))
        refuse(key, kExpected);
      pending_.positions.push_back(static_cast<std::uint32_t>(position));
    }
    return result_.arena.keep<std::uint32_t>(pending_.positions);
  }

  bool word_member(Word& word, std::string_view key, Node& node) {
    if (key == "word") {
      word.text = string(key, node);
    } else if (key == "confidence") {
      word.confidence = score(key, node);
    } else if (key == "start") {
      word.start = number(key, node);
    } else if (key == "end") {
      word.end = number(key, node);
    } else if (key == "calibrated") {
      word.calibrated = score(key, node);
    } else {
      return false;
    }
    return true;
  }

  bool alternative_member(Alternative& alternative, std::string_view key, Node& node) {
    if (key == "text") {
      alternative.text = string(key, node);
    } else if (key == "confidence") {
      alternative.confidence = score(key, node);
    } else {
      return false;
    }
    return true;
  }

  /// A `decision` or `reason` that is not one of ours is left as an unknown key.
  bool judgement_member(Judgement& judgement, std::string_view key, Node& node) {
    if (key == "calibrated") {
      judgement.calibrated = score(key, node);
    } else if (key == "ask_chance") {
      judgement.ask_chance = score(key, node);
    } else if ((key == "decision" || key == "reason") && node.type() == Type::string) {
      const std::string_view quoted = JsonCursor::token(node);
      const std::string_view name = quoted.substr(1, quoted.size() - 2);
      const bool ours = key == "decision" ? read_name(name, Decision::accept, judgement.decision)
                                          : read_name(name, Reason::audit, judgement.reason);
      if (!ours) return false;
      cursor_.string(node);
    } else {
      return false;
    }
    return true;
  }

  bool slot_member(Slot& slot, std::string_view key, Node& node) {
    if (key == "name") {
      slot.name = string(key, node);
    } else if (key == "value") {
      slot.value = value(node, 3);
    } else if (key == "confidence") {
      slot.confidence = score(key, node);
    } else if (key == "words") {
      slot.words = positions(key, node);
    } else if (key == "features") {
      if (fields(key, node, 4, pending_.features)) slot.features = result_.arena.keep<Field>(pending_.features);
    } else if (key == "threshold" && node.type() == Type::number) {
      slot.threshold = cursor_.number(node);
    } else if (key == "runner_up") {
      slot.runner_up = cursor_.value(node, 3);
    } else if (key == "ambiguous" && !is_false(JsonCursor::token(node))) {
      slot.ambiguous = static_cast<bool>(cursor_.value(node, 3));
    } else {
      return judgement_member(slot, key, node);
    }
    return true;
  }

  bool result_member(std::string_view key, Node& node) {
    if (key == "id") {
      result_.id = identifier(key, node);
    } else if (key == "session") {
      result_.session = identifier(key, node);
    } else if (key == "turn") {
      result_.turn = number(key, node);
    } else if (key == "text") {
      if (expect(node, Type::string, key, "a string")) result_.text = cursor_.string(node);
    } else if (key == "confidence") {
      result_.confidence = score(key, node);
    } else if (key == "words") {
      items(key, node, result_.words, [&](Word& word, auto name, Node& at) { return word_member(word, name, at); });
    } else if (key == "slots") {
      items(key, node, result_.slots, [&](Slot& slot, auto name, Node& at) { return slot_member(slot, name, at); });
    } else if (key == "alternatives") {
      items(key, node, result_.alternatives,
            [&](Alternative& other, auto name, Node& at) { return alternative_member(other, name, at); });
    } else if (key == "context") {
      result_.context.declared = fields(key, node, 2, result_.context);
      for (const Field& member : result_.context) result_.sensitive |= is_sensitive_mark(member);
    } else if (key == "reference") {
      if (expect(node, Type::object, key, "an object, such as {\"text\": ...}")) {
        result_.reference = cursor_.value(node, 1).text;
      }
    } else {
      return rare_result_member(key, node);
    }
    return true;
  }

  bool rare_result_member(std::string_view key, Node& node) {
    if (key == "final") {
      result_.final = flag(key, node);
    } else if (key == "features") {
      result_.features.declared = fields(key, node, 2, result_.features);
    } else if (key == "sensitive") {
      result_.sensitive |= flag(key, node).value_or(false);
    } else if (key == "check" && node.type() == Type::object) {
      check(node);
    } else if (key == "checked" && (node.type() == Type::string || node.type() == Type::number)) {
      result_.checked = identifier(key, node);
    } else if (key == "masked" && JsonCursor::token(node) == "true") {
      result_.masked = *flag(key, node);
    } else if (key == "caller" && (node.type() == Type::string || node.type() == Type::number)) {
      result_.caller = identifier(key, node);
    } else if (key == "recognizer" && node.type() == Type::string) {
      result_.recognizer = cursor_.string(node);
    } else if (key == "mode" && node.type() == Type::string) {
      result_.mode = cursor_.string(node);
      if (equal_ignoring_case(result_.mode, "dtmf")) result_.mode = "dtmf";
    } else if (key == "model" && node.type() == Type::string) {
      result_.model = cursor_.string(node);
    } else if (key == "original_format") {
      result_.original.format = string(key, node);
    } else if (key == "original_document") {
      result_.original.document = string(key, node);
    } else {
      return judgement_member(result_, key, node);
    }
    return true;
  }

  void check(Node& node) {
    cursor_.members(node, [&](std::string_view key, Node& member) {
      if (equal_ignoring_case(key, "name")) {
        result_.check.name = string("check.name", member);
      } else if (equal_ignoring_case(key, "value")) {
        result_.check.value = cursor_.value(member, 2);
      } else {
        refuse("check", kCheckForm);
      }
    });
    if (!result_.is_check() || !result_.check.value) refuse("check", kCheckForm);
  }

  void check_slot_words() const {
    for (std::size_t i = 0; i < result_.slots.size(); ++i) {
      for (const std::uint32_t position : result_.slots[i].words) {
        if (position < result_.words.size()) continue;
        throw Error(
            fmt::format("slots[{}].words goes past the result's {} words, counted from 0", i, result_.words.size()));
      }
    }
  }

  void recognize_error_record() {
    if (result_.decision != Decision::reject) return;
    const Value cause = find_field(result_.extra, "error");
    if (cause.kind != Value::Kind::string || cause.text.empty() || !result_.is_silent()) return;
    result_.error = cause.text;
    result_.fault = cause.text == kTornLineNotice ? Fault::torn_line_notice : Fault::earlier;
    result_.line = static_cast<std::uint64_t>(std::clamp(find_field(result_.extra, "line").number, 0.0, 1e18));
    std::erase_if(result_.extra, [](const Field& field) { return field.name == "error" || field.name == "line"; });
  }

  JsonCursor cursor_;
  Result& result_;
  Pending& pending_;
  std::string_view list_;
  std::size_t index_ = 0;
};

/// The id or the session of a refused record, where parsing stopped before it.
Value identifier_of(std::string_view key, std::string_view json, Arena& arena) {
  try {
    const Value found = find_field(parse_fields(json, arena), key);
    return found.kind == Value::Kind::string || found.kind == Value::Kind::number ? found : Value();
  } catch (const Error&) {
    // A torn line usually still opens with both.
    const std::size_t comma = json.substr(0, 512).find(',', json.find(key));
    if (comma == std::string_view::npos) return {};
    return identifier_of(key, std::string(json.substr(0, comma)) + '}', arena);
  }
}

/// Whether a refused record has the `sensitive` mark, where parsing stopped before it.
bool has_mark(std::string_view json, Arena& arena) {
  try {
    return std::ranges::any_of(parse_fields(json, arena), [](const Field& field) { return is_sensitive_mark(field); });
  } catch (const Error&) {
    return json.find("\"sensitive\"") != std::string_view::npos;
  }
}

/// Returns the cause of a failure, or nothing.
std::string try_parsing(std::string_view json, Result& result, Pending& pending) {
  result.clear();
  try {
    ResultParser(json, result, pending).parse();
    return {};
  } catch (const simdjson::simdjson_error& error) {
    pending.fault = Fault::syntax;
    return invalid_json(error);
  } catch (const SyntaxError& error) {
    pending.fault = Fault::syntax;
    return error.what();
  } catch (const Error& error) {
    return error.what();
  }
}

}  // namespace

void parse_result(std::string_view json, Result& result, std::uint64_t line) {
  thread_local Pending pending;
  pending.met_other_case = false;
  pending.fault = Fault::content;
  std::string cause = try_parsing(json, result, pending);
  if (pending.met_other_case) {
    try {
      cause = try_parsing(with_proper_keys(json), result, pending);
    } catch (const Error& error) {
      cause = error.what();
    }
  }
  if (!result.is_error()) result.line = line;
  if (cause.empty()) return;
  const bool is_sensitive = result.sensitive || has_mark(json, result.arena);
  result.become_error(cause, line, result.id ? result.id : identifier_of("id", json, result.arena),
                      result.session ? result.session : identifier_of("session", json, result.arena));
  result.fault = pending.fault;
  result.sensitive = is_sensitive;
}

std::span<const Field> parse_fields(std::string_view json, Arena& arena) {
  thread_local std::vector<Field> fields;
  fields.clear();
  try {
    JsonCursor cursor(json, arena);
    const auto add = [&](std::string_view name, Node& node) { fields.push_back({name, cursor.value(node, 1)}); };
    if (Node root = cursor.root(); root.type() == Type::object) {
      cursor.members(root, add);
    } else {
      for (Node element : root.get_array()) add({}, element);
    }
    cursor.expect_end();
  } catch (const simdjson::simdjson_error& error) {
    throw Error(invalid_json(error));
  }
  return arena.keep<Field>(fields);
}

}  // namespace credence

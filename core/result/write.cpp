#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <cstring>

#include "core/base/json_text.hpp"
#include "core/base/short_copy.hpp"
#include "core/result/json.hpp"
#include "core/result/masks.hpp"

namespace credence {
namespace {

/// Two decimals, and how many of them are left without a final zero.
struct DigitPair {
  std::array<char, 2> digits;
  std::uint8_t length;
};

constexpr std::array<DigitPair, 100> kPairs = [] {
  std::array<DigitPair, 100> pairs{};
  for (int i = 0; i < 100; ++i)
    pairs[i] = {{static_cast<char>('0' + i / 10), static_cast<char>('0' + i % 10)},
                static_cast<std::uint8_t>(i % 10 == 0 ? 1 : 2)};
  return pairs;
}();

/// Small pieces gather here, since appending each to a string costs more than the copy. Each function takes the end of
/// what is gathered, and returns the new one.
class Gathered {
 public:
  explicit Gathered(std::string& out) : out_(out) {}

  char* begin() { return bytes_.data(); }
  /// Up to here, there is room for one more member with a short name and value.
  char* limit() { return bytes_.data() + bytes_.size() - 256; }

  /// Keeps the last byte, which may be a comma that is yet to be replaced.
  [[gnu::noinline]] char* make_room(const char* end) {
    flushed(end - 1);
    bytes_[0] = end[-1];
    return begin() + 1;
  }

  [[gnu::noinline]] char* add(char* end, std::string_view piece) {
    if (std::ssize(piece) > limit() - end) {
      flushed(end).append(piece);
      return begin();
    }
    copy_short(piece, end);
    return end + piece.size();
  }

  [[gnu::noinline]] char* add_string(char* end, std::string_view text, bool may_need_escapes) {
    if (may_need_escapes && needs_json_escapes(text)) {
      append_json_string(text, flushed(end));
      return begin();
    }
    *end = '"';
    end = add(end + 1, text);
    *end = '"';
    return end + 1;
  }

  [[gnu::noinline]] char* add_number(char* end, double value) {
    // Calibrated scores and word positions, the usual computed numbers, are short and need no general formatter.
    const int scaled = value >= 0 && value < 1e4 ? static_cast<int>(value * 2e4 + 1) / 2 : -1;
    if (scaled < 0 || scaled / 1e4 != value) {
      append_json_number(value, flushed(end));
      return begin();
    }
    const auto whole = static_cast<unsigned>(scaled) / 10000;
    const auto high = static_cast<unsigned>(scaled) / 100 % 100;
    const auto low = static_cast<unsigned>(scaled) % 100;
    *end = static_cast<char>('0' + whole);
    end = whole < 10 ? end + 1 : std::to_chars(end, end + 4, whole).ptr;
    end[0] = '.';
    std::memcpy(end + 1, &kPairs[high].digits, 2);
    std::memcpy(end + 3, &kPairs[low].digits, 2);
    return end + (low != 0 ? 3 + kPairs[low].length : high != 0 ? 1 + kPairs[high].length : 0);
  }

  std::string& flushed(const char* end) { return out_.append(begin(), end - begin()); }

 private:
  std::string& out_;
  std::array<char, 2048> bytes_;
};

/// Writes JSON in which every member and element is followed by a comma, which the closing bracket replaces. It is
/// meant to be inlined whole, so that its place stays in a register.
class JsonWriter {
 public:
  /// Text within `source` is known to need no escapes, since the parser copies any string that had them.
  JsonWriter(Gathered& gathered, std::string_view source)
      : gathered_(gathered), end_(gathered.begin()), source_(source.substr(source.empty() ? 0 : 1)) {}

  /// For a key or a bracket.
  void put(std::string_view piece) {
    std::memcpy(end_, piece.data(), piece.size());
    end_ += piece.size();
  }

  void end_item() {
    *end_++ = ',';
    if (end_ > gathered_.limit()) end_ = gathered_.make_room(end_);
  }

  void close(char bracket) {
    end_ -= end_[-1] == ',' ? 1 : 0;
    *end_++ = bracket;
    end_item();
  }

  void finish() { gathered_.flushed(end_ - 1); }

  void string(std::string_view text) {
    if (!is_short_in_source(text) && !is_short_mask(text)) {
      end_ = gathered_.add_string(end_, text,
                                  place_in_source(text) >= source_.size() - std::min(source_.size(), text.size()));
      return;
    }
    put("\"");
    put_short(text);
    put("\"");
  }

  // Each `key` below is written whole, with its quotes and colon.

  void text(std::string_view key, std::string_view value) {
    put(key);
    string(value);
    end_item();
  }

  void text_if_any(std::string_view key, std::string_view value) {
    if (!value.empty()) text(key, value);
  }

  void number(std::string_view key, const Number& value) {
    if (!value && value.spelling().empty()) return;
    put(key);
    digits(*value, value.spelling());
    end_item();
  }

  void value(std::string_view key, const Value& value) {
    if (!value) return;
    put(key);
    if (value.kind == Value::Kind::string) {
      string(value.text);
    } else {
      digits(value.number, value.text);
    }
    end_item();
  }

  /// For our own names, which need no escapes.
  void name_if_any(std::string_view key, std::string_view name) {
    if (name.empty()) return;
    put(key);
    put("\"");
    copy_short(name, end_);
    end_ += name.size();
    put("\"");
    end_item();
  }

  void flag(std::string_view key, bool value = true) {
    put(key);
    value ? put("true") : put("false");
    end_item();
  }

  void position(std::uint32_t position) {
    if (position >= 10) return number("", position);
    *end_++ = static_cast<char>('0' + position);
    end_item();
  }

  void member(const Field& field) {
    if (!field.value) return;
    string(field.name);
    value(":", field.value);
  }

  void members(std::span<const Field> fields) {
    for (const Field& field : fields) member(field);
  }

  void object(std::string_view opening, std::span<const Field> fields) {
    put(opening);
    members(fields);
    close('}');
  }

  template <class Item, class WriteMembers>
  void objects(std::string_view opening, const List<Item>& list, WriteMembers&& write_members) {
    if (list.empty() && !list.declared) return;
    put(opening);
    for (const Item& item : list) {
      put("{");
      write_members(item);
      close('}');
    }
    close(']');
  }

 private:
  /// A copy of a fixed size takes no branch on the length.
  static constexpr std::size_t kShort = 48;

  std::size_t place_in_source(std::string_view text) const {
    return reinterpret_cast<std::uintptr_t>(text.data()) - reinterpret_cast<std::uintptr_t>(source_.data());
  }

  bool is_short_in_source(std::string_view text) const {
    return text.size() <= kShort && place_in_source(text) < source_.size() - std::min(source_.size(), kShort);
  }

  static bool is_short_mask(std::string_view text) {
    static_assert(kMasks.size() >= kShort);
    return text.data() == kMasks.data() && text.size() <= kShort;
  }

  void put_short(std::string_view text) {
    std::memcpy(end_, text.data(), kShort);
    end_ += text.size();
  }

  void digits(double value, std::string_view spelling) {
    if (spelling.empty()) {
      end_ = gathered_.add_number(end_, value);
    } else if (is_short_in_source(spelling)) {
      put_short(spelling);
    } else {
      end_ = gathered_.add(end_, spelling);
    }
  }

  Gathered& gathered_;
  char* end_;
  std::string_view source_;
};

/// An unknown key gives way to an annotation of the same name.
void write_extra(JsonWriter& json, std::span<const Field> extra, const Judgement& judgement, bool has_model) {
  for (const Field& field : extra) {
    const bool replaced = (field.name == "decision" && judgement.decision != Decision::none) ||
                          (field.name == "reason" && judgement.reason != Reason::none) ||
                          (field.name == "model" && has_model);
    if (!replaced) json.member(field);
  }
}

void write_judgement(JsonWriter& json, const Judgement& judgement) {
  json.number("\"calibrated\":", judgement.calibrated);
  json.name_if_any("\"decision\":", name_of(judgement.decision));
  json.name_if_any("\"reason\":", name_of(judgement.reason));
  json.number("\"ask_chance\":", judgement.ask_chance);
}

void write_word(JsonWriter& json, const Word& word) {
  json.text("\"word\":", word.text);
  json.number("\"confidence\":", word.confidence);
  json.number("\"start\":", word.start);
  json.number("\"end\":", word.end);
  json.members(word.extra);
  json.number("\"calibrated\":", word.calibrated);
}

void write_slot(JsonWriter& json, const Slot& slot) {
  json.text("\"name\":", slot.name);
  json.value("\"value\":", slot.value);
  json.number("\"confidence\":", slot.confidence);
  // An empty list that was read has an address, and one that was never set has none.
  if (slot.words.data() != nullptr) {
    json.put("\"words\":[");
    for (const std::uint32_t position : slot.words) json.position(position);
    json.close(']');
  }
  if (slot.features.data() != nullptr) json.object("\"features\":{", slot.features);
  write_extra(json, slot.extra, slot, false);
  if (slot.ambiguous) json.flag("\"ambiguous\":");
  json.value("\"runner_up\":", slot.runner_up);
  write_judgement(json, slot);
  json.number("\"threshold\":", slot.threshold);
}

void write_alternative(JsonWriter& json, const Alternative& alternative) {
  json.text("\"text\":", alternative.text);
  json.number("\"confidence\":", alternative.confidence);
  json.members(alternative.extra);
}

}  // namespace

[[gnu::flatten]] void write_result(const Result& result, std::string& out) {
  Gathered gathered(out);
  JsonWriter json(gathered, result.source);
  json.put("{");
  json.value("\"id\":", result.id);
  if (result.is_error()) {
    json.text("\"error\":", result.error);
    if (result.line != 0) json.number("\"line\":", static_cast<double>(result.line));
  }
  json.value("\"session\":", result.session);
  json.value("\"caller\":", result.caller);
  json.number("\"turn\":", result.turn);
  json.text_if_any("\"recognizer\":", result.recognizer);
  if (result.final) json.flag("\"final\":", *result.final);
  json.text_if_any("\"mode\":", result.mode);
  if (result.text) json.text("\"text\":", *result.text);
  json.number("\"confidence\":", result.confidence);
  json.objects("\"words\":[", result.words, [&](const Word& word) { write_word(json, word); });
  json.objects("\"slots\":[", result.slots, [&](const Slot& slot) { write_slot(json, slot); });
  json.objects("\"alternatives\":[", result.alternatives,
               [&](const Alternative& alternative) { write_alternative(json, alternative); });
  if (!result.context.empty() || result.context.declared) json.object("\"context\":{", result.context);
  if (!result.features.empty() || result.features.declared) json.object("\"features\":{", result.features);
  if (result.is_check()) {
    json.put("\"check\":{");
    json.text("\"name\":", result.check.name);
    json.value("\"value\":", result.check.value);
    json.close('}');
  }
  json.value("\"checked\":", result.checked);
  if (!result.reference.empty()) json.value("\"reference\":", Value::of_json(result.reference));
  json.text_if_any("\"original_format\":", result.original.format);
  json.text_if_any("\"original_document\":", result.original.document);
  write_extra(json, result.extra, result, !result.model.empty());
  if (result.masked) json.flag("\"masked\":");
  if (result.sensitive) json.flag("\"sensitive\":");
  write_judgement(json, result);
  json.text_if_any("\"model\":", result.model);
  json.close('}');
  json.finish();
}

void write_fields(std::span<const Field> fields, std::string& out) {
  Gathered gathered(out);
  JsonWriter json(gathered, {});
  json.object("{", fields);
  json.finish();
}

}  // namespace credence

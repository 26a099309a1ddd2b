#include "core/call/packed_turn.hpp"

#include <array>
#include <cstring>
#include <utility>

#include "core/base/short_copy.hpp"
#include "core/result/json.hpp"

namespace credence {
namespace {

constexpr std::size_t kMaxPackedBytes = 16 << 10;

/// What may have been added since the result was read.
void added_members(auto& result, auto& pack) {
  pack(result.id, result.caller, result.recognizer, result.turn, result.sensitive);
  pack.list(result.context, [&](auto& field) { pack(field.name, field.value); });
}

void heard_members(auto& result, auto& pack) {
  const auto field = [&](auto& one) { pack(one.name, one.value); };
  pack(result.mode, result.text, result.confidence, result.alternatives.declared);
  pack.list(result.words, [&](auto& word) { pack(word.text, word.confidence, word.start, word.end); });
  pack.list(result.alternatives, [&](auto& other) { pack(other.text, other.confidence); });
  pack.list(result.features, field);
  pack.list(result.slots, [&](auto& slot) {
    pack(slot.found);
    if (slot.found) return;
    pack(slot.name, slot.value, slot.confidence, slot.ambiguous);
    pack.list(slot.words, [&](auto& position) { pack(position); });
    pack.list(slot.features, field);
  });
}

class TurnPacker {
 public:
  void operator()(const auto&... items) { (put(items), ...); }

  void list(const auto& items, auto&& each) {
    put(static_cast<std::uint32_t>(items.size()));
    for (std::size_t i = 0; i < items.size() && size_ <= buffer_.size(); ++i) each(items[i]);
  }

  std::string_view bytes() const { return {buffer_.data(), size_ <= buffer_.size() ? size_ : 0}; }

 private:
  [[gnu::always_inline]] void put_bytes(std::string_view bytes) {
    if (size_ + bytes.size() <= buffer_.size()) copy_short(bytes, buffer_.data() + size_);
    size_ += bytes.size();
  }

  template <class T>
  requires std::is_arithmetic_v<T> || std::is_enum_v<T>
  void put(T item) { put_bytes({reinterpret_cast<const char*>(&item), sizeof item}); }
  void put(const Number& number) { put(*number); }
  void put(const Value& value) { (*this)(value.kind, value.text, value.number); }
  void put(const std::optional<std::string_view>& text) { (*this)(text.has_value(), text.value_or("")); }
  [[gnu::always_inline]] void put(std::string_view text) {
    put(static_cast<std::uint16_t>(text.size()));
    put_bytes(text);
  }

  std::array<char, kMaxPackedBytes> buffer_;
  std::size_t size_ = 0;
};

/// Trusts its bytes, which never leave the process.
class TurnUnpacker {
 public:
  TurnUnpacker(std::string_view bytes, Arena& arena) : next_(bytes.data()), arena_(arena) {}

  void operator()(auto&... items) { (take(items), ...); }

  template <class Item>
  void list(std::vector<Item>& items, auto&& each) {
    items.resize(taken<std::uint32_t>());
    for (Item& item : items) each(item);
  }

  template <class Item>
  void list(std::span<const Item>& items, auto&& each) {
    const std::span<Item> room = arena_.allocate<Item>(taken<std::uint32_t>());
    for (Item& item : room) each(*new (&item) Item());
    if (!room.empty()) items = room;
  }

 private:
  template <class T>
  T taken() {
    T item{};
    take(item);
    return item;
  }

  template <class T>
  requires std::is_arithmetic_v<T> || std::is_enum_v<T>
  void take(T& item) {
    std::memcpy(&item, next_, sizeof item);
    next_ += sizeof item;
  }
  void take(Number& number) { number = taken<double>(); }
  void take(Value& value) { (*this)(value.kind, value.text, value.number); }
  void take(std::optional<std::string_view>& text) {
    const bool has_text = taken<bool>();
    if (const auto read = taken<std::string_view>(); has_text) text = read;
  }
  void take(std::string_view& text) {
    const auto size = taken<std::uint16_t>();
    text = {next_, size};
    next_ += size;
  }

  const char* next_;
  Arena& arena_;
};

}  // namespace

[[gnu::flatten]] void pack_turn(const Result& result, std::string& bytes) {
  TurnPacker packer;
  // Copying the JSON that a result was read from is much quicker than copying its members.
  packer(result.source);
  if (result.source.empty()) heard_members(result, packer);
  added_members(result, packer);
  // With some room to spare, the next turn in this place is likely to fit. Growing in place would double the room.
  if (packer.bytes().size() > bytes.capacity()) {
    std::string().swap(bytes);
    bytes.reserve(packer.bytes().size() + 128);
  }
  bytes.assign(packer.bytes());
}

void unpack_turn(std::string_view bytes, Result& result) {
  if (bytes.empty()) return;
  TurnUnpacker unpacker(result.arena.keep(bytes), result.arena);
  std::string_view source;
  unpacker(source);
  if (source.empty()) {
    heard_members(result, unpacker);
  } else {
    // This keeps the same members, spelled in the same way, whichever door the result came through.
    Result read;
    parse_result(source, read);
    TurnPacker packer;
    heard_members(std::as_const(read), packer);
    TurnUnpacker heard(result.arena.keep(packer.bytes()), result.arena);
    if (!packer.bytes().empty()) heard_members(result, heard);
  }
  added_members(result, unpacker);
}

}  // namespace credence

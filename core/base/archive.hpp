#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <type_traits>

#include "core/base/error.hpp"

// Binary storage for a model's parts. A stored struct lists its members once, for both directions:
//
//   static void members(auto& self, auto& archive) { archive(self.name, self.weights); }

namespace credence {

static_assert(std::endian::native == std::endian::little, "stored numbers are little-endian");

/// A struct without padding may opt in, to be read in bulk.
template <class T>
concept StoredAsBytes = std::is_arithmetic_v<T> || std::is_enum_v<T> || T::kStoredAsBytes;

class ArchiveWriter {
 public:
  template <class... Items>
  void operator()(const Items&... items) {
    (write(items), ...);
  }

  const std::string& bytes() const { return bytes_; }

 private:
  template <class T>
  void write(const T& item) {
    if constexpr (StoredAsBytes<T>) {
      bytes_.append(reinterpret_cast<const char*>(&item), sizeof item);
    } else if constexpr (requires { item.begin(); }) {
      if constexpr (requires(T list) { list.clear(); }) write(static_cast<std::uint32_t>(item.size()));
      for (const auto& element : item) write(element);
    } else {
      T::members(item, *this);
    }
  }

  std::string bytes_;
};

/// Throws Error rather than read past the end, or allocate for a length that the bytes cannot hold.
class ArchiveReader {
 public:
  explicit ArchiveReader(std::string_view bytes) : rest_(bytes) {}

  template <class... Items>
  void operator()(Items&... items) {
    (read(items), ...);
  }

  bool at_end() const { return rest_.empty(); }

 private:
  const char* take(std::size_t size) {
    if (size > rest_.size()) throw Error(ErrorKind::model, "it ends in the middle of a table");
    const char* taken = rest_.data();
    rest_.remove_prefix(size);
    return taken;
  }

  template <class T>
  void read(T& item) {
    if constexpr (std::is_same_v<T, bool>) {
      item = *take(1) != 0;
    } else if constexpr (StoredAsBytes<T>) {
      std::memcpy(&item, take(sizeof item), sizeof item);
    } else if constexpr (std::is_same_v<T, std::string_view>) {
      std::uint32_t size = 0;
      read(size);
      item = {take(size), size};
    } else if constexpr (requires { item.fill({}); }) {
      for (auto& element : item) read(element);
    } else if constexpr (requires { item.clear(); }) {
      std::uint32_t count = 0;
      read(count);
      item.clear();
      if constexpr (StoredAsBytes<typename T::value_type>) {
        const std::size_t size = count * sizeof(typename T::value_type);
        const char* bytes = take(size);
        item.resize(count);
        if (count > 0) std::memcpy(item.data(), bytes, size);
      } else {
        while (count-- > 0) read(item.emplace_back());
      }
    } else {
      T::members(item, *this);
    }
  }

  std::string_view rest_;
};

}  // namespace credence

#pragma once

#include "tests/support/files.hpp"

/// Pieces for assembling files by hand.
namespace adjoin::test {

template <typename... Values> [[nodiscard]] std::string u16s(Values... values) {
  return bytesOf(static_cast<std::uint16_t>(values)...);
}

template <typename... Values> [[nodiscard]] std::string u32s(Values... values) {
  return bytesOf(static_cast<std::uint32_t>(values)...);
}

[[nodiscard]] inline std::string octets(std::initializer_list<int> values) {
  std::string bytes;
  for (const int value : values) bytes += static_cast<char>(value);
  return bytes;
}

/// Filled with zeros to `size`.
[[nodiscard]] inline std::string padded(std::string bytes, std::size_t size) {
  bytes.resize(size);
  return bytes;
}

[[nodiscard]] inline std::string repeated(std::string_view text, std::size_t count) {
  std::string result;
  for (std::size_t i = 0; i < count; ++i) result += text;
  return result;
}

} // namespace adjoin::test

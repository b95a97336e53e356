#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <string>
#include <string_view>

namespace adjoin {

/// Builds what a ByteReader reads.
struct ByteWriter {
  std::string bytes;

  template <typename T> void write(T value) {
    bytes.append(std::bit_cast<std::array<char, sizeof value>>(value).data(), sizeof value);
  }
  /// The caller has checked that `value` fits.
  void u32(std::uint64_t value) { write(static_cast<std::uint32_t>(value)); }
  /// Writes NUL-terminated text.
  void text(std::string_view value) {
    bytes += value;
    bytes += '\0';
  }
};

} // namespace adjoin

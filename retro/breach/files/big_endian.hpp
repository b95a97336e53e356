#pragma once

#include "formats/core/byte_reader.hpp"
#include "formats/core/byte_writer.hpp"

namespace adjoin::retro::breach {

[[nodiscard]] inline std::uint16_t bigU16(ByteReader& in) {
  const unsigned high = in.u8();
  return static_cast<std::uint16_t>(high << 8 | in.u8());
}

[[nodiscard]] inline std::int16_t bigI16(ByteReader& in) {
  return static_cast<std::int16_t>(bigU16(in));
}

[[nodiscard]] inline std::uint32_t bigU32(ByteReader& in) {
  const std::uint32_t high = bigU16(in);
  return high << 16 | bigU16(in);
}

inline void writeBig16(ByteWriter& out, int value) {
  out.write(static_cast<std::uint8_t>(value >> 8));
  out.write(static_cast<std::uint8_t>(value));
}

} // namespace adjoin::retro::breach

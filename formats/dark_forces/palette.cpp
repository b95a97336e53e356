#include "formats/dark_forces/palette.hpp"

#include "formats/core/byte_reader.hpp"

namespace adjoin {

Palette readPal(const File& file) {
  const auto widen = [](std::uint8_t byte) {
    const unsigned sixBits = byte & 63U;
    return static_cast<std::uint8_t>(sixBits << 2 | sixBits >> 4);
  };
  auto palette = ByteReader{file}.read<Palette>();
  for (Rgb& colour : palette) colour = {widen(colour.r), widen(colour.g), widen(colour.b)};
  return palette;
}

ColourMap readCmp(const File& file) { return ByteReader{file}.read<ColourMap>(); }

} // namespace adjoin

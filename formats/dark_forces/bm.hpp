#pragma once

#include "formats/core/byte_reader.hpp"
#include "formats/image/image.hpp"

namespace adjoin {

struct Bm {
  std::vector<Image> frames; // never empty
  bool transparent = false;  // as a sign, colour 0 is transparent
  bool multiFrame = false;
  int framesPerSecond = 0; // 0 in a multi-frame BM makes it a switch

  [[nodiscard]] bool isSwitch() const { return multiFrame && framesPerSecond == 0; }
};

/// An animation's frame that is cut short is reported and padded. Throws InputError.
[[nodiscard]] Bm readBm(const File& file, Diagnostics& diagnostics);

enum class ColumnPacking : std::uint8_t { Raw, Runs, RunsOfZero };

/// Fills `image` column by column, each bottom first. `start` bytes after `base` lie the raw
/// columns, or else the packed columns' offsets from `base`. Sprites store theirs the same way.
void readColumns(ByteReader base, std::size_t start, ColumnPacking packing, Image& image);

} // namespace adjoin

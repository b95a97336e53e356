#pragma once

#include "formats/core/diagnostics.hpp"
#include "retro/breach/files/level.hpp"

namespace adjoin::retro::breach {

enum class ShrunkVariant : bool {
  Lossless, // the original tool's bytes, then 86 more: the floors' places and the transporters
  Exact,
};

/// Whether the file's length fits its count of records, in either shrunk variant.
[[nodiscard]] bool isShrunk(std::string_view bytes);
/// The exact variant stores no floor numbers, so they are guessed and reported. Throws InputError.
[[nodiscard]] Level readShrunk(const File& file, Diagnostics& diagnostics);
/// Reports what the exact variant drops.
[[nodiscard]] std::string writeShrunk(const Level& level, ShrunkVariant variant,
                                      const FileReport& report);

} // namespace adjoin::retro::breach

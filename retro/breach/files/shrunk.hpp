#pragma once

#include "formats/core/diagnostics.hpp"
#include "retro/breach/files/level.hpp"

namespace adjoin::breach {

enum class ShrunkVariant : bool {
  Lossless, // the original tool's bytes, then 86 more: the floors' places and the transporters
  Exact,
};

/// Whether the length agrees with the count of records, in either form.
[[nodiscard]] bool isShrunk(std::string_view bytes);
/// Reports that it has guessed which floors an exact one holds. Throws InputError.
[[nodiscard]] Level readShrunk(const File& file, Diagnostics& diagnostics);
/// Reports what an exact one drops.
[[nodiscard]] std::string writeShrunk(const Level& level, ShrunkVariant variant,
                                      const FileReport& report);

} // namespace adjoin::breach

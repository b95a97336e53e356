#pragma once

#include "formats/archive/source.hpp"
#include "retro/breach/files/level.hpp"

namespace adjoin::retro::breach {

enum class LevelForm : std::uint8_t { Full, Shrunk, Amiga };

/// A level, from whichever form its file has.
struct LevelFile {
  Level level;
  LevelForm form = LevelForm::Full;
};

/// Levels have no signature, so this tests the name, the size and the records. A file that the user
/// named passes by its name alone, so that the reader can say what is wrong with it.
[[nodiscard]] bool isLevelFile(const Source::Entry& file, bool isNamed);
[[nodiscard]] bool isScenarioName(std::string_view name);

/// A scenario is converted for play, and what that loses goes to `losses`. Throws InputError.
[[nodiscard]] LevelFile readLevelFile(const File& file, Diagnostics& diagnostics,
                                      Diagnostics& losses);

} // namespace adjoin::retro::breach

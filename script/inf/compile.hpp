#pragma once

#include "formats/core/diagnostics.hpp"
#include "formats/core/file.hpp"
#include "script/inf/program_builder.hpp"

namespace adjoin {

/// Reads a level's script as the game would, losing what the game would lose, and says so. With no
/// file, the program holds only what the level's flags imply. Throws InputError for UTF-16.
[[nodiscard]] InfProgram compileInf(const std::optional<File>& file, const Level& level,
                                    const AddressBook& addresses, SwitchFrames switchFrames,
                                    Diagnostics& diagnostics);

/// How many ITEM: lines a script has, whatever its header says.
[[nodiscard]] std::size_t countInfItems(const File& file);

} // namespace adjoin

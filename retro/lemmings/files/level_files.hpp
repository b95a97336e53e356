#pragma once

#include "formats/archive/file_stack.hpp"
#include "retro/lemmings/files/level.hpp"

namespace adjoin::lemmings {

enum class Format : std::uint8_t { Dhtml, Spectrum, Painting, Tape };

/// By an upper-case extension.
[[nodiscard]] std::optional<Format> formatOf(std::string_view extension);

/// Whether a script is a level file, rather than a codebase, a list of levels or a program.
[[nodiscard]] bool isLevelScript(const Source::Entry& file);

/// Reads the level of that bare name, whatever its format. A painting takes its settings from the
/// level file of its stem, where there is one. Throws InputError, and always for a tape.
[[nodiscard]] Level readLevel(const std::string& name, const FileStack& files,
                              Diagnostics& diagnostics);

/// The file in the highest folder of this name, on disk or in a ZIP, even where a namesake hides
/// it. Null when there is none.
[[nodiscard]] const Source::Entry* fileIn(std::string_view folder, std::string_view name,
                                          const FileStack& files);
/// Warns of each other file of `used`'s name, in its ZIP or in or round its folder, that differs.
void warnOfHiddenFiles(const Source::Entry& used, const FileStack& files, Diagnostics& diagnostics);
/// The file of this name that wins, wherever it lies, or null.
[[nodiscard]] const Source::Entry* fileAnywhere(std::string_view name, const FileStack& files);

} // namespace adjoin::lemmings

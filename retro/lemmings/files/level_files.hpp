#pragma once

#include "formats/archive/file_stack.hpp"
#include "formats/image/decode.hpp"
#include "retro/lemmings/files/level.hpp"

namespace adjoin::retro::lemmings {

enum class Format : std::uint8_t { Dhtml, Spectrum, Painting, Tape };

[[nodiscard]] std::optional<Format> formatOf(std::string_view extension);

/// Whether a script is a level file, rather than a codebase, a list of levels or a program.
[[nodiscard]] bool isLevelScript(const Source::Entry& file);

/// Reads the level of that bare name, whatever its format. A painting takes its settings from the
/// level file of its stem, where there is one. Throws InputError, and always for a tape, whose
/// levels `readTapeLevel` reads.
[[nodiscard]] Level readLevel(const std::string& name, const FileStack& files,
                              Diagnostics& diagnostics);

/// Finds `name` in the highest-priority folder called `folder`, on disk or in a ZIP, even if
/// another file of that name hides it. Null when there is none.
[[nodiscard]] const Source::Entry* fileIn(std::string_view folder, std::string_view name,
                                          const FileStack& files);
/// Warns of files that have the name of `used` but other content, in the same ZIP, the same folder
/// or the parent folder.
void warnOfHiddenFiles(const Source::Entry& used, const FileStack& files, Diagnostics& diagnostics);

/// The frames of a picture that the user's copy has in `folder`, or failing that anywhere. Empty
/// when it is absent or damaged. Damage is reported as a warning.
[[nodiscard]] std::vector<AnimationFrame> readPicture(std::string_view folder,
                                                      std::string_view name, const FileStack& files,
                                                      Diagnostics& diagnostics);

} // namespace adjoin::retro::lemmings

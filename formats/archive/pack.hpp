#pragma once

#include "formats/core/diagnostics.hpp"
#include "formats/core/file.hpp"
#include "formats/level/dialect.hpp"

namespace adjoin {

/// What packing or unpacking did.
struct ArchiveOutcome {
  std::size_t files = 0;
  Diagnostics leftOut; // a warning for what is left out by design, an error for what is lost
};

/// Packs the files directly in `folder` that `game` reads, in order of name, as a LAB or a GOB.
/// Writes the whole archive, or throws InputError and leaves everything as it was.
[[nodiscard]] ArchiveOutcome packArchive(const std::filesystem::path& folder,
                                         const std::filesystem::path& archive, Game game,
                                         Overwrite overwrite);

/// Writes the files of a LAB, GOB or ZIP into `folder`, making it if need be, and never anywhere
/// else. Each mission of a ZIP ends up in one folder, with the files of its archives. An entry that
/// is damaged, or has a bad or repeated name, costs only itself. Throws InputError before writing
/// anything when the archive cannot be opened, or a file is in the way.
[[nodiscard]] ArchiveOutcome unpackArchive(const std::filesystem::path& archive,
                                           const std::filesystem::path& folder,
                                           Overwrite overwrite);

/// Whether `name` can only mean a file directly in a folder, on Windows and Linux alike.
[[nodiscard]] bool isPlainFileName(std::string_view name);

} // namespace adjoin

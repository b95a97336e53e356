#pragma once

#include "formats/core/diagnostics.hpp"
#include "formats/core/file.hpp"

namespace adjoin {

/// What packing or unpacking did.
struct ArchiveOutcome {
  std::size_t files = 0;
  Diagnostics leftOut; // a warning for what is left out by design, an error for what is lost
};

// Both take the files directly in `folder`, in order of name, less hidden ones and the archive
// itself. They write the whole archive, or throw InputError and leave everything as it was.
[[nodiscard]] ArchiveOutcome packLab(const std::filesystem::path& folder,
                                     const std::filesystem::path& archive, Overwrite overwrite);
[[nodiscard]] ArchiveOutcome packGob(const std::filesystem::path& folder,
                                     const std::filesystem::path& archive, Overwrite overwrite);

/// Writes the files of a LAB or GOB into `folder`, making it if need be, and never anywhere else.
/// An entry that is damaged, or whose name is a path, costs only itself. Throws InputError before
/// writing anything when the archive cannot be opened, or a file is in the way.
[[nodiscard]] ArchiveOutcome unpackArchive(const std::filesystem::path& archive,
                                           const std::filesystem::path& folder,
                                           Overwrite overwrite);

/// Whether `name` can only mean a file directly in a folder, on DOS and Unix alike.
[[nodiscard]] bool isPlainFileName(std::string_view name);

} // namespace adjoin

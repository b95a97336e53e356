#pragma once

#include "session/reload/content.hpp"

namespace adjoin {

/// A file that cannot be edited until its archive has been unpacked.
struct ArchivedFile {
  std::filesystem::path archive; // on disk
  std::string name;
};

/// `file` is a name as findings give it. Nothing when no archive on disk holds it.
[[nodiscard]] std::optional<ArchivedFile> archivedFileAt(const std::string& file);
/// A folder that does not exist yet, beside the archive. For a game's own archive it is in `home`.
[[nodiscard]] std::filesystem::path suggestFolderFor(const ArchivedFile& file,
                                                     const std::filesystem::path& home);

struct UnpackedContent {
  OpenOptions options; // which open the same level from the loose files
  std::filesystem::path file;
  Diagnostics leftOut;
};

/// Replaces no file, and leaves the archive as it is. Throws InputError.
[[nodiscard]] UnpackedContent unpackToEdit(const Content& content, const ArchivedFile& file,
                                           const std::filesystem::path& folder);

} // namespace adjoin

#pragma once

#include "formats/archive/source_cache.hpp"
#include "formats/level/dialect.hpp"

#include <memory>
#include <optional>

namespace adjoin {

/// One source, and which levels may see it.
struct Mount {
  std::shared_ptr<const Source> source;
  /// A map that merely lies in a folder is seen by its own levels alone, because maps reuse one
  /// another's names. This is that map's path, and empty for a source that every level sees.
  std::string owner;
};

/// Whether what `owner` owns is seen by a level whose own owner is `levelOwner`. A ZIP's files are
/// seen by each of the maps inside it.
[[nodiscard]] inline bool reaches(const std::string& owner, const std::string& levelOwner) {
  return owner.empty() || owner == levelOwner || levelOwner.starts_with(owner + "/");
}

/// What one path on the command line brings.
struct MountedPath {
  std::vector<Mount> mounts; // lowest priority first
  std::string namedFile;     // when the path is a loose file
};

/// Opens a folder, an archive or a loose file. Throws InputError.
[[nodiscard]] MountedPath mountPath(const std::filesystem::path& path, Diagnostics& diagnostics,
                                    const SourceCache& cache);

/// Whether it has a level of Outlaws or Dark Forces.
[[nodiscard]] bool holdsLevel(const Mount& mount);

/// How many of a game's own archives are in a folder: 0 when it is not an install.
[[nodiscard]] std::size_t countRetailArchives(const std::filesystem::path& folder, Game game);

/// Whether the name is that of a level's geometry, and in which game.
[[nodiscard]] std::optional<Game> gameOfLevelFile(std::string_view name);

} // namespace adjoin

#pragma once

#include "formats/archive/source_cache.hpp"
#include "formats/level/dialect.hpp"

#include <memory>
#include <optional>

namespace adjoin {

/// One source, and which levels may see it.
struct Mount {
  enum class Role : std::uint8_t {
    Content,
    ParentFolder, // of a named archive: supplies missing files; its levels are not listed
    OtherMissions // the art of a ZIP's missions, as a fallback for one another
  };

  std::shared_ptr<const Source> source;
  /// The path of the mission that owns the source, or empty if all the path's levels see it.
  /// Missions in one folder or ZIP reuse file names, so only a mission's own levels see its files.
  std::string owner;
  Role role = Role::Content;
  /// Set for an archive in a ZIP whose bytes were freed to save memory.
  std::optional<Source::Entry> zipped;

  /// The source to read from. Whatever it unzips is freed with it.
  [[nodiscard]] std::shared_ptr<const Source> open() const;
};

/// Whether a level owned by `levelOwner` sees the sources of `owner`. Each mission inside a ZIP
/// sees the ZIP's files.
[[nodiscard]] bool isVisibleTo(std::string_view owner, std::string_view levelOwner);

/// The mounts of one path on the command line.
struct MountedPath {
  std::vector<Mount> mounts;     // lowest priority first
  std::string namedFile;         // when the path is a loose file
  bool isMissionArchive = false; // an archive that holds a level, and is not one of the game's own
  std::vector<std::filesystem::path> otherZips; // a folder's ZIPs with no 3D level
};

/// Opens a folder, an archive or a loose file. Throws InputError.
[[nodiscard]] MountedPath mountPath(const std::filesystem::path& path, Diagnostics& diagnostics,
                                    const SourceCache& cache);

/// The sources in a ZIP, lowest priority first. `owner` owns the ZIP itself. Throws InputError.
[[nodiscard]] std::vector<Mount> mountZip(const std::filesystem::path& path,
                                          const std::string& owner, Diagnostics& diagnostics,
                                          const SourceCache& cache);

/// Whether the mount brings a level of Outlaws or Dark Forces.
[[nodiscard]] bool holdsLevel(const Mount& mount);

/// Where one of the games' own archives stands in their search order; higher wins. Nothing for any
/// other name.
[[nodiscard]] std::optional<std::int64_t> retailRank(std::string_view path);
/// How many of a game's own archives are in a folder: 0 when it is not an install.
[[nodiscard]] std::size_t countRetailArchives(const std::filesystem::path& folder, Game game);

/// Whether the name is that of a level's geometry, and in which game.
[[nodiscard]] std::optional<Game> gameOfLevelFile(std::string_view name);
/// Whether the name is that of a level's geometry, objects, script or goals.
[[nodiscard]] bool belongsToLevel(std::string_view name);
/// Whether the file is in the Dark Forces demo's binary format, which is also called LVB.
[[nodiscard]] bool isDarkForcesDemoLevel(const File& file);
/// False for a file that cannot be read.
[[nodiscard]] bool isDarkForcesDemoLevel(const Source::Entry& file);

} // namespace adjoin

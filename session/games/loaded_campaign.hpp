#pragma once

#include "formats/archive/source_cache.hpp"
#include "session/games/campaign.hpp"

namespace adjoin::retro {

/// The 2D levels that the user's paths hold.
struct LoadedCampaign {
  const GameType* type = nullptr;
  GameFiles gameFiles;
  std::shared_ptr<const Campaign> contents;

  [[nodiscard]] const IndexedVector<LevelIndex, Listing>& levels() const {
    return contents->levels;
  }
  /// The level with this name, number from 1, code, file's name or title, or none.
  [[nodiscard]] LevelIndex find(std::string_view selector) const;
  /// The level that `selector` or else a named file selects, or none. Throws InputError when there
  /// is no such level.
  [[nodiscard]] LevelIndex selected(std::string_view selector) const;
  /// The level that `old` was before the files changed. Throws InputError when it is gone.
  [[nodiscard]] LevelIndex counterpart(const Listing& old) const;
};

/// The registered games in a sentence, such as "A, B or C".
[[nodiscard]] std::string gameTitles(std::string_view conjunction);

using Paths = std::span<const std::filesystem::path>;

/// Whether the path is neither a folder nor a ZIP. Throws InputError.
[[nodiscard]] bool isLooseFile(const std::filesystem::path& path);
/// Whether the path is a level of the game, or a folder or ZIP that holds one. Throws InputError.
[[nodiscard]] bool holdsLevelOf(const GameType& type, const std::filesystem::path& path,
                                const SourceCache& cache);
/// The game that a path opens as, or null. A level directly in a folder counts before one in a
/// subfolder. Throws InputError.
[[nodiscard]] const GameType* gameTypeOf(const std::filesystem::path& path,
                                         const SourceCache& cache);
/// Throws InputError.
[[nodiscard]] std::shared_ptr<const LoadedCampaign>
loadCampaign(const GameType& type, GameFiles gameFiles, Diagnostics& diagnostics);
/// Throws InputError.
[[nodiscard]] GameFiles gameFilesOf(const GameType& type, Paths paths,
                                    const SourceCache& cache = {});

} // namespace adjoin::retro

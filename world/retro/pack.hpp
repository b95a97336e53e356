#pragma once

#include "formats/archive/source_cache.hpp"
#include "world/retro/campaign.hpp"

namespace adjoin::retro {

/// The 2D levels that the user's paths hold.
struct Pack {
  const Kind* kind = nullptr;
  Shelf shelf;
  std::shared_ptr<const Campaign> campaign;

  /// The level that `wanted` (a name, a number from 1, a code, a file's name or a title) or else a
  /// named file selects, or none. Throws InputError when there is no such level.
  [[nodiscard]] LevelIndex selected(std::string_view wanted) const;
  /// The same, falling back on the campaign's first.
  [[nodiscard]] LevelIndex choose(std::string_view wanted) const;
  /// The level that `old` was before the files changed. Throws InputError when it is gone.
  [[nodiscard]] LevelIndex counterpart(const Listing& old) const;
  /// The one selected, or else all.
  [[nodiscard]] std::vector<LevelIndex> selectedOrAll(std::string_view wanted) const;
};

using Paths = std::span<const std::filesystem::path>;

/// The game of the last path that holds a level. Null when that is not a 2D level, or there is
/// none.
[[nodiscard]] const Kind* kindIn(Paths paths, const SourceCache& cache = {});
/// Null when `kindIn` is. Throws InputError.
[[nodiscard]] std::shared_ptr<const Pack> openPack(Paths paths, Diagnostics& diagnostics,
                                                   const SourceCache& cache = {});
/// Throws InputError.
[[nodiscard]] Shelf shelfOf(const Kind& kind, Paths paths, const SourceCache& cache = {});

} // namespace adjoin::retro

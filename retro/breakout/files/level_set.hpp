#pragma once

#include "retro/breakout/files/map_file.hpp"
#include "session/games/game_files.hpp"

namespace adjoin::retro::breakout {

/// A level and its source. A damaged level is kept too, so that it can be listed.
struct ParsedLevel {
  std::string file;
  std::string name;          // a MAP record's, or a RON file's stem
  std::string messagePrefix; // starts each diagnostic, when the file holds several levels
  std::optional<Level> level;
  /// When `level` is empty, the last diagnostic says why.
  std::vector<Diagnostic> findings;
  Grid<Position> positions;
  bool hasPresentation = false;

  [[nodiscard]] bool isInMap() const { return !messagePrefix.empty(); }
  /// Adds `findings` to `diagnostics`. Throws InputError when the level is damaged.
  const Level& use(Diagnostics& diagnostics) const;
};

/// Levels that follow one another: a MAP's, or those of all the RON files.
using LevelSet = std::vector<ParsedLevel>;

[[nodiscard]] bool isLevelFile(const Source::Entry& file, bool isNamed);

[[nodiscard]] LevelSet loadMap(const MapFile& map);
/// Whether the file holds a whole campaign: a MAP, or a MAP written as one RON file.
[[nodiscard]] bool isMap(const FileStack& files, const std::string& name);
/// Loads a file for which `isMap` holds. Throws InputError.
[[nodiscard]] LevelSet loadEitherMap(File file, Diagnostics& diagnostics);
/// The names of the files for which `isMap` holds.
[[nodiscard]] std::vector<std::string> mapFiles(const GameFiles& gameFiles);
/// The names of the RON files of one level each.
[[nodiscard]] std::vector<std::string> ronLevelFiles(const GameFiles& gameFiles);
/// In the order of their numbers. Throws InputError when there are too many.
[[nodiscard]] LevelSet loadRonFiles(const FileStack& files, const std::vector<std::string>& names);

} // namespace adjoin::retro::breakout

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

  /// Adds `findings` to `diagnostics`. Throws InputError when the level is damaged.
  const Level& use(Diagnostics& diagnostics) const;
};

/// Levels that follow one another: a MAP's, or those of all the RON files.
using LevelSet = std::vector<ParsedLevel>;

[[nodiscard]] bool isLevelFile(const Source::Entry& file, bool isNamed);

[[nodiscard]] LevelSet loadMap(const MapFile& map);
/// The names of the level files with this extension.
[[nodiscard]] std::vector<std::string> levelFiles(const GameFiles& gameFiles,
                                                  std::string_view extension);
/// In the order of their numbers. Throws InputError when there are too many.
[[nodiscard]] LevelSet loadRonFiles(const FileStack& files, const std::vector<std::string>& names);

} // namespace adjoin::retro::breakout

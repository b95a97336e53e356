#pragma once

#include "retro/breakout/files/level.hpp"
#include "session/games/game_files.hpp"

namespace adjoin::breakout {

class MapFile;

/// A level, and where it came from. One that is damaged is kept too, so that it can be listed.
struct ParsedLevel {
  std::string file;
  std::string name;          // a MAP record's, or a RON file's stem
  std::string messagePrefix; // how a finding about it starts, where the file holds others
  std::optional<Level> level;
  /// When there is no level, the last of these says why.
  std::vector<Diagnostic> findings;
  Grid<Position> positions;
  bool hasPresentation = false;

  /// Passes its findings on. Throws InputError when it is damaged.
  const Level& use(Diagnostics& diagnostics) const;
};

/// Levels that follow one another: a MAP's, or those of all the RON files.
using LevelSet = std::vector<ParsedLevel>;

[[nodiscard]] bool isLevelFile(const Source::Entry& file, bool isNamed);

/// Throws InputError.
[[nodiscard]] LevelSet loadMap(File file, Diagnostics& diagnostics);
[[nodiscard]] LevelSet loadMap(const MapFile& map);
/// The shelf's files with this extension that are levels.
[[nodiscard]] std::vector<std::string> levelFiles(const retro::GameFiles& gameFiles,
                                                  std::string_view extension);
/// In the order of their numbers. Throws InputError when there are too many.
[[nodiscard]] LevelSet loadRonFiles(const FileStack& files, const std::vector<std::string>& names);

} // namespace adjoin::breakout

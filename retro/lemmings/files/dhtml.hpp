#pragma once

#include "formats/archive/file_stack.hpp"
#include "retro/lemmings/files/level.hpp"

namespace adjoin::retro::lemmings {

inline constexpr int dhtmlRows = 160;
inline constexpr int pixelsPerCell = 2;

/// What a level file's name says: `fun_level3_CODE.js`.
struct LevelName {
  std::string rating; // lower case
  int number = 0;
  std::string code;
};

[[nodiscard]] std::optional<LevelName> parseLevelName(std::string_view fileName);

/// A level file, which holds everything but the terrain.
struct LevelFile {
  Settings settings;
  std::string nextCode;
  std::optional<Theme> theme;
  std::string codebase; // the included file's name, without folders
  Origin include;
  Origin needed;
  std::string music;
};

// These throw InputError.
[[nodiscard]] LevelFile readLevelFile(const File& file, Diagnostics& diagnostics);
/// A level with the terrain of a codebase, and default settings.
[[nodiscard]] Level readCodebase(const File& file, Diagnostics& diagnostics);
/// The codebase is looked up by its bare name in `files`, and nowhere else.
[[nodiscard]] Level readDhtmlLevel(const File& file, const FileStack& files,
                                   Diagnostics& diagnostics);

/// Copies a level file's settings into `level`.
void applyLevelFile(const LevelFile& file, Level& level);

[[nodiscard]] std::string writeLevelFile(const Level& level, std::string_view codebase);
/// A level file's text with another codebase at `include`, and every other byte as it was.
[[nodiscard]] std::string withCodebase(const File& file, Position include,
                                       std::string_view codebase);
/// The grid must have `dhtmlRows` rows. `fieldFile` is used when the level has no field picture.
[[nodiscard]] std::string writeCodebase(const Level& level, std::string_view fieldFile);

/// Decodes a codebase's run-length `level` string, which starts at `origin`. Throws InputError.
[[nodiscard]] Grid decodeGrid(std::string_view text, Point size, const Origin& origin);
[[nodiscard]] std::string encodeGrid(const Grid& grid);

} // namespace adjoin::retro::lemmings

#pragma once

#include "formats/core/file.hpp"
#include "formats/level/placed_object.hpp"
#include "formats/text/record.hpp"

#include <cmath>
#include <optional>

namespace adjoin {

/// Builds a Level for the LVT and LEV readers: gathers sectors, checks the counts that the file
/// declares, and repairs invalid indices.
class LevelBuilder {
public:
  enum class List : std::uint8_t { Textures, Sectors, Vertices, Walls };

  LevelBuilder(const LevelDialect& dialect, const File& file, const FileReport& report);

  void header() { hasHeader_ = true; }
  void declare(List list, const Record& record);
  void addPalette(std::string name);
  void addTexture(std::string_view name);
  void addSector(const Record& record);
  void addVertex(const Record& record);
  Wall& addWall(const Record& record);

  Level& level() { return level_; }
  /// The sector being read. Throws InputError when `record` comes before any.
  Sector& sector(const Record& record);
  SectorInfo& info(const Record& record);

  /// Throws InputError when there is no level to show. `header` is the word a file starts with.
  [[nodiscard]] Level finish(std::string_view header) &&;

private:
  struct Declared {
    std::int32_t count = 0;
    Position at;
  };

  void checkCount(List list, std::size_t found);
  void closeSector();

  Level level_;
  const FileReport& report_;
  bool hasHeader_ = false;
  std::array<std::optional<Declared>, 4> declared_;
};

/// Throws InputError when there are too many.
void addObject(std::vector<PlacedObject>& objects, PlacedObject object, const FileReport& report);

/// Makes every index valid or "none", reporting each change, and gives the two sides of an adjoin
/// the flags that the game shares between them at load.
void repairLevel(Level& level, const FileReport& report);

/// A texture index and its two offsets, from value `first` on.
[[nodiscard]] inline TextureMapping readMapping(const Record& record, std::size_t first) {
  // A huge offset overflows Dark Forces' fixed point to 0. That Outlaws does the same is a guess.
  const auto offset = [&](std::size_t i) {
    return std::abs(record.number(i)) <= limits::magnitude ? record.number(i) : 0;
  };
  return {.texture = TextureIndex{record.integer(first)},
          .offset = {offset(first + 1), offset(first + 2)}};
}

[[nodiscard]] inline WallRef readWallRef(const Record& record, std::size_t first) {
  return {SectorIndex{record.integer(first)}, WallIndex{record.integer(first + 1)}};
}

/// Editors write a negative light as an unsigned 16-bit number.
[[nodiscard]] inline float readWallLight(const Record& record, std::size_t index) {
  return static_cast<std::int16_t>(record.integer(index, 0));
}

} // namespace adjoin

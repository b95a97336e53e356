#pragma once

#include "formats/dark_forces/gol.hpp"
#include "script/inf/dialect.hpp"
#include "world/geometry/surface.hpp"
#include "world/loading/level_files.hpp"
#include "world/loading/level_objects.hpp"
#include "world/player/physics.hpp"

namespace adjoin {

using AnimationIndex = Index<struct AnimationTag>;

/// Everything loaded for a level but its script. It never changes.
struct LevelAssets {
  LevelAssets(LevelFiles levelFiles, Level geometry, ObjectOptions options,
              Diagnostics& diagnostics);
  LevelAssets(const LevelAssets&) = delete;
  LevelAssets& operator=(const LevelAssets&) = delete;

  LevelFiles files;
  Level level;
  AddressBook addresses;
  std::set<std::string> wanted; // the art that it asks for, whether or not that is there
  TextureSet textures;
  LevelColours colours;
  LevelObjects objects;
  PlayerPhysics physics;
  std::vector<GolEntry> objectives;
  /// The surfaces that show an ATX, last first, which is the order they run in.
  IndexedVector<AnimationIndex, Surface> animated;
};

/// What a world runs on. A changed script makes a new stage on the same scenery.
struct LoadedLevel {
  std::shared_ptr<const LevelAssets> levelAssets;
  InfProgram program;
  MessageTexts texts;
  /// Round the sectors that each elevator drives, wherever it takes them.
  IndexedVector<ElevatorIndex, Bounds> elevatorBounds;

  [[nodiscard]] const InfDialect& dialect() const {
    return infDialectOf(levelAssets->level.dialect->game);
  }
  /// What appears on screen for a text's number, even without the file that holds it.
  [[nodiscard]] std::string textOf(TextId id) const;
};

/// The text that Dark Forces shows for a missing key.
[[nodiscard]] constexpr TextId keyText(ItemId key) { return TextId{5 - static_cast<int>(key)}; }

/// Throws InputError when the level cannot be shown. Anything less is reported.
[[nodiscard]] std::shared_ptr<const LevelAssets>
loadAssets(const LevelFiles& files, ObjectOptions options, Diagnostics& diagnostics);
[[nodiscard]] std::shared_ptr<const LoadedLevel>
loadLevel(std::shared_ptr<const LevelAssets> levelAssets, Diagnostics& diagnostics);
/// `loadAssets` and then `loadLevel`.
[[nodiscard]] std::shared_ptr<const LoadedLevel>
loadLevel(const LevelFiles& files, ObjectOptions options, Diagnostics& diagnostics);

} // namespace adjoin

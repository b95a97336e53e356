#pragma once

#include "formats/dark_forces/gol.hpp"
#include "script/inf/dialect.hpp"
#include "world/geometry/surface.hpp"
#include "world/loading/force_engine_mod.hpp"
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
  ForceEngineMod mod;
  std::set<std::string> artNames; // names of the art files used, found or not
  TextureSet textures;
  LevelColours colours;
  std::vector<PlacedObject> placedObjects; // as the file has them, for every difficulty
  LevelObjects objects;
  PlayerPhysics physics;
  std::vector<GolEntry> objectives;
  std::vector<std::string> skippedGoals; // a sentence for each line of the GOL that is left out
  /// The surfaces that show an ATX, last first, which is the order they run in.
  IndexedVector<AnimationIndex, Surface> animated;
};

/// The constant data of a world. Reloading the script makes a new LoadedLevel with the same assets.
struct LoadedLevel {
  std::shared_ptr<const LevelAssets> levelAssets;
  InfProgram program;
  MessageTexts texts;
  /// Bounding box of each elevator's sectors over its whole travel.
  IndexedVector<ElevatorIndex, Bounds> elevatorBounds;

  [[nodiscard]] const InfDialect& dialect() const {
    return infDialectOf(levelAssets->level.dialect->game);
  }
  /// The text to show for `id`, with a fallback when the message file lacks it.
  [[nodiscard]] std::string textOf(TextId id) const;
};

/// The text that Dark Forces shows for a missing key.
[[nodiscard]] constexpr TextId keyText(ItemId key) { return TextId{5 - static_cast<int>(key)}; }

/// Throws InputError when the level cannot be shown. Lesser problems go to `diagnostics`.
[[nodiscard]] std::shared_ptr<const LevelAssets>
loadAssets(const LevelFiles& files, ObjectOptions options, Diagnostics& diagnostics);
[[nodiscard]] std::shared_ptr<const LoadedLevel>
loadLevel(std::shared_ptr<const LevelAssets> levelAssets, Diagnostics& diagnostics);
/// `loadAssets` and then `loadLevel`.
[[nodiscard]] std::shared_ptr<const LoadedLevel>
loadLevel(const LevelFiles& files, ObjectOptions options, Diagnostics& diagnostics);

} // namespace adjoin

#pragma once

#include "formats/dark_forces/gol.hpp"
#include "script/inf/dialect.hpp"
#include "world/geometry/surface.hpp"
#include "world/player/physics.hpp"
#include "world/stage/cast.hpp"
#include "world/stage/level_files.hpp"

namespace adjoin {

using AnimationIndex = Index<struct AnimationTag>;

/// Everything loaded for a level but its script. It never changes.
struct Scenery {
  Scenery(LevelFiles levelFiles, Level geometry, CastOptions options, Diagnostics& diagnostics);
  Scenery(const Scenery&) = delete;
  Scenery& operator=(const Scenery&) = delete;

  LevelFiles files;
  Level level;
  AddressBook addresses;
  std::set<std::string> wanted; // the art that it asks for, whether or not that is there
  TextureSet textures;
  LevelColours colours;
  Cast cast;
  PlayerPhysics physics;
  std::vector<GolEntry> objectives;
  /// The surfaces that show an ATX, last first, which is the order they run in.
  IndexedVector<AnimationIndex, Surface> animated;
};

/// What a world runs on. A changed script makes a new stage on the same scenery.
struct Stage {
  std::shared_ptr<const Scenery> scenery;
  InfProgram program;
  MessageTexts texts;
  /// Round the sectors that each elevator drives, wherever it takes them.
  IndexedVector<ElevatorIndex, Bounds> territories;

  [[nodiscard]] const InfDialect& dialect() const {
    return infDialectOf(scenery->level.dialect->game);
  }
  /// What appears on screen for a text's number, even without the file that holds it.
  [[nodiscard]] std::string textOf(TextId id) const;
};

/// The text that Dark Forces shows for a missing key.
[[nodiscard]] constexpr TextId keyText(ItemId key) { return TextId{5 - static_cast<int>(key)}; }

/// Throws InputError when the level cannot be shown. Anything less is reported.
[[nodiscard]] std::shared_ptr<const Scenery>
loadScenery(const LevelFiles& files, CastOptions options, Diagnostics& diagnostics);
[[nodiscard]] std::shared_ptr<const Stage> loadStage(std::shared_ptr<const Scenery> scenery,
                                                     Diagnostics& diagnostics);
/// `loadScenery` and then `loadStage`.
[[nodiscard]] std::shared_ptr<const Stage> loadStage(const LevelFiles& files, CastOptions options,
                                                     Diagnostics& diagnostics);

} // namespace adjoin

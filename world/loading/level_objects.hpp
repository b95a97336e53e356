#pragma once

#include "formats/level/placed_object.hpp"
#include "script/commands/pose.hpp"
#include "script/message.hpp"
#include "world/loading/object_art.hpp"

namespace adjoin {

struct ObjectDef;
using ObjectIndex = Index<ObjectDef>;

/// An object that exists on the chosen difficulty, placed in its sector.
struct ObjectDef {
  PlacedObject placed;
  SectorIndex sector;
  double radius = 0; // 0 is not solid
  double height = 0;
  std::optional<ItemId> pickup; // what the player gets by touching it
  bool crushable = false;       // does not block a closing floor or ceiling: a corpse or pickup
  bool followsFloor = true;     // rises and sinks with its sector's floor

  std::string art; // the file that it is drawn from
  ObjectArt objectArt;
  SpriteActionIndex action{0};
  bool animates = false;
  std::vector<glm::dmat4> path; // from VUE files
  std::string ambientSound;

  [[nodiscard]] double pathFrameRate() const {
    return placed.pathFrameRate.value_or(Vue::framesPerSecond);
  }
};

/// A level's objects, and where the player starts.
struct LevelObjects {
  IndexedVector<ObjectIndex, ObjectDef> defs;
  ObjectIndex player; // "none" when objects are left out
  Pose start;         // of the eye
};

struct ObjectOptions {
  bool withObjects = true;
  Difficulty difficulty = Difficulty::Medium;
};

/// The sector that the game puts each object in, or "none" for one that it drops.
[[nodiscard]] std::vector<SectorIndex> sectorsOf(const Level& level,
                                                 const std::vector<PlacedObject>& objects);

[[nodiscard]] LevelObjects levelObjectsOf(const Level& level,
                                          const std::vector<PlacedObject>& objects,
                                          ObjectOptions options, ObjectArtLoader& artLoader);

} // namespace adjoin

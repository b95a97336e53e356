#pragma once

#include "formats/level/placed_object.hpp"
#include "script/commands/pose.hpp"
#include "world/loading/force_engine_mod.hpp"
#include "world/loading/object_art.hpp"
#include "world/loading/object_roles.hpp"

namespace adjoin {

struct ObjectDef;
using ObjectIndex = Index<ObjectDef>;

struct ObjectSize {
  double radius = 0;
  double height = 0;
};
// Without its art, an object's size is a guess.
inline constexpr ObjectSize unknownEnemySize{2, 6};
inline constexpr ObjectSize unknownObjectSize{0, 1};

/// An object that exists on the chosen difficulty, or that one of those can drop or generate.
struct ObjectDef {
  PlacedObject placed;
  SectorIndex sector;
  Index<PlacedObject> inFile; // its own place in the object file, or its first owner's
  double radius = 0;          // for shots. With 0 nothing hits it.
  double height = 0;
  bool solid = false; // it stops the player too. Living things do not, as they cannot step aside.
  bool crushable = false;   // does not block a closing floor or ceiling
  bool followsFloor = true; // rises and sinks with its sector's floor

  ObjectRole role;
  bool isHiddenBoss = false;
  std::vector<ObjectIndex> offspring; // what it drops, or room for what it generates
  ObjectIndex owner;                  // the object whose offspring it is
  std::size_t offspringNumber = 0;    // from 1, among all that share `inFile`

  std::string art; // the file that it is drawn from
  ObjectArt objectArt;
  SpriteActionIndex action{0};
  bool animates = false;
  std::vector<glm::dmat4> path; // from VUE files
  std::string ambientSound;

  /// Null unless it has that role.
  template <typename Role> [[nodiscard]] const Role* as() const { return std::get_if<Role>(&role); }
  [[nodiscard]] bool startsInLevel() const { return !owner && !isHiddenBoss; }
  /// `#12`, or `#12.3` for the third thing that #12 can drop or generate.
  [[nodiscard]] std::string number() const;
  /// Null for any other art.
  [[nodiscard]] const Sprite* sprite() const;
  [[nodiscard]] bool hasAction(SpriteActionIndex wanted) const;
  /// How long the action takes to play once: at most ten seconds, and none if it is missing.
  [[nodiscard]] GameTime lengthOf(SpriteActionIndex wanted) const;
  /// The size of a sprite's first frame, or `otherwise` for any other art.
  [[nodiscard]] ObjectSize drawnSize(ObjectSize otherwise) const;
  [[nodiscard]] double pathFrameRate() const {
    return placed.pathFrameRate.value_or(Vue::framesPerSecond);
  }
};

/// A level's objects, and where the player starts.
struct LevelObjects {
  IndexedVector<ObjectIndex, ObjectDef> defs;
  ObjectIndex player; // "none" when objects are left out
  Pose start;         // of the eye

  std::vector<ObjectIndex> mines;
  std::vector<ObjectIndex> bossPlaces; // the hidden boss appears at one of them
  std::int32_t enemyCount = 0;         // that the level starts with
  std::map<Id, ObjectIndex> generatorsById;
  std::map<ItemId, int> carryLimits;       // 1 where there is none
  std::map<ItemId, std::string> itemNames; // Outlaws: of the first pickup that gives each
};

struct ObjectOptions {
  bool withObjects = true;
  Difficulty difficulty = Difficulty::Medium;
  Multiplayer multiplayer = Multiplayer::None; // Dark Forces has none, and ignores this

  bool operator==(const ObjectOptions&) const = default;
};

/// The sector that the game puts each object in, or "none" for one that it drops.
[[nodiscard]] std::vector<SectorIndex> sectorsOf(const Level& level,
                                                 const std::vector<PlacedObject>& objects);

[[nodiscard]] LevelObjects levelObjectsOf(const Level& level,
                                          const std::vector<PlacedObject>& objects,
                                          ObjectOptions options, const ForceEngineMod& mod,
                                          ObjectArtLoader& artLoader);

} // namespace adjoin

#pragma once

#include "formats/image/sprite.hpp"
#include "formats/level/placed_object.hpp"
#include "script/message.hpp"
#include "script/time.hpp"

#include <variant>

/// The ways in which an object takes part in a level.
namespace adjoin {

/// Something that the player takes by touching it.
struct Pickup {
  struct Gift {
    ItemId item{};
    int count = 1;
  };

  std::vector<Gift> gifts; // only those that a script can ask for
  std::string sound;
};

/// What a death does to the level.
enum class DeathTrigger : std::uint8_t { None, BossSector, MohcSector, EndOfLevel };

/// Something that one hit kills or destroys.
struct Mortal {
  enum class Kind : std::uint8_t { Enemy, Bystander, Barrel, Mine, Scenery };

  Kind kind = Kind::Enemy;
  SpriteActionIndex dying;
  SpriteActionIndex corpse; // the same as `dying` where its last frame stays
  GameTime dyingTime{};
  GameTime fuse{};       // from the hit to the explosion
  double blastRange = 0; // 0 does not explode
  DeathTrigger trigger = DeathTrigger::None;
  std::string sound;

  [[nodiscard]] bool isLiving() const { return kind == Kind::Enemy || kind == Kind::Bystander; }
};

/// An Outlaws object that steps to its next choreography when nudged.
struct Prop {
  bool takesShots = false;
};

struct Generator {
  enum class Kind : std::uint8_t { Item, Enemy, PointSound, AmbientSound, IndoorSound };

  Kind kind = Kind::Enemy;
  GeneratorRules rules;
  std::string sound; // empty for one that makes objects
  float gain = 1;
};

using ObjectRole = std::variant<std::monostate, Pickup, Mortal, Prop, Generator>;

} // namespace adjoin

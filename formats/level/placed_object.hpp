#pragma once

#include "formats/core/diagnostics.hpp"
#include "formats/level/level.hpp"

#include <optional>

namespace adjoin {

enum class Difficulty : std::uint8_t { Easy, Medium, Hard };

/// A stretch of a VUE file for an object to follow.
struct VueReference {
  std::string file;
  std::string id;
};

/// One entry of an O, OBT or OBB file.
struct PlacedObject {
  enum class Kind : std::uint8_t {
    Player,
    OtherStart, // a respawn point or a multiplayer start
    Unseen,     // a spirit or a spawner
    Sprite,
    Model,
    Sound,
  };

  Kind kind = Kind::Unseen;
  std::string name;       // upper case: the art or sound file, or in Outlaws an item's name
  glm::dvec3 position{0}; // of the feet, Y up
  glm::dvec3 angles{0};   // pitch, yaw and roll in degrees
  std::array<bool, 3> onDifficulty{true, true, true};
  std::uint32_t line = 0;

  // Outlaws.
  Id id{};
  std::optional<Id> sector;

  // Dark Forces.
  std::vector<std::string> logics; // upper case, each with its arguments: "ITEM RED"
  std::optional<double> radius;
  std::optional<double> height;
  glm::dvec3 spin{0}; // degrees a second, as `angles`
  std::vector<VueReference> paths;
  std::optional<double> pathFrameRate;
  bool pathPauses = false; // waits for WAKEUP before each run

  [[nodiscard]] bool existsOn(Difficulty difficulty) const {
    return onDifficulty.at(static_cast<std::size_t>(difficulty));
  }
};

} // namespace adjoin

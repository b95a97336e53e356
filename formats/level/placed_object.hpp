#pragma once

#include "formats/core/diagnostics.hpp"
#include "formats/level/level.hpp"

#include <chrono>
#include <optional>

namespace adjoin {

enum class Difficulty : std::uint8_t { Easy, Medium, Hard };
/// Outlaws' multiplayer games. Each has its own objects, whatever the difficulty.
enum class Multiplayer : std::uint8_t { None, Deathmatch, Flag, Tag, Chicken, Document, Team };

/// When and how often a generator makes something.
struct GeneratorRules {
  using Seconds = std::chrono::duration<double>;

  Seconds delay{0};
  Seconds interval{20};
  Seconds variation{0};    // the most by which an interval is longer or shorter
  double minDistance = 60; // of the player
  double maxDistance = 200;
  std::int32_t maxAlive = 4;
  std::optional<std::int32_t> maxMade;
  bool needsCover = true; // it makes nothing in the player's sight
  bool enabled = true;
};

/// Reports a `maxAlive`, written as `keyword`, that allows nothing or more than Adjoin keeps.
void checkGeneratorLimit(std::string_view keyword, const GeneratorRules& rules, Position at,
                         const FileReport& report);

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
  Bits<Multiplayer> multiplayerGames; // bit 0 is deathmatch
  bool followsFloor = false;

  // Dark Forces.
  std::vector<std::string> logics; // upper case, each with its arguments: "ITEM RED"
  std::optional<double> radius;
  std::optional<double> height;
  glm::dvec3 spin{0}; // degrees a second, as `angles`
  std::vector<VueReference> paths;
  std::optional<double> pathFrameRate;
  bool pathPauses = false; // waits for WAKEUP before each run
  bool isBoss = false;
  std::optional<GeneratorRules> generator; // the defaults of GeneratorRules are Dark Forces'

  [[nodiscard]] bool existsOn(Difficulty difficulty) const {
    return onDifficulty.at(static_cast<std::size_t>(difficulty));
  }
  [[nodiscard]] bool existsIn(Multiplayer game) const {
    return multiplayerGames.has({1U << static_cast<unsigned>(game) >> 1});
  }
};

} // namespace adjoin

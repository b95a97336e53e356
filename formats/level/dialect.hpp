#pragma once

#include "formats/core/strong_types.hpp"

#include <array>
#include <optional>
#include <string>

namespace adjoin {

enum class Game : std::uint8_t { Outlaws, DarkForces };

using SectorBits = Bits<struct SectorBitsTag>;
using WallBits = Bits<struct WallBitsTag>;

/// Which bit of a sector's first flag word has each meaning. Empty where a game has no such flag.
struct SectorFlags {
  SectorBits sky, pit;
  SectorBits skyAdjoin, pitAdjoin; // neighbours draw no TOP, or no BOT, towards this sector
  SectorBits noWalls;
  SectorBits door, doorReversed, explodes, crushes;
  SectorBits ice, snow, underWater, currentOnFloorOnly;
  SectorBits ripples, floorUnshaded;
  SectorBits slopedFloor, slopedCeiling, noSliding;
  SectorBits deadly, deadlyFloor, secret;
  SectorBits railChain, railLine;
  SectorBits enemiesBarred, enemiesOperate;
};

/// The same for a wall's first word.
struct WallFlags {
  WallBits midOverOpening, tinted, flipped, signUnshaded;
  WallBits anchored, signAnchored;
  WallBits morphs, lightChanges;
  std::array<WallBits, 4> scrolls; // in the order of WallPart
  WallBits breakable, notRail;
  WallBits revealedByExplosion;
};

/// What gets past a wall. The two games keep these in different words.
struct PassageFlags {
  std::size_t word = 0;
  WallBits blocksWalking, ignoresStep, blocksShots, passesShots;
};

/// How one game's level files differ from the other's.
struct LevelDialect {
  Game game;
  std::string_view kind; // as `adjoin info` prints it
  std::string_view title;
  double ySign; // turns a height in the file into one that points up, and back
  SectorFlags sector;
  WallFlags wall;
  PassageFlags passage;
  std::array<WallBits, 3> mirroredBits; // of each word: changed on both sides of an adjoin at once
  bool flatsAre64x64;                   // other sizes are scrambled, as the game shows them
  std::optional<double> skyAcrossView;  // columns to a turn within one view, in place of PARALLAX
  double modelLightStrength;            // of each of the three lights on a 3DO
  bool scalesTrianglesByWidth;          // on a 3DO's triangles, V counts in widths of the texture
  bool hasLampFalloff;                  // the colour map says how a lamp fades with distance
  bool hasIds;                          // sectors, walls and objects have an `Id`
  bool soundsStayOnLayer;               // an object is heard only from sectors of its layer
  std::string_view lampLitLevel;        // the game lights the level of this name from the eye
};

inline constexpr LevelDialect outlawsLevel{
    .game = Game::Outlaws,
    .kind = "outlaws",
    .title = "Outlaws",
    .ySign = 1,
    .sector = {.sky = {1U << 0},
               .pit = {1U << 1},
               .skyAdjoin = {1U << 2},
               .pitAdjoin = {1U << 3},
               .noWalls = {1U << 4},
               .door = {1U << 8},
               .doorReversed = {1U << 9},
               .underWater = {1U << 7},
               .currentOnFloorOnly = {1U << 6},
               .ripples = {1U << 11},
               .floorUnshaded = {1U << 26},
               .slopedFloor = {1U << 30},
               .slopedCeiling = {1U << 31},
               .noSliding = {1U << 5},
               .deadly = {1U << 20},
               .deadlyFloor = {1U << 23},
               .secret = {1U << 25},
               .railChain = {1U << 27},
               .railLine = {1U << 28}},
    .wall = {.midOverOpening = {1U << 0},
             .tinted = {1U << 5},
             .flipped = {1U << 2},
             .signUnshaded = {1U << 1},
             .anchored = {1U << 3},
             .signAnchored = {1U << 4},
             .morphs = {1U << 6},
             .scrolls = {{{1U << 8}, {1U << 7}, {1U << 9}, {1U << 10}}},
             .breakable = {1U << 14},
             .notRail = {1U << 16}},
    .passage = {.word = 0,
                .blocksWalking = {1U << 11},
                .ignoresStep = {1U << 12},
                .passesShots = {1U << 15}},
    .mirroredBits = {},
    .flatsAre64x64 = false,
    .modelLightStrength = 2,
    .scalesTrianglesByWidth = true,
    .hasLampFalloff = false,
    .hasIds = true,
    .soundsStayOnLayer = true,
};

inline constexpr LevelDialect darkForcesLevel{
    .game = Game::DarkForces,
    .kind = "dark-forces",
    .title = "Dark Forces",
    .ySign = -1,
    .sector = {.sky = {1},
               .pit = {128},
               .skyAdjoin = {8},
               .pitAdjoin = {256},
               .noWalls = {1024},
               .door = {2},
               .explodes = {64},
               .crushes = {512},
               .ice = {16},
               .snow = {32},
               .secret = {524288},
               .enemiesBarred = {8192},
               .enemiesOperate = {16384}},
    .wall = {.midOverOpening = {1},
             .flipped = {4},
             .signUnshaded = {2},
             .anchored = {16},
             .signAnchored = {4096},
             .morphs = {32},
             .lightChanges = {8},
             .scrolls = {{{128}, {64}, {256}, {512}}},
             .revealedByExplosion = {1024 | 2048}},
    .passage = {.word = 2, .blocksWalking = {2}, .ignoresStep = {1}, .blocksShots = {8}},
    .mirroredBits = {{{1024 | 2048 | 8192 | 16384 | 32768}, {0}, {15}}},
    .flatsAre64x64 = true,
    .skyAcrossView = 1024,
    .modelLightStrength = 1,
    .scalesTrianglesByWidth = false,
    .hasLampFalloff = true,
    .hasIds = false,
    .soundsStayOnLayer = false,
    .lampLitLevel = "GROMAS",
};

[[nodiscard]] constexpr const LevelDialect& levelDialectOf(Game game) {
  return game == Game::Outlaws ? outlawsLevel : darkForcesLevel;
}

/// The set bits of a flag word in words: "sky", "no walls", or "bit 20" for one with no known use.
[[nodiscard]] std::vector<std::string> flagNames(Game game, SectorBits firstWord);
/// `word` counts from 0.
[[nodiscard]] std::vector<std::string> flagNames(Game game, WallBits bits, std::size_t word);

} // namespace adjoin

#include "script/inf/dialect.hpp"

#include "formats/core/text.hpp"
#include "script/inf/elevator_classes.hpp"

namespace adjoin {
namespace {

using namespace elevator_classes;

constexpr InfDialect darkForces{
    .game = Game::DarkForces,
    .classes = darkForcesClasses,
    .tickRate = {14565, 100},
    .waitTicksPerSecond = 145.5,
    .motionTicksPerSecond = 145,
    .actors = {{{0}, kyle, {8}, EntityBits{1} | smartObject}},
    .scriptEntity = {0},
    .switchEvents = everything,
    .switchEntities = kyle,
    .switchSound = "SWITCH3.VOC",
    .soundExtension = "",
    .ownMessages = MessageTraits::Games::DarkForces,
    .queuesMessages = false,
    .findsClassAnywhere = true,
    .anglesAre16Bit = true,
    .entityMaskSetsEventMask = true,
    .messagePerClient = false,
    .completeWaitWins = true,
    .objectsTurnHeightsBack = true,
    .negativeLightSpeedFlickers = false,
    .switchesResumeAtx = false,
    .masterOffHalts = true,
    .fullEventPassesEmptyMask = true,
    .eventTakesStar = false,
    .shortWaitIsNone = true,
    .hasTeleporters = true,
    .wallClassIsTrigger = true,
    .retriesAfterBadClass = true,
    .sectorTriggersSound = false,
    .needsAngle = false,
    .readsCarryFlags = true,
    .flagDoorsSwing = false,
    .setsBitsPerListener = true,
    .sendsLandEvent = true,
    .flatScrollScale = {1, 1},
};

constexpr InfDialect outlaws{
    .game = Game::Outlaws,
    .classes = outlawsClasses,
    .tickRate = {60, 1}, // the game follows its frame rate; a fixed step makes runs repeat
    .waitTicksPerSecond = 60,
    .motionTicksPerSecond = 60,
    .actors = {{{0}, marshal, bullet, EntityBits{256 | 64} | doorOpener}},
    .scriptEntity = EntityBits::all(),
    .switchEvents = nudges,
    .switchEntities = marshal | bullet,
    .switchSound = "",
    .soundExtension = ".WAV",
    .ownMessages = MessageTraits::Games::Outlaws,
    .queuesMessages = true,
    .findsClassAnywhere = false,
    .anglesAre16Bit = false,
    .entityMaskSetsEventMask = false,
    .messagePerClient = true, // a guess: the sources disagree
    .completeWaitWins = false,
    .objectsTurnHeightsBack = false,
    .negativeLightSpeedFlickers = true,
    .switchesResumeAtx = true,
    .masterOffHalts = false,
    .fullEventPassesEmptyMask = false,
    .eventTakesStar = true,
    .shortWaitIsNone = false,
    .hasTeleporters = false,
    .wallClassIsTrigger = false,
    .retriesAfterBadClass = false,
    .sectorTriggersSound = true,
    .needsAngle = true,
    .readsCarryFlags = false, // a guess: nothing is known to read them
    .flagDoorsSwing = true,
    .setsBitsPerListener = false,
    .sendsLandEvent = false,
    .flatScrollScale = {1 / texelsPerUnit, -1 / texelsPerUnit},
};

} // namespace

bool InfDialect::knows(MessageKind kind) const {
  const auto games = traitsOf(kind).games;
  return games == MessageTraits::Games::Both || games == ownMessages;
}

Wait InfDialect::waitOf(double seconds) const {
  // Dark Forces multiplies in single precision, which decides waits such as 2 s either way.
  const auto ticks = static_cast<std::int64_t>(static_cast<float>(waitTicksPerSecond) *
                                               static_cast<float>(seconds));
  // Outlaws counts milliseconds, so a wait shorter than a tick is still a wait.
  const bool isNone = shortWaitIsNone ? ticks == 0 : seconds == 0;
  return {isNone ? Wait::Kind::None : Wait::Kind::Timed, {ticks}};
}

double InfDialect::strideOf(double speed) const {
  constexpr double scale = 4294967296.0;
  // Rounded up, so that a trip of a whole number of ticks does not take one more.
  return std::copysign(std::ceil(std::abs(speed) / motionTicksPerSecond * scale) / scale, speed);
}

double InfDialect::storedAngle(double degrees) const {
  if (!anglesAre16Bit) return toFixedPoint(degrees);
  constexpr float unitsPerDegree = 45.5111F; // the game's constant, a little short
  const auto units = static_cast<std::int64_t>(static_cast<float>(degrees) * unitsPerDegree);
  return static_cast<std::int16_t>(units) * 360 / angleUnitsPerTurn;
}

std::string InfDialect::soundFile(std::string_view word) const {
  if (word.empty() || (word[0] >= '0' && word[0] <= '9')) return {};
  return upperCase(word).append(extensionOf(word).empty() ? soundExtension : "");
}

const InfDialect& infDialectOf(Game game) { return game == Game::Outlaws ? outlaws : darkForces; }

} // namespace adjoin

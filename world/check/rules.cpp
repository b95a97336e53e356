#include "world/check/rules.hpp"

#include "formats/level/codes.hpp"
#include "formats/text/utf8.hpp"

#include <array>

namespace adjoin {
namespace {

// clang-format off
constexpr auto loadingCodes = [] {
  using namespace codes;
  return std::to_array({
    unreadable, overLimit, hiddenFile, missingHeader, badLine, unknownLine, misreadNumber, longLine,
    wrongCount, badVertex, badTexture, badAdjoin, adjoinOrder, noHinge,
    unknownObjectClass, badObjectData, objectCount, badGoal, badModelIndex, unknownShading,
    emptyPath, itemCountLow, tooManyItems, unknownItemKind, missingSeq, missingClass,
    missingSeqend, unknownClass, classInLine, unknownKeyword, keywordColon, misplacedKeyword,
    missingArgument, unknownTrigger, unknownMessage, spaceBeforeBracket, unknownWait, unknownKey,
    unknownSector, unknownWall, unknownReceiver, badStart, stopNotDeclared, stopWraps,
    badSoundSlot, badAddon, masterOn, entityMaskNumber, relativeSpin, noAngle, foreignClass,
    sentAsTrigger, ignoredEvent, messageLoop, atxHeader, atxRoom, atxEmpty, atxSkippedLine,
    atxRate, atxJump, atxLoop, utf8Text});
}();

constexpr auto checkerRules = [] {
  using namespace rules;
  return std::to_array({
    outsideItem, incompleteItem, itemCountHigh, omittedWait, severalMessages, noAddon,
    relativeCeiling, foreignEntity, shotMask, doorStops, secondDoor, noStops, everyEvent,
    autoWithoutRule, noCenter, noClient, deadActions, duplicateName, longName, noFlaggedWall,
    mirrorNotFlagged, stopInvertsSector, noListener, messageToSlave, eventRefused, messageIgnored,
    needlessDone, relayWithoutEvent, gotoWraps, neverEnabled, neverMoves, neverFires,
    unreachableStop, neverCloses, neverRearmed, missingKey, noEnding, neverCompletes, openSector,
    crossingWalls, zeroLengthWall, insideOut, oneWayAdjoin, adjoinGap, floorAboveCeiling,
    needsAdjoin, objectOutside, objectSector, noPlayerStart, noObjectFile, fileNotGiven,
    missingFile, missingText, flatSize, textureSize, dosName, lenientSpelling, fileEncoding,
    openComment, secondWait, noTarget, emptyFile, unplayableSound});
}();
// clang-format on

} // namespace

std::span<const std::string_view> checkerCodes() {
  static constexpr auto names = [] {
    std::array<std::string_view, loadingCodes.size() + checkerRules.size()> all;
    auto* next = all.data();
    for (const Code& code : loadingCodes) *next++ = code.name;
    for (const Rule& rule : checkerRules) *next++ = rule.code.name;
    return all;
  }();
  return names;
}

} // namespace adjoin

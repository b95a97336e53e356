#include "world/check/codes.hpp"

#include "formats/level/codes.hpp"
#include "world/check/check.hpp"

namespace adjoin {
namespace {

// clang-format off
/// What loading reports, which the checker passes on.
constexpr auto loadingCodes = [] {
  using namespace codes;
  return std::to_array({
    unreadable, overLimit, hiddenFile, missingHeader, badLine, unknownLine, misreadNumber, longLine,
    wrongCount, badVertex, badTexture, badAdjoin, adjoinOrder, noHinge,
    unknownObjectClass, badObjectData, objectCount, badGoal, badModelIndex, unknownShading,
    emptyPath, itemCountLow, tooManyItems, unknownItemKind, missingSeq, missingClass,
    missingSeqend, unknownClass, classInLine, elevatorOnWall,
    unknownKeyword, keywordColon, misplacedKeyword,
    missingArgument, unknownTrigger, unknownMessage, spaceBeforeBracket, unknownWait, unknownKey,
    unknownSector, unknownWall, unknownReceiver, badStart, stopNotDeclared, stopWraps,
    badSoundSlot, badAddon, masterOn, entityMaskNumber, relativeSpin, noAngle, foreignClass,
    sentAsTrigger, ignoredEvent, messageLoop, atxHeader, atxRoom, atxEmpty, atxSkippedLine,
    atxRate, atxJump, atxLoop, utf8Text, shortFrame, badMusic, ignoredSetting, scriptNotRun,
    missingItem, itemLoop, useIdOnGround, ignoredPickup, badGenerator, generatorLimit});
}();
// clang-format on

} // namespace

std::span<const std::string_view> checkerCodes() {
  static constexpr auto names = [] {
    std::array<std::string_view, loadingCodes.size() + checkCodes.size()> all;
    auto* next = all.data();
    for (const Code& code : loadingCodes) *next++ = code.name;
    for (const CheckCode& row : checkCodes) *next++ = row.code.name;
    return all;
  }();
  return names;
}

} // namespace adjoin

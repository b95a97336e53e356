#include "world/check/script_checks.hpp"

#include <algorithm>

/// What a script needs of the level's names and wall flags.
namespace adjoin {
namespace {

void checkNames(const Review& review) {
  constexpr std::size_t comparedByDarkForces = 16;
  std::set<SectorIndex> used;
  for (const Posting& posting : review.postings()) used.insert(posting.send->to.sector);
  for (const TriggerDef& trigger : review.program.triggers) {
    if (trigger.listening.line != 0) used.insert(trigger.listening.address.sector);
  }
  for (const ElevatorDef& elevator : review.program.elevators) {
    if (elevator.listening.line == 0) continue;
    for (const SectorIndex sector : drivenSectors(elevator)) used.insert(sector);
  }
  for (const TeleporterDef& teleporter : review.program.teleporters) {
    used.insert({teleporter.sector, teleporter.target});
  }

  for (const SectorIndex sector : review.level.info.indices()) {
    const std::string& name = review.level.info[sector].name;
    const SectorIndex first = name.empty() ? SectorIndex{} : review.addresses.sectorNamed(name);
    if (!first || !used.contains(first)) continue;
    if (first != sector) {
      review.report(rules::duplicateName, review.inLevel(sector),
                    "to the script, '{}' means only the earlier sector @{}, on line {}", name,
                    first.value(), review.level.info[first].line);
    } else if (review.isDarkForces() && name.size() > comparedByDarkForces) {
      review.report(rules::longName, review.inLevel(sector),
                    "the game compares only the first {} characters of '{}'", comparedByDarkForces,
                    name);
    }
  }
}

/// The flags of which a wall needs one to follow this kind of elevator. None when it moves no wall.
WallBits flagsFor(Drive drive, const WallFlags& flags) {
  const auto [middle, top, bottom, sign] = flags.scrolls;
  switch (drive) {
  case Drive::Slide:
  case Drive::Spin: return flags.morphs;
  case Drive::ScrollWalls: return middle | top | bottom | sign;
  case Drive::WallLight: return flags.lightChanges;
  default: return {};
  }
}

std::vector<WallRef> flaggedWalls(const Review& review, std::span<const SectorIndex> sectors,
                                  WallBits flags) {
  std::vector<WallRef> flagged;
  for (const SectorIndex sector : sectors) {
    for (const WallIndex wall : indicesBelow<WallIndex>(review.level.wallsOf(sector).size())) {
      if (review.mayHave({sector, wall}, flags)) flagged.push_back({sector, wall});
    }
  }
  return flagged;
}

void checkMirrors(const Review& review, const ElevatorDef& elevator,
                  std::span<const WallRef> flagged) {
  const WallBits morphs = review.level.dialect->wall.morphs;
  for (const WallRef wall : flagged) {
    const WallRef mirror = review.level.wallsOf(wall.sector)[wall.wall.slot()].adjoin;
    if (!mirror || review.mayHave(mirror, morphs)) continue;
    review.report(rules::mirrorNotFlagged,
                  review.inScript(elevator.listening.line, Address::of(wall)),
                  "{} moves, but its mirror {} lacks flag {} and stays behind",
                  review.nameOf(Address::of(wall)), review.nameOf(Address::of(mirror)), morphs.raw);
    return;
  }
}

void checkWallFlags(const Review& review, const ElevatorDef& elevator) {
  const LevelDialect& dialect = *review.level.dialect;
  const WallBits wanted = flagsFor(elevator.drive, dialect.wall);
  if (wanted.none() || elevator.listening.line == 0) return;
  const auto flagged = flaggedWalls(review, drivenSectors(elevator), wanted);
  if (wanted == dialect.wall.morphs && review.isDarkForces()) {
    checkMirrors(review, elevator, flagged);
  }
  // One that moves no wall may still be a timer or a conveyor. A swinging door flags its own walls.
  const auto holds = [](const Stop& stop) { return stop.wait.kind == Wait::Kind::Hold; };
  const bool isConveyor = !elevator.carries.none() && std::ranges::none_of(elevator.stops, holds);
  const bool hasOtherUse =
      isConveyor || std::ranges::any_of(elevator.stops, hasActions) ||
      (!review.isDarkForces() && review.level.sectors[elevator.sector].has(dialect.sector.door));
  if (flagged.empty() && hasOtherUse) return;
  const bool scrolls = elevator.drive == Drive::ScrollWalls;
  if (flagged.empty()) {
    review.report(rules::noFlaggedWall, review.inScript(elevator.listening),
                  "{} changes no wall: none in {}{} has {}", elevator.className,
                  review.nameOf(elevator.sector), elevator.slaves.empty() ? "" : " or its slaves",
                  scrolls ? "a flag to scroll" : fmt::format("flag {}", wanted.raw));
  }
  if (scrolls && elevator.directionOrCentre == MapPoint{0} &&
      review.directive(elevator.listening, "CENTER:") == nullptr) {
    review.report(rules::noAngle, review.inScript(elevator.listening),
                  "without an ANGLE, nothing scrolls");
  }
}

} // namespace

void checkReferences(const Review& review) {
  checkNames(review);
  for (const ElevatorDef& elevator : review.program.elevators) checkWallFlags(review, elevator);
}

} // namespace adjoin

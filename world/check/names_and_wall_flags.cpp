#include "world/check/checks.hpp"

#include <algorithm>

/// What a script needs of the level's names and wall flags.
namespace adjoin {
namespace {

void checkNames(const CheckContext& context) {
  constexpr std::size_t comparedByDarkForces = 16;
  std::set<SectorIndex> used;
  for (const SentMessage& sent : context.sentMessages()) used.insert(sent.send->to.sector);
  for (const TriggerDef& trigger : context.program.triggers) {
    if (trigger.listening.line != 0) used.insert(trigger.listening.address.sector);
  }
  for (const ElevatorDef& elevator : context.program.elevators) {
    if (elevator.listening.line == 0) continue;
    for (const SectorIndex sector : drivenSectors(elevator)) used.insert(sector);
  }
  for (const TeleporterDef& teleporter : context.program.teleporters) {
    used.insert({teleporter.sector, teleporter.target});
  }

  for (const SectorIndex sector : context.level.info.indices()) {
    const std::string& name = context.level.info[sector].name;
    const SectorIndex first =
        name.empty() ? SectorIndex{} : context.assets.addresses.sectorNamed(name);
    if (!first || !used.contains(first)) continue;
    if (first != sector) {
      const auto earlier = context.related(context.inLevel(first, "NAME *"), "the earlier sector");
      context
          .report("duplicate-name", context.inLevel(sector, "NAME *"),
                  "to the script, '{}' means only the earlier sector @{}, on line {}", name,
                  first.value(), earlier.place.at.line)
          .related.push_back(earlier);
    } else if (context.isDarkForces() && name.size() > comparedByDarkForces) {
      context.report("long-name", context.inLevel(sector, "NAME *"),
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

std::vector<WallRef> flaggedWalls(const CheckContext& context, std::span<const SectorIndex> sectors,
                                  WallBits flags) {
  std::vector<WallRef> flagged;
  for (const SectorIndex sector : sectors) {
    for (const WallIndex wall : indicesBelow<WallIndex>(context.level.wallsOf(sector).size())) {
      if (context.mayHave({sector, wall}, flags)) flagged.push_back({sector, wall});
    }
  }
  return flagged;
}

void checkMirrors(const CheckContext& context, const ElevatorDef& elevator,
                  std::span<const WallRef> flagged) {
  const WallBits morphs = context.level.dialect->wall.morphs;
  for (const WallRef wall : flagged) {
    const WallRef mirror = context.wall(wall).adjoin;
    if (!mirror || context.mayHave(mirror, morphs)) continue;
    context.report("mirror-not-flagged",
                   context.inScript(elevator.listening.line, Address::of(wall)),
                   "{} moves, but its mirror {} lacks flag {} and stays behind",
                   context.nameOf(wall), context.nameOf(mirror), morphs.raw);
    return;
  }
}

void checkWallFlags(const CheckContext& context, const ElevatorDef& elevator) {
  const LevelDialect& dialect = *context.level.dialect;
  const WallBits wanted = flagsFor(elevator.drive, dialect.wall);
  if (wanted.none() || elevator.listening.line == 0) return;
  const auto flagged = flaggedWalls(context, drivenSectors(elevator), wanted);
  if (wanted == dialect.wall.morphs && context.isDarkForces()) {
    checkMirrors(context, elevator, flagged);
  }
  // One that moves no wall may still be a timer or a conveyor. A swinging door flags its own walls.
  const bool isConveyor = !elevator.carries.none() && !context.isShut(elevator.sector);
  const auto acts = [](const Stop& stop) {
    return hasActions(stop) || stop.wait.kind == Wait::Kind::Complete;
  };
  const bool hasOtherUse =
      isConveyor || std::ranges::any_of(elevator.stops, acts) ||
      (!context.isDarkForces() && context.level.sectors[elevator.sector].has(dialect.sector.door));
  if (flagged.empty() && hasOtherUse) return;
  const bool scrolls = elevator.drive == Drive::ScrollWalls;
  if (flagged.empty()) {
    context.report("no-flagged-wall", context.inScript(elevator.listening),
                   "{} changes no wall: none in {}{} has {}", elevator.className,
                   context.nameOf(elevator.sector), elevator.slaves.empty() ? "" : " or its slaves",
                   scrolls ? "a flag to scroll" : fmt::format("flag {}", wanted.raw));
  }
  if (scrolls && elevator.directionOrCentre == MapPoint{0} &&
      context.directive(elevator.listening, Keyword::Center) == nullptr) {
    context.report("no-angle", context.inScript(elevator.listening),
                   "without an ANGLE, nothing scrolls");
  }
}

} // namespace

void checkNamesAndWallFlags(const CheckContext& context) {
  checkNames(context);
  for (const ElevatorDef& elevator : context.program.elevators) checkWallFlags(context, elevator);
}

} // namespace adjoin

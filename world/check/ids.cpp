#include "formats/core/text.hpp"
#include "world/check/checks.hpp"

#include <algorithm>
#include <unordered_map>

/// Outlaws' ids, each of which should name one sector, wall or object.
namespace adjoin {
namespace {

void reportSharedId(const CheckContext& context, std::string_view kind, Id id,
                    const Location& later, const Location& earlier, std::string_view effect,
                    Severity severity = Severity::Warning) {
  Rule rule{"duplicate-id"};
  rule.severity = severity;
  context
      .report(rule, later, "the {} on line {} has the id {:X} too; {}", kind, earlier.at.line,
              static_cast<std::uint32_t>(id), effect)
      .related.push_back(context.related(earlier, fmt::format("the earlier {}", kind)));
}

void reportSharedSectorId(const CheckContext& context, SectorIndex later, SectorIndex earlier) {
  const Id id = context.level.info[later].id;
  const PlacedObjects& placed = context.placed;
  std::vector<Index<PlacedObject>> dropped;
  if (placed.misplacedBySharedId.contains(id)) dropped = placed.misplacedBySharedId.at(id);
  std::erase_if(dropped, [&](auto index) { return placed.objects[index].sector == id; });
  std::string effect = "every object with that SECTOR: goes there";
  if (!dropped.empty()) {
    const auto isPlayer = [&](auto index) {
      return placed.objects[index].kind == PlacedObject::Kind::Player;
    };
    effect =
        fmt::format("none has the id {:X}, so the game drops {} in {}{}",
                    static_cast<std::uint32_t>(placed.objects[dropped[0]].sector.value_or(id)),
                    counted(dropped.size(), "object"), context.nameOf(placed.sectors[dropped[0]]),
                    std::ranges::any_of(dropped, isPlayer) ? ", and with that the player" : "");
  }
  reportSharedId(context, "sector", id, context.inLevel(later, "SECTOR *"),
                 context.inLevel(earlier, "SECTOR *"), effect,
                 dropped.empty() ? Severity::Warning : Severity::Error);
}

void checkLevelIds(const CheckContext& context) {
  std::unordered_map<Id, SectorIndex> sectors;
  std::unordered_map<Id, WallRef> walls;
  for (const SectorIndex sector : context.level.info.indices()) {
    const Id id = context.level.info[sector].id;
    const auto [first, isNew] = sectors.try_emplace(id, sector);
    if (!isNew) {
      reportSharedSectorId(context, sector, first->second);
      continue; // a copied sector has copied walls as well
    }
    for (const WallIndex index : indicesBelow<WallIndex>(context.level.wallsOf(sector).size())) {
      const WallRef wall{sector, index};
      const auto [earlier, isNewWall] = walls.try_emplace(context.wall(wall).id, wall);
      if (isNewWall) continue;
      reportSharedId(context, "wall", earlier->first, context.inLevel(wall, "WALL: *"),
                     context.inLevel(earlier->second, "WALL: *"),
                     earlier->second.sector == sector ? "a script reaches only that wall"
                                                      : "only their sectors tell them apart");
      break;
    }
  }
}

} // namespace

void checkIds(const CheckContext& context) {
  if (!context.level.dialect->hasIds) return;
  checkLevelIds(context);
  const PlacedObjects& placed = context.placed;
  std::unordered_map<Id, Index<PlacedObject>> objects;
  for (const auto index : placed.objects.indices()) {
    const auto [first, isNew] = objects.try_emplace(placed.objects[index].id, index);
    if (isNew) continue;
    reportSharedId(context, "object", first->first, placed.locationOf(index, "ID: *"),
                   placed.locationOf(first->second, "ID: *"), "a script reaches only one of them");
  }
}

} // namespace adjoin

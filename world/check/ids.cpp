#include "world/check/checks.hpp"

#include <unordered_map>

/// Outlaws' ids, each of which should name one sector, wall or object.
namespace adjoin {
namespace {

void reportSharedId(const CheckContext& context, std::string_view kind, Id id,
                    const Location& later, const Location& earlier, std::string_view effect) {
  context
      .report("duplicate-id", later, "the {} on line {} has the id {:X} too; {}", kind,
              earlier.at.line, static_cast<std::uint32_t>(id), effect)
      .related.push_back(context.related(earlier, fmt::format("the earlier {}", kind)));
}

void checkLevelIds(const CheckContext& context) {
  std::unordered_map<Id, SectorIndex> sectors;
  std::unordered_map<Id, WallRef> walls;
  for (const SectorIndex sector : context.level.info.indices()) {
    const Id id = context.level.info[sector].id;
    const auto [first, isNew] = sectors.try_emplace(id, sector);
    if (!isNew) {
      reportSharedId(context, "sector", id, context.inLevel(sector, "SECTOR *"),
                     context.inLevel(first->second, "SECTOR *"),
                     "every object with that SECTOR: goes there");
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

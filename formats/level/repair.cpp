#include "formats/level/codes.hpp"
#include "formats/level/level_builder.hpp"

namespace adjoin {
namespace {

class Repair {
public:
  Repair(Level& level, const FileReport& report) : level_{level}, report_{report} {}

  void run() {
    for (SectorInfo& info : level_.info) {
      if (info.vertices.count != 0 || info.walls.count == 0) continue;
      report_.error(codes::badVertex, {info.line}, "this sector has walls but no vertices");
      info.walls.count = 0;
    }
    for (const SectorIndex index : level_.sectors.indices()) repairSector(index);
  }

private:
  void repairSector(SectorIndex index) {
    Sector& sector = level_.sectors[index];
    SectorInfo& info = level_.info[index];
    const SectorFlags& flags = level_.dialect->sector;
    repairFlat(sector.floor, sector.has(flags.slopedFloor), {info.line});
    repairFlat(sector.ceiling, sector.has(flags.slopedCeiling), {info.line});
    // Outlaws gives every sloped rail a chain when it loads the level.
    if (sector.has(flags.railLine) && sector.floor.hinge) sector.flags[0].set(flags.railChain);
    if (info.verticalAdjoin && !level_.sectors.has(info.verticalAdjoin)) {
      report_.error(codes::badAdjoin, {info.line}, "VADJOIN {} is not a sector; ignored",
                    info.verticalAdjoin.value());
      info.verticalAdjoin = {};
    }
    if (!level_.palettes.has(info.palette)) info.palette = PaletteIndex{0};
    const WallBits anchors = level_.dialect->wall.anchored | level_.dialect->wall.signAnchored;
    for (Wall& wall : info.walls.of(level_.walls)) {
      repairWall(wall, info);
      info.hasMorphingWalls |= wall.has(level_.dialect->wall.morphs);
      info.touchesAnchors |= wall.has(anchors);
      for (const WallRef mirror : {wall.adjoin, wall.lowerAdjoin})
        info.touchesAnchors |= mirror && wallAt(mirror).has(anchors);
    }
  }

  void repairFlat(Flat& flat, bool sloped, Position at) {
    repairMapping(flat.mapping, at);
    repairMapping(flat.overlay, at);
    if (sloped && level_.has(flat.hinge)) return;
    if (sloped) report_.warn(codes::noHinge, at, "the slope's hinge is not a wall, so it is flat");
    flat.hinge = {};
    flat.slope = 0;
  }

  void repairMapping(TextureMapping& mapping, Position at) {
    if (level_.textures.has(mapping.texture)) return;
    if (mapping.texture) {
      report_.error(codes::badTexture, at, "texture {} is not in the table, which has {}",
                    mapping.texture.value(), level_.textures.size());
    }
    mapping.texture = {}; // also for a number below -1, since the renderer's tables start at -1
  }

  void repairWall(Wall& wall, const SectorInfo& owner) {
    for (VertexIndex* vertex : {&wall.left, &wall.right}) {
      if (vertex->isBelow(owner.vertices.count)) continue;
      report_.error(codes::badVertex, {wall.line}, "vertex {} is not in the sector, which has {}",
                    vertex->value(), owner.vertices.count);
      *vertex = VertexIndex{0};
    }
    for (TextureMapping& mapping : wall.mappings) repairMapping(mapping, {wall.line});
    repairAdjoin(wall, wall.adjoin);
    repairAdjoin(wall, wall.lowerAdjoin);

    // User levels have the pair in either order, or the lower one alone. Sorting is a guess.
    if (wall.lowerAdjoin && (!wall.adjoin || middleOf(wall.adjoin) < middleOf(wall.lowerAdjoin))) {
      report_.warn(codes::adjoinOrder, {wall.line},
                   "ADJOIN must be the upper sector and DADJOIN the lower; they are swapped here");
      std::swap(wall.adjoin, wall.lowerAdjoin);
    }
    if (wall.adjoin) shareFlags(wall, wallAt(wall.adjoin));
  }

  void repairAdjoin(const Wall& wall, WallRef& adjoin) {
    if (level_.has(adjoin)) return;
    if (adjoin) {
      report_.error(codes::badAdjoin, {wall.line}, "sector {} has no wall {}; this wall is solid",
                    adjoin.sector.value(), adjoin.wall.value());
    }
    adjoin = {};
  }

  void shareFlags(Wall& wall, Wall& mirror) const {
    const LevelDialect& dialect = *level_.dialect;
    if (dialect.game == Game::DarkForces) {
      const WallBits shared = (wall.flags[2] | mirror.flags[2]) & dialect.mirroredBits[2];
      wall.flags[2].set(shared);
      mirror.flags[2].set(shared);
      return;
    }
    if (wall.has(dialect.wall.morphs)) mirror.flags[0].set(dialect.wall.morphs);
    if (wall.has(dialect.wall.breakable)) {
      const WallBits glass = dialect.passage.blocksWalking | dialect.passage.passesShots;
      wall.flags[0].set(glass);
      mirror.flags[0].set(glass);
    }
  }

  Wall& wallAt(WallRef ref) {
    return level_.info[ref.sector].walls.of(level_.walls)[ref.wall.slot()];
  }

  [[nodiscard]] double middleOf(WallRef ref) const {
    const Sector& sector = level_.sectors[ref.sector];
    return (sector.floor.height + sector.ceiling.height) / 2;
  }

  Level& level_;
  const FileReport& report_;
};

} // namespace

void repairLevel(Level& level, const FileReport& report) { Repair{level, report}.run(); }

} // namespace adjoin

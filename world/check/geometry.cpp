#include "world/check/checks.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

namespace adjoin {
namespace {

constexpr std::string_view endsField = "LEFT: * * * | V1: * * *";

struct Edge {
  WallRef wall;
  MapPoint left;
  MapPoint right;

  [[nodiscard]] double west() const { return std::min(left.x, right.x); }
  [[nodiscard]] double east() const { return std::max(left.x, right.x); }
  /// How far `point` lies to the left of the edge, times the edge's length.
  [[nodiscard]] double sideOf(MapPoint point) const {
    return (right.x - left.x) * (point.y - left.y) - (right.y - left.y) * (point.x - left.x);
  }
};

Edge edgeOf(const CheckContext& context, WallRef ref) {
  const auto vertices = context.level.verticesOf(ref.sector);
  const Wall& wall = context.wall(ref);
  return {ref, vertices[wall.left.slot()], vertices[wall.right.slot()]};
}

/// Compares positions, since real sectors repeat a vertex under several indexes.
bool checkClosed(const CheckContext& context, std::span<const Edge> edges) {
  const auto joinsNext = [&](std::size_t i) {
    return edges[i].right == edges[(i + 1) % edges.size()].left;
  };
  if (std::ranges::all_of(std::views::iota(std::size_t{0}, edges.size()), joinsNext)) return true;

  std::map<std::pair<double, double>, int> starts;
  for (const Edge& edge : edges) ++starts[{edge.left.x, edge.left.y}];
  for (const Edge& edge : edges) {
    if (--starts[{edge.right.x, edge.right.y}] >= 0) continue;
    context.report("open-sector", context.inLevel(edge.wall, "RIGHT: * | V2: *"),
                   "{} is not closed: no wall carries on from ({}, {}), where wall {} ends",
                   context.nameOf(edge.wall.sector), edge.right.x, edge.right.y,
                   edge.wall.wall.value());
    return false;
  }
  return true;
}

bool straddles(const Edge& edge, const Edge& other) {
  constexpr double rounding = 0.02; // editors write two decimals, so touching walls may overshoot
  const auto [low, high] = std::minmax({edge.sideOf(other.left), edge.sideOf(other.right)});
  return low < 0 && high > 0 &&
         std::min(-low, high) > rounding * glm::distance(edge.left, edge.right);
}

bool checkUncrossed(const CheckContext& context, std::vector<Edge>& edges) {
  // Enough for every pair in a sector of 2,000 walls. It keeps a larger one from taking minutes.
  constexpr std::ptrdiff_t maxCompared = 2000;
  std::ranges::sort(edges, {}, [](const Edge& edge) { return std::pair{edge.west(), edge.wall}; });
  for (auto a = edges.begin(); a != edges.end(); ++a) {
    for (auto b = a + 1; b != edges.end() && b->west() < a->east() && b - a < maxCompared; ++b) {
      if (!straddles(*a, *b) || !straddles(*b, *a)) continue;
      const auto [first, second] = std::minmax(a->wall, b->wall);
      context.report("crossing-walls", context.inLevel(first, endsField),
                     "walls {} and {} of {} cross", first.wall.value(), second.wall.value(),
                     context.nameOf(first.sector));
      return false;
    }
  }
  return true;
}

void checkWinding(const CheckContext& context, std::span<const Edge> edges) {
  constexpr double minArea = 0.01;
  double twiceTheArea = 0;
  for (const Edge& edge : edges) twiceTheArea += edge.sideOf(edges.front().left);
  if (twiceTheArea < minArea) return;
  const SectorIndex sector = edges.front().wall.sector;
  if (context.isSealed(sector)) return;
  context.report("inside-out", context.inLevel(sector, "WALLS *"),
                 "the walls of {} run anticlockwise, so they face outwards",
                 context.nameOf(sector));
}

void checkAdjoin(const CheckContext& context, const Edge& edge, WallRef far) {
  constexpr double maxSeamWidth = 0.5;
  const Wall& mirror = context.wall(far);
  if (mirror.adjoin != edge.wall && mirror.lowerAdjoin != edge.wall) {
    const bool isLower = far != context.wall(edge.wall).adjoin;
    context.report("one-way-adjoin",
                   context.inLevel(edge.wall, isLower ? "DADJOIN: * * *" : "ADJOIN: * * *"),
                   "{} adjoins {}, which {}", context.nameOf(edge.wall), context.nameOf(far),
                   mirror.adjoin ? "adjoins " + context.nameOf(mirror.adjoin) : "is solid");
    return;
  }
  const Edge other = edgeOf(context, far);
  const double gap =
      std::max(glm::distance(edge.left, other.right), glm::distance(edge.right, other.left));
  if (gap >= maxSeamWidth && edge.wall < far) {
    context.report("adjoin-gap", context.inLevel(edge.wall, endsField),
                   "the ends of {} and its mirror {} are {:.2f} apart", context.nameOf(edge.wall),
                   context.nameOf(far), gap);
  }
}

void checkWall(const CheckContext& context, const Edge& edge, const std::set<WallRef>& rewired) {
  const Wall& wall = context.wall(edge.wall);
  if (edge.left == edge.right && !context.isSealed(edge.wall.sector)) {
    context.report("zero-length-wall", context.inLevel(edge.wall, endsField), "{} has no length",
                   context.nameOf(edge.wall));
  }
  if (rewired.contains(edge.wall) || rewired.contains(wall.adjoin)) return;
  for (const WallRef far : {wall.adjoin, wall.lowerAdjoin}) {
    if (far) checkAdjoin(context, edge, far);
  }
  const WallFlags& flags = context.level.dialect->wall;
  const WallBits ineffective =
      wall.flags[0] & (flags.midOverOpening | flags.breakable | flags.tinted);
  if (!wall.adjoin && !ineffective.none()) {
    context.report("needs-adjoin", context.inLevel(edge.wall, "FLAGS: *"),
                   "flag {} does nothing on {}, which has no adjoin", ineffective.raw,
                   context.nameOf(edge.wall));
  }
}

void checkNeighbours(const CheckContext& context, SectorIndex sector) {
  const Level& level = context.level;
  const SectorIndex stacked = level.info[sector].verticalAdjoin;
  if (stacked && level.info[stacked].verticalAdjoin != sector) {
    context.report("one-way-adjoin", context.inLevel(sector, "VADJOIN *"),
                   "the VADJOIN of {} is {}, which does not point back", context.nameOf(sector),
                   context.nameOf(stacked));
  }
  const SectorFlags& flags = level.dialect->sector;
  const SectorBits ineffective = level.sectors[sector].flags[0] & (flags.door | flags.explodes);
  const auto isOpening = [](const Wall& wall) { return static_cast<bool>(wall.adjoin); };
  if (!ineffective.none() && std::ranges::none_of(level.wallsOf(sector), isOpening)) {
    context.report("needs-adjoin", context.inLevel(sector, "FLAGS *"),
                   "flag {} opens nothing, as {} has no adjoin", ineffective.raw,
                   context.nameOf(sector));
  }
}

} // namespace

void checkGeometry(const CheckContext& context) {
  // A wall that ADJOIN: rewires is lopsided on purpose.
  std::set<WallRef> rewired;
  for (const ElevatorDef& elevator : context.program.elevators) {
    for (const Stop& stop : elevator.stops) {
      for (const auto& [first, second] : stop.adjoins) rewired.insert({first, second});
    }
  }

  std::vector<Edge> edges;
  for (const SectorIndex sector : context.level.sectors.indices()) {
    edges.clear();
    for (const WallIndex wall : indicesBelow<WallIndex>(context.level.wallsOf(sector).size())) {
      checkWall(context, edges.emplace_back(edgeOf(context, {sector, wall})), rewired);
    }
    checkNeighbours(context, sector);
    const bool isClosed = checkClosed(context, edges);
    if (checkUncrossed(context, edges) && isClosed) checkWinding(context, edges);
  }
}

} // namespace adjoin

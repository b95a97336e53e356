#include "world/geometry/shapes.hpp"

#include <algorithm>
#include <ranges>

/// Finds the sectors that hold many points at once.
namespace adjoin {
namespace {

struct Box {
  glm::dvec3 low{HUGE_VAL};
  glm::dvec3 high{-HUGE_VAL};

  [[nodiscard]] bool overlaps(const Box& other) const {
    return low.x <= other.high.x && other.low.x <= high.x && low.z <= other.high.z &&
           other.low.z <= high.z && low.y <= other.high.y && other.low.y <= high.y;
  }
};

Box boxOf(const Geometry& geometry, SectorIndex index) {
  const Bounds bounds = geometry.bounds(index);
  const Sector& sector = geometry.sector(index);
  return {atHeight(bounds.low, sector.floor.hinge ? -HUGE_VAL : sector.floor.height),
          atHeight(bounds.high, sector.ceiling.hinge ? HUGE_VAL : sector.ceiling.height)};
}

/// A k-d tree from which points can be removed. A subtree is a span, and its root is the middle
/// node.
class PointTree {
public:
  explicit PointTree(std::span<const glm::dvec3> points) : points_{points}, nodes_(points.size()) {
    for (std::size_t i = 0; i < nodes_.size(); ++i) nodes_[i].point = i;
    build(nodes_);
  }

  [[nodiscard]] bool mayHavePointIn(const Box& box) const { return mayHave(nodes_, box); }

  /// Calls `accept` with the index of each point left in `box`, and removes the accepted points.
  void take(const Box& box, const auto& accept) { take(nodes_, box, accept); }

private:
  struct Node {
    std::size_t point = 0;
    bool isTaken = false;
    Box box;              // around the subtree
    std::size_t left = 0; // points of the subtree that are not taken
  };

  static bool mayHave(std::span<const Node> subtree, const Box& box) {
    return !subtree.empty() && subtree[subtree.size() / 2].left != 0 &&
           subtree[subtree.size() / 2].box.overlaps(box);
  }

  void build(std::span<Node> subtree) {
    if (subtree.empty()) return;
    Box box;
    for (const Node& node : subtree) {
      box = {glm::min(box.low, points_[node.point]), glm::max(box.high, points_[node.point])};
    }
    const glm::dvec3 size = box.high - box.low;
    const int axis = size.y > std::max(size.x, size.z) ? 1 : size.z > size.x ? 2 : 0;
    const std::size_t middle = subtree.size() / 2;
    std::ranges::nth_element(subtree, subtree.subspan(middle).begin(), {},
                             [&](const Node& node) { return points_[node.point][axis]; });
    subtree[middle].box = box;
    subtree[middle].left = subtree.size();
    build(subtree.first(middle));
    build(subtree.subspan(middle + 1));
  }

  /// Returns the number of points removed.
  std::size_t take(std::span<Node> subtree, const Box& box, const auto& accept) {
    if (!mayHave(subtree, box)) return 0;
    const std::size_t middle = subtree.size() / 2;
    Node& node = subtree[middle];
    std::size_t taken =
        take(subtree.first(middle), box, accept) + take(subtree.subspan(middle + 1), box, accept);
    const glm::dvec3& point = points_[node.point];
    if (!node.isTaken && box.overlaps({point, point}) && accept(node.point)) {
      node.isTaken = true;
      ++taken;
    }
    node.left -= taken;
    return taken;
  }

  std::span<const glm::dvec3> points_;
  std::vector<Node> nodes_;
};

} // namespace

SectorIndex sectorAt(const Geometry& geometry, const glm::dvec3& point) {
  return sectorsAt(geometry, {&point, 1}).front();
}

std::vector<SectorIndex> sectorsAt(const Geometry& geometry, std::span<const glm::dvec3> points) {
  PointTree tree{points};
  std::vector<std::pair<double, SectorIndex>> smallestFirst;
  for (const SectorIndex sector : geometry.level().sectors.indices()) {
    // The test on the map rules out most sectors, without fetching their heights from memory.
    const Bounds bounds = geometry.bounds(sector);
    if (tree.mayHavePointIn({atHeight(bounds.low, -HUGE_VAL), atHeight(bounds.high, HUGE_VAL)}) &&
        tree.mayHavePointIn(boxOf(geometry, sector))) {
      smallestFirst.emplace_back(bounds.area(), sector);
    }
  }
  std::ranges::sort(smallestFirst);

  std::vector<SectorIndex> found(points.size());
  for (const SectorIndex sector : smallestFirst | std::views::values) {
    tree.take(boxOf(geometry, sector), [&](std::size_t point) {
      if (holds(geometry, sector, points[point])) found[point] = sector;
      return static_cast<bool>(found[point]);
    });
  }
  return found;
}

} // namespace adjoin

#include "renderer/scene/wall_parts.hpp"

#include <algorithm>

namespace adjoin {
namespace {

/// Where a floor or ceiling meets the wall: its heights at the two ends.
using Edge = glm::dvec2;

class Column {
public:
  Column(Frame& frame, WallRef ref, Outline outline)
      : frame_{frame}, geometry_{frame.geometry}, flags_{geometry_.dialect().sector}, ref_{ref},
        wall_{geometry_.wall(ref)}, own_{geometry_.sector(ref.sector)},
        segment_{segmentOf(geometry_, ref)}, rest_{outline} {}

  std::array<Opening, 2> paint() {
    const Sector* upper = wall_.adjoin ? &geometry_.sector(wall_.adjoin.sector) : nullptr;
    const bool skyAdjoin = upper != nullptr && upper->has(flags_.skyAdjoin);
    const bool pitAdjoin = upper != nullptr && upper->has(flags_.pitAdjoin);
    const Edge ceiling = edgeOf(own_.ceiling);
    const Edge floor = edgeOf(own_.floor);
    // Between two skies the opening has no upper limit, so tall things beyond show whole.
    const bool cutaway = frame_.list.cutaway;
    if (cutaway || !skyAdjoin || !own_.has(flags_.sky))
      paintFlat(Surface::Kind::Ceiling, takeAbove(ceiling));
    if (cutaway || !pitAdjoin || !own_.has(flags_.pit))
      paintFlat(Surface::Kind::Floor, takeBelow(floor));
    if (upper == nullptr) {
      paint::wall(frame_, ref_, WallPart::Middle, own_.floor.height, rest_);
      return {};
    }

    const Sector& lower = wall_.lowerAdjoin ? geometry_.sector(wall_.lowerAdjoin.sector) : *upper;
    if (const Edge top = edgeOf(upper->ceiling); !skyAdjoin && dipsBelow(top, ceiling)) {
      paint::wall(frame_, ref_, WallPart::Top, anchorOn(upper->ceiling), takeAbove(top));
    }
    if (const Edge step = edgeOf(lower.floor); !pitAdjoin && dipsBelow(floor, step)) {
      paint::wall(frame_, ref_, WallPart::Bottom, own_.floor.height, takeBelow(step));
    }
    if (!wall_.lowerAdjoin) return {openingTo(wall_.adjoin, rest_), Opening{}};

    const Opening above = openingTo(wall_.adjoin, takeAbove(edgeOf(upper->floor)));
    if (!skyAdjoin) {
      paint::wall(frame_, ref_, WallPart::Middle, anchorOn(lower.ceiling),
                  takeAbove(edgeOf(lower.ceiling)));
    }
    return {above, openingTo(wall_.lowerAdjoin, rest_)};
  }

private:
  [[nodiscard]] Edge edgeOf(const Flat& flat) const {
    if (!flat.hinge) return Edge{flat.height};
    const Plane plane = slopedPlane(geometry_, flat);
    return {plane.at(segment_.left), plane.at(segment_.right)};
  }
  static bool dipsBelow(Edge edge, Edge other) { return edge.x < other.x || edge.y < other.y; }

  [[nodiscard]] ScreenFunction above(Edge edge) const {
    return frame_.view.leftOfLine(atHeight(segment_.left, edge.x),
                                  atHeight(segment_.right, edge.y));
  }
  Outline takeAbove(Edge edge) { return frame_.list.outlines.takeFrom(rest_, above(edge)); }
  Outline takeBelow(Edge edge) { return frame_.list.outlines.takeFrom(rest_, -above(edge)); }

  void paintFlat(Surface::Kind kind, Outline outline) {
    if (!frame_.list.cutaway) paint::flat(frame_, ref_.sector, kind, outline);
  }

  /// A texture over a neighbour's ceiling rides on it, unless it slopes.
  [[nodiscard]] double anchorOn(const Flat& ceiling) const {
    return ceiling.hinge ? own_.floor.height : ceiling.height;
  }

  [[nodiscard]] Opening openingTo(WallRef beyond, Outline outline) const {
    return {outline, beyond.sector,
            std::max(own_.floor.height, geometry_.sector(beyond.sector).floor.height)};
  }

  Frame& frame_;
  const Geometry& geometry_;
  const SectorFlags& flags_;
  WallRef ref_;
  const Wall& wall_;
  const Sector& own_;
  Segment segment_;
  Outline rest_;
};

} // namespace

std::array<Opening, 2> paintWallColumn(Frame& frame, WallRef ref, Outline column) {
  return Column{frame, ref, column}.paint();
}

} // namespace adjoin

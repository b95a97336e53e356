#include "renderer/scene/patch_optimiser.hpp"

#include <algorithm>

namespace adjoin {
namespace {

constexpr double sliverWidth = 32;

bool showsSameSky(const SkyPatch& a, const SkyPatch& b) {
  return a.image == b.image && a.lightTable == b.lightTable && a.columnAhead == b.columnAhead &&
         a.horizonRow == b.horizonRow;
}

/// The 1/depth above which no pixel of a piece spans more than one texel.
double minMagnifiedInverseDepth(const PatchPiece& piece) {
  const Patch& patch = *piece.patch;
  // A pixel's step in texels is this over the square of its 1/depth. It is greatest at a corner.
  double greatest = 0;
  for (const ScreenPoint corner : piece.corners()) {
    const glm::dvec2 texel{patch.u.at(corner), patch.v.at(corner)};
    const double inverseDepth = patch.inverseDepth.at(corner);
    const glm::dvec2 across =
        glm::dvec2{patch.u.a, patch.v.a} * inverseDepth - texel * patch.inverseDepth.a;
    const glm::dvec2 up =
        glm::dvec2{patch.u.b, patch.v.b} * inverseDepth - texel * patch.inverseDepth.b;
    greatest = std::max({greatest, glm::dot(across, across), glm::dot(up, up)});
  }
  return std::sqrt(std::sqrt(greatest));
}

/// Where in `a` and in `b` an edge starts that they run along in opposite directions.
std::optional<std::pair<std::size_t, std::size_t>> sharedEdge(std::span<const ScreenPoint> a,
                                                              std::span<const ScreenPoint> b) {
  const auto meet = [](ScreenPoint p, ScreenPoint q) {
    return std::abs(p.x - q.x) + std::abs(p.y - q.y) < 1e-6;
  };
  for (std::size_t i = 0, beforeI = a.size() - 1; i < a.size(); beforeI = i++) {
    for (std::size_t j = 0, beforeJ = b.size() - 1; j < b.size(); beforeJ = j++) {
      if (meet(a[i], b[beforeJ]) && meet(a[beforeI], b[j]) && !meet(a[i], a[beforeI]))
        return std::pair{beforeI, beforeJ};
    }
  }
  return std::nullopt;
}

} // namespace

void PatchOptimiser::begin(const DrawList& list) {
  pieces_.clear();
  polygons_.reset(ScreenPoint{list.size.width, list.size.height} / 2.0);
}

void PatchOptimiser::addWhole(const DrawList& list, std::span<const Patch> patches) {
  for (const Patch& patch : patches) pieces_.push_back({&patch, &list.polygons, patch.polygon});
}

bool PatchOptimiser::join(PatchPiece& piece, std::span<const ScreenPoint> other) {
  const auto own = piece.corners();
  const auto shared = sharedEdge(own, other);
  if (!shared) return false;
  joined_.clear();
  for (const auto& [corners, first, neighbour, neighbourFirst] :
       {std::tuple{own, shared->first, other, shared->second},
        std::tuple{other, shared->second, own, shared->first}}) {
    // From the far end of the shared edge round to its start, where the other polygon takes over.
    for (std::size_t step = 2; step < corners.size(); ++step)
      joined_.push_back(corners[(first + step) % corners.size()]);
    const ScreenPoint joint = corners[first];
    const ScreenPoint arriving = joint - joined_.back();
    const ScreenPoint leaving = neighbour[(neighbourFirst + 2) % neighbour.size()] - joint;
    constexpr double straight = 1e-7; // as the sine of the turn
    const double turn = cross(arriving, leaving);
    const double slack = straight * glm::length(arriving) * glm::length(leaving);
    if (turn > slack) {
      joined_.push_back(joint);
    } else if (turn < -slack || glm::dot(arriving, leaving) <= minEdgeLength) {
      return false;
    }
  }
  if (joined_.size() < 3) return false; // neither has any area
  piece = {piece.patch, &polygons_, polygons_.add(joined_)};
  return true;
}

void PatchOptimiser::addJoined(const DrawList& list) {
  constexpr double minJoinedHeight = 24; // pixels high
  constexpr std::size_t none = SIZE_MAX;
  std::array<std::size_t, 256> latest{}; // each surface's last piece, by a hash of the surface
  latest.fill(none);
  for (const Patch& patch : list.solid) {
    const auto corners = list.polygons.corners(patch.polygon);
    const auto [low, high] = std::ranges::minmax(corners, {}, &ScreenPoint::y);
    if (high.y - low.y > minJoinedHeight) {
      const Surface& surface = patch.surface;
      const std::size_t hash = surface.sector.slot() * 37 + surface.wall.slot() * 5 +
                               static_cast<std::size_t>(surface.kind) +
                               static_cast<std::size_t>(surface.part);
      std::size_t& last = latest[hash % latest.size()];
      if (last != none && pieces_[last].patch->surface == surface && join(pieces_[last], corners))
        continue;
      last = pieces_.size();
    }
    addWhole(list, {&patch, 1});
  }
}

void PatchOptimiser::splitByMipmaps() {
  constexpr double minSplitArea = 4000; // pixels
  std::swap(pieces_, unsplit_);
  pieces_.clear();
  for (PatchPiece piece : unsplit_) {
    const ScreenFunction magnified =
        piece.patch->inverseDepth - ScreenFunction{.c = minMagnifiedInverseDepth(piece)};
    const auto isMagnified = [&](ScreenPoint corner) { return magnified.at(corner) > 0; };
    if (!std::ranges::all_of(piece.corners(), isMagnified)) {
      piece.mipmaps = Mipmaps::Needed;
      if (piece.polygons->areaOf(piece.polygon) > minSplitArea) {
        if (piece.polygons != &polygons_) piece.polygon = polygons_.add(piece.corners());
        piece.polygons = &polygons_;
        if (const ScreenPolygon nearer = polygons_.splitOff(piece.polygon, magnified))
          pieces_.push_back({piece.patch, &polygons_, nearer});
      }
    }
    if (piece.polygon) pieces_.push_back(piece);
  }
}

void PatchOptimiser::sortByPicture(std::size_t first) {
  std::ranges::stable_sort(std::span{pieces_}.subspan(first), {}, [](const PatchPiece& piece) {
    return std::pair{piece.mipmaps, piece.patch->image};
  });
}

std::span<const PatchPiece> PatchOptimiser::sky(const DrawList& list) {
  constexpr double edgeCost = 8; // in pixels, for each row of a sliver
  struct Strip {
    Bounds box;
    double cost = 0; // of its slivers, drawn one by one
    [[nodiscard]] bool isCheaperWhole() const { return cost > box.area(); }
  };
  begin(list);
  const double left = -list.size.width / 2.0;
  std::vector<Strip> strips(static_cast<std::size_t>(list.size.width / sliverWidth) + 1);
  std::vector<const Strip*> stripOfPatch;
  for (const SkyPatch& patch : list.sky) {
    const Bounds box = Bounds::around(list.polygons.corners(patch.polygon));
    const ScreenPoint size = box.high - box.low;
    stripOfPatch.push_back(nullptr);
    if (size.x > sliverWidth || !showsSameSky(patch, list.sky.front())) continue;
    Strip& strip = strips[static_cast<std::size_t>((box.centre().x - left) / sliverWidth)];
    strip.box.include(box);
    strip.cost += list.polygons.areaOf(patch.polygon) + edgeCost * size.y;
    stripOfPatch.back() = &strip;
  }

  for (const Strip& strip : strips) {
    if (strip.isCheaperWhole())
      pieces_.push_back({list.sky.data(), &polygons_, polygons_.add(cornersOf(strip.box))});
  }
  const std::size_t stripCount = pieces_.size();
  for (std::size_t i = 0; i < stripOfPatch.size(); ++i) {
    if (stripOfPatch[i] == nullptr || !stripOfPatch[i]->isCheaperWhole())
      pieces_.push_back({&list.sky[i], &list.polygons, list.sky[i].polygon});
  }
  if (list.look == Look::Smooth) sortByPicture(stripCount);
  return pieces_;
}

std::span<const PatchPiece> PatchOptimiser::solid(const DrawList& list, std::size_t first) {
  begin(list);
  list.cutaway ? addWhole(list, std::span{list.solid}.subspan(first)) : addJoined(list);
  if (list.look == Look::Smooth) {
    splitByMipmaps();
    sortByPicture(0);
  }
  // Water has a shader of its own, so it is drawn last.
  const auto isStill = [](const PatchPiece& piece) { return !piece.patch->ripples; };
  if (!std::ranges::all_of(pieces_, isStill)) std::ranges::stable_partition(pieces_, isStill);
  return pieces_;
}

std::span<const PatchPiece> PatchOptimiser::overlays(const DrawList& list) {
  begin(list);
  addWhole(list, list.overlays);
  if (list.look == Look::Smooth) splitByMipmaps();
  return pieces_;
}

} // namespace adjoin

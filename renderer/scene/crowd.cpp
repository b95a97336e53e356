#include "renderer/scene/crowd.hpp"

#include <algorithm>
#include <utility>

namespace adjoin {
namespace {

// Far beyond any real view. A step is a look at an object or a patch; making a patch takes many.
constexpr std::size_t mostSteps = 32'000'000;
constexpr std::size_t stepsPerPatch = 32;

double distanceTo(const Segment& wall, MapPoint point) {
  const double along =
      std::clamp(glm::dot(point - wall.left, wall.direction()), 0.0, wall.length());
  return glm::distance(point, wall.left + wall.direction() * along);
}

/// How many frames along its VUE path an object is.
double progressOnPath(const Prop& prop, const Body& body, const Frame& frame, TickRate rate) {
  const double elapsed = frame.seconds - inSeconds(rate.timeOf(body.pathStart.value_or(Ticks{})));
  const auto length = static_cast<double>(prop.path.size());
  const double progress = std::max(elapsed * prop.pathFrameRate(), 0.0);
  if (!prop.placed.pathPauses) return std::fmod(progress, length);
  return body.pathStart ? std::min(progress, length - 1) : 0;
}

/// The part of a patch that neither the sector's floor nor its ceiling hides.
Outline betweenFlats(Frame& frame, const Sector& sector, Outline outline, ScreenFunction nearness) {
  const auto over = [&](const auto& flat) {
    return frame.view.heightOver(planeOf(frame.geometry, flat), nearness);
  };
  Outlines& outlines = frame.list.outlines;
  const auto& flags = frame.geometry.dialect().sector;
  if (!sector.has(flags.pit)) outline = outlines.within(outline, over(sector.floor));
  if (!sector.has(flags.sky)) outline = outlines.within(outline, -over(sector.ceiling));
  return outline;
}

} // namespace

Stance Crowd::stanceOf(const Frame& frame, const World& world, ObjectIndex object) {
  const Prop& prop = frame.scenery.cast.props[object];
  const Body& body = world.bodies[object];
  Stance stance{.position = body.position, .yaw = body.yaw, .sector = body.sector};
  if (!body.sector) return stance;
  if (prop.path.empty()) {
    // The floor is drawn between two ticks, and what stands on it must be too.
    const double floor = world.geometry.sector(body.sector).floor.height;
    if (std::abs(body.position.y - floor) < 0.01)
      stance.position.y += frame.geometry.sector(body.sector).floor.height - floor;
    return stance;
  }

  const double progress = progressOnPath(prop, body, frame, world.tickRate());
  const auto before = static_cast<std::size_t>(progress);
  const double part = progress - std::floor(progress);
  const glm::dmat4 transform =
      prop.path[before] * (1 - part) + prop.path[std::min(before + 1, prop.path.size() - 1)] * part;

  // Outside every sector it stays in the last one on its path, which does not depend on what has
  // been drawn so far.
  if (!asDrawn_) asDrawn_.emplace(frame.scenery.level);
  for (auto& sectors = members_[object].pathSectors; sectors.size() <= before;) {
    const glm::dvec3 place{prop.path[sectors.size()][3]};
    const SectorIndex last = sectors.empty() ? prop.sector : sectors.back();
    const SectorIndex found = holds(*asDrawn_, last, place) ? last : sectorAt(*asDrawn_, place);
    sectors.push_back(found ? found : last);
  }
  return {transform[3], glm::dmat3{transform}, body.yaw, members_[object].pathSectors[before]};
}

void Crowd::gather(Frame& frame, const World& world, Outline screen) {
  const auto& props = frame.scenery.cast.props;
  steps_ = 0;
  screen_ = screen;
  patches_.clear();
  patchBounds_.clear();
  members_.resize(props.size());
  for (const ObjectIndex object : props.indices()) {
    if (std::holds_alternative<std::monostate>(props[object].costume)) continue;
    bySector_.resize(frame.scenery.level.sectors.size());
    Member& member = members_[object];
    const Stance before = std::exchange(member.stance, stanceOf(frame, world, object));
    member.patches.reset();
    member.depth = frame.view.depthOf(member.stance.position);
    // A level face that others stand on, such as a bridge, must be drawn before them.
    const auto* model = std::get_if<std::shared_ptr<const ModelArt>>(&props[object].costume);
    if (model != nullptr && (*model)->isPlatform) member.depth += (*model)->radius;
    if (before.sector != member.stance.sector ||
        onMap(before.position) != onMap(member.stance.position)) {
      const glm::dmat3& axes = member.stance.rotation; // a path may scale them
      const double scale =
          std::max({glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2])});
      enrol(frame.geometry, object, reachOf(props[object].costume) * scale);
    }
  }
}

void Crowd::enrol(const Geometry& geometry, ObjectIndex object, double reach) {
  constexpr std::size_t mostSectors = 256;
  Member& member = members_[object];
  auto& sectors = member.overlapped;
  for (const SectorIndex sector : sectors) std::erase(bySector_[sector], object);
  sectors.clear();
  if (member.stance.sector) sectors.push_back(member.stance.sector);
  for (std::size_t next = 0; next < sectors.size(); ++next) {
    const SectorIndex sector = sectors[next];
    bySector_[sector].push_back(object);
    for (const Wall& wall : geometry.walls(sector)) {
      if (!wall.adjoin || sectors.size() >= mostSectors ||
          distanceTo(segmentOf(wall, geometry.vertices(sector)), onMap(member.stance.position)) >
              reach) {
        continue;
      }
      for (const SectorIndex beyond : {wall.adjoin.sector, wall.lowerAdjoin.sector}) {
        if (beyond && std::ranges::count(sectors, beyond) == 0) sectors.push_back(beyond);
      }
    }
  }
}

bool Crowd::afford(Frame& frame, std::size_t steps) {
  steps_ += steps;
  frame.list.cutShort |= steps_ > mostSteps;
  return steps_ <= mostSteps;
}

std::span<const Patch> Crowd::patchesOf(Frame& frame, ObjectIndex object) {
  Member& member = members_[object];
  if (!member.patches) {
    const Prop& prop = frame.scenery.cast.props[object];
    Stance stance = member.stance;
    if (prop.path.empty()) {
      const glm::dvec3 angles = glm::dvec3{prop.placed.angles.x, stance.yaw, prop.placed.angles.z} +
                                prop.placed.spin * frame.seconds;
      stance.rotation = modelRotation(angles);
      stance.yaw = angles.y;
    }
    const std::size_t first = patches_.size();
    if (afford(frame, stepsPerPatch * complexityOf(prop.costume))) {
      addFigure(frame, object, stance, screen_, patches_);
    }
    member.patches = {static_cast<std::uint32_t>(first),
                      static_cast<std::uint32_t>(patches_.size() - first)};
    member.onScreen = {};
    for (const Patch& patch : member.patches->of(patches_)) {
      const Bounds& bounds =
          patchBounds_.emplace_back(Bounds::around(frame.list.outlines.corners(patch.outline)));
      member.onScreen.include(bounds.low);
      member.onScreen.include(bounds.high);
    }
  }
  return member.patches->of(patches_);
}

void Crowd::paintColumn(Frame& frame, SectorIndex index, Outline column,
                        std::optional<ScreenFunction> entry, ScreenFunction exit) {
  Outlines& outlines = frame.list.outlines;
  const Bounds area = Bounds::around(outlines.corners(column));
  limits_.clear();
  auto& objects = bySector_[index];
  if (!afford(frame, objects.size())) return;
  const auto farness = [&](ObjectIndex object) {
    return std::pair{members_[object].depth, object};
  };
  if (!std::ranges::is_sorted(objects, std::greater{}, farness)) {
    std::ranges::sort(objects, std::greater{}, farness);
  }

  for (const ObjectIndex object : objects) {
    const auto patches = patchesOf(frame, object);
    if (!area.overlaps(members_[object].onScreen)) continue;
    if (!afford(frame, patches.size())) return;
    if (limits_.empty()) outlines.appendSides(column, limits_);

    // In its own sector an object is drawn over the floor and ceiling, as in the games.
    const Sector& sector = frame.geometry.sector(index);
    const bool isGuest = members_[object].stance.sector != index;
    for (const Patch& whole : patches) {
      if (!area.overlaps(patchBounds_[&whole - patches_.data()])) continue;
      steps_ += stepsPerPatch;
      Outline outline = outlines.within(whole.outline, whole.nearness - exit);
      if (entry) outline = outlines.within(outline, *entry - whole.nearness);
      if (isGuest) outline = betweenFlats(frame, sector, outline, whole.nearness);
      for (const ScreenFunction side : limits_) outline = outlines.within(outline, side);
      if (outline) frame.list.overlays.emplace_back(whole).outline = outline;
    }
  }
}

void Crowd::paintAll(Frame& frame) {
  for (const ObjectIndex object : members_.indices()) {
    if (members_[object].overlapped.empty()) continue;
    std::ranges::copy(patchesOf(frame, object), std::back_inserter(frame.list.overlays));
  }
}

} // namespace adjoin

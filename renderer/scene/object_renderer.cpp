#include "renderer/scene/object_renderer.hpp"

#include "renderer/scene/polygon_projector.hpp"
#include "renderer/surfaces/object_motion.hpp"

#include <glm/trigonometric.hpp>

#include <algorithm>
#include <utility>

namespace adjoin {
namespace {

// Far beyond any real view. A step is one test of an object or a patch; making a patch costs many.
constexpr std::size_t maxSteps = 32'000'000;
constexpr std::size_t stepsPerPatch = 32;

/// Appends the whole of an object's sprite, model or marker as it falls on `screen`, from back to
/// front, not yet clipped by walls.
class ObjectProjector {
public:
  ObjectProjector(FrameContext& frame, ObjectIndex object, const ObjectTransform& transform,
                  ScreenPolygon screen, std::vector<Patch>& patches)
      : frame_{frame}, object_{object}, transform_{transform},
        projector_{frame.view, frame.list.polygons, screen, patches} {}

  void add(std::monostate) {}

  void add(const Marker& marker) {
    Patch patch = patchOf(marker.label, ImageUse::Marker);
    const glm::vec2 size{sizeOf(patch) / markerTexelsPerUnit};
    patch.lighting = {};
    patch.transparency = Transparency::ColourZero;
    addUpright(patch, {.left = -size.x / 2, .top = size.y, .width = size.x, .height = size.y});
  }

  void add(const std::shared_ptr<const SpriteArt>& art) {
    const MapPoint toEye = onMap(frame_.view.eye() - transform_.position);
    const double bearing = glm::degrees(std::atan2(toEye.x, toEye.y)) - transform_.yaw;
    const SpriteFrame* shown =
        frameAt(art->sprite, transform_.action, bearing, transform_.actionTime);
    if (shown == nullptr) return;
    for (const SpritePart& part : shown->parts) {
      const auto addLayer = [&](ImageUse use, Transparency transparency) {
        Patch patch = patchOf(art->pictures[part.cell], use);
        patch.transparency = transparency;
        addUpright(patch, part);
      };
      // Light falls on a tinted cell's solid colours, but not on its see-through ones.
      const bool tinted = art->sprite.cells[part.cell].tinted;
      if (tinted) addLayer(ImageUse::SpriteTint, Transparency::Glass);
      addLayer(tinted ? ImageUse::SpriteBody : ImageUse::Wall, Transparency::ColourZero);
    }
  }

  void add(const std::shared_ptr<const ModelArt>& art) {
    const auto templateFor = [&](ModelTextureIndex texture, ImageUse use) {
      const Patch patch = patchOf(texture ? art->pictures[texture] : art->colours, use);
      return PatchTemplate{patch, sizeOf(patch)};
    };
    LampLight lamp;
    if (const int level = frame_.list.lamp; level != 0) {
      lamp = [level, falloff = frame_.textureCache.lampFalloff()](double depth) {
        const double step = std::min(static_cast<double>(falloff.size() - 1), depth * 4);
        return std::max(level - falloff.at(static_cast<std::size_t>(step)), 0);
      };
    }
    projector_.addModel({art->model, frame_.geometry.dialect(), transform_.position,
                         transform_.rotation,
                         frame_.geometry.sector(transform_.sector).floor.mapping.offset},
                        templateFor, lamp);
  }

private:
  Patch patchOf(PictureIndex picture, ImageUse use) {
    const CachedImageIndex index = frame_.imageFor(picture, use, FrameIndex{0});
    return {.image = index,
            .lightTable = frame_.lightTableOf(index),
            .lighting = frame_.visibleLighting(
                frame_.lightingIn(frame_.geometry.sector(transform_.sector))),
            .repeats = false,
            .object = object_};
  }

  [[nodiscard]] glm::dvec2 sizeOf(const Patch& patch) const {
    const Image& image = *frame_.textureCache.images()[patch.image].image;
    return {image.width, image.height};
  }

  void addUpright(const Patch& patch, const SpritePart& part) {
    const glm::dvec3 right = atHeight(rightOf(frame_.view.heading()), 0);
    // Seen from above an upright picture is only a line, so in a cutaway it leans back.
    const glm::dvec3 up = frame_.list.cutaway ? glm::cross(frame_.view.direction({0, 0}), right)
                                              : glm::dvec3{0, 1, 0};
    const glm::dvec3 corner =
        transform_.position + right * double{part.left} + up * double{part.top - part.height};
    const glm::dvec2 size = sizeOf(patch);
    const glm::dvec2 from{part.mirrored ? size.x : 0, part.upsideDown ? size.y : 0};
    projector_.project(
        patch, PolygonProjector::Shape::Parallelogram,
        {corner, corner + right * double{part.width}, corner + up * double{part.height}},
        {from, {size.x - from.x, from.y}, {from.x, size.y - from.y}});
  }

  FrameContext& frame_;
  ObjectIndex object_;
  const ObjectTransform& transform_;
  PolygonProjector projector_;
};

/// An upper bound on the patches and points that an `ObjectProjector` computes for this art.
std::size_t complexityOf(const ObjectArt& objectArt) {
  if (const auto* art = std::get_if<std::shared_ptr<const ModelArt>>(&objectArt)) {
    return (*art)->model.vertices.size() + (*art)->model.faces.size();
  }
  const auto* art = std::get_if<std::shared_ptr<const SpriteArt>>(&objectArt);
  return art != nullptr ? (*art)->maxParts : 1;
}

/// How far from its position an object can reach on the map. 0 when it is not drawn.
double radiusOf(const ObjectArt& objectArt) {
  constexpr double maxMarkerWidth = 3;
  return std::visit(Overloaded{[](std::monostate) { return 0.0; },
                               [](Marker) { return maxMarkerWidth; },
                               [](const auto& art) { return art->radius; }},
                    objectArt);
}

/// The part of a patch that neither the sector's floor nor its ceiling hides.
ScreenPolygon betweenFlats(FrameContext& frame, const Sector& sector, ScreenPolygon polygon,
                           ScreenFunction inverseDepth) {
  const auto over = [&](const auto& flat) {
    return frame.view.heightOver(planeOf(frame.geometry, flat), inverseDepth);
  };
  PolygonPool& polygons = frame.list.polygons;
  const auto& flags = frame.geometry.dialect().sector;
  if (!sector.has(flags.pit)) polygon = polygons.clip(polygon, over(sector.floor));
  if (!sector.has(flags.sky)) polygon = polygons.clip(polygon, -over(sector.ceiling));
  return polygon;
}

} // namespace

ObjectTransform ObjectRenderer::transformOf(const FrameContext& frame, ObjectIndex object) {
  const World& world = *world_;
  const ObjectDef& def = frame.levelAssets.objects.defs[object];
  const Body& body = world.bodies[object];
  ObjectTransform transform{
      .position = body.position, .yaw = body.yaw, .sector = body.sector, .action = body.action};
  if (body.actionStart)
    transform.actionTime = SpriteTime{frame.seconds} - world.tickRate().timeOf(*body.actionStart);
  if (!body.sector) return transform;
  if (def.path.empty()) {
    // The floor is interpolated between ticks, so an object standing on it must be too.
    const double floor = world.geometry.sector(body.sector).floor.height;
    if (std::abs(body.position.y - floor) < 0.01)
      transform.position.y += frame.geometry.sector(body.sector).floor.height - floor;
    return transform;
  }

  const auto [matrix, before] = placeOnPath(def, body, frame.seconds, world.tickRate());

  // Outside every sector, the object stays in the last sector on its path. That is found in the
  // level as loaded, so it does not depend on which frames were drawn.
  if (!initialGeometry_) initialGeometry_.emplace(frame.levelAssets.level);
  for (auto& sectors = states_[object].pathSectors; sectors.size() <= before;) {
    const glm::dvec3 place{def.path[sectors.size()][3]};
    const SectorIndex last = sectors.empty() ? def.sector : sectors.back();
    const SectorIndex found =
        holds(*initialGeometry_, last, place) ? last : sectorAt(*initialGeometry_, place);
    sectors.push_back(found ? found : last);
  }
  transform.position = matrix[3];
  transform.rotation = glm::dmat3{matrix};
  transform.sector = states_[object].pathSectors[before];
  return transform;
}

void ObjectRenderer::beginFrame(FrameContext& frame, const World& world, ScreenPolygon screen) {
  const auto& defs = frame.levelAssets.objects.defs;
  world_ = &world;
  steps_ = 0;
  screen_ = screen;
  patches_.clear();
  patchBounds_.clear();
  if (frameNumber_++ == 0) {
    states_.resize(defs.size());
    bySector_.resize(frame.levelAssets.level.sectors.size());
    for (const ObjectIndex object : defs.indices()) {
      if (!std::holds_alternative<std::monostate>(defs[object].objectArt))
        places_.push_back({.object = object, .hasPath = !defs[object].path.empty()});
    }
  }
  // Most objects stand still and out of sight, so this looks at as little of each as it can.
  for (Place& place : places_) {
    const Body& body = world.bodies[place.object];
    if (!place.hasPath && place.sector == body.sector && place.point == onMap(body.position))
      continue;
    const ObjectTransform& transform = stateOf(frame, place.object).transform;
    if (place.sector == transform.sector && place.point == onMap(transform.position)) continue;
    place.sector = transform.sector;
    place.point = onMap(transform.position);
    const glm::dmat3& axes = transform.rotation; // a path may scale them
    const double scale =
        std::max({glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2])});
    updateSectors(frame.geometry, place.object, radiusOf(defs[place.object].objectArt) * scale);
  }
}

ObjectRenderer::ObjectState& ObjectRenderer::stateOf(const FrameContext& frame,
                                                     ObjectIndex object) {
  ObjectState& state = states_[object];
  if (std::exchange(state.frameNumber, frameNumber_) == frameNumber_) return state;
  state.transform = transformOf(frame, object);
  state.patches.reset();
  state.depth = frame.view.depthOf(state.transform.position);
  // A level face that others stand on, such as a bridge, must be drawn before them.
  const auto* model =
      std::get_if<std::shared_ptr<const ModelArt>>(&world_->defOf(object).objectArt);
  if (model != nullptr && (*model)->isPlatform) state.depth += (*model)->radius;
  return state;
}

void ObjectRenderer::updateSectors(const Geometry& geometry, ObjectIndex object, double radius) {
  constexpr std::size_t maxSectors = 256;
  ObjectState& state = states_[object];
  auto& sectors = state.overlapped;
  for (const SectorIndex sector : sectors) std::erase(bySector_[sector], object);
  sectors.clear();
  if (const SectorIndex own = state.transform.sector) {
    sectors.push_back(own);
    // What stands out of water shows from above, but nothing above it shows from below.
    const SectorIndex stacked = geometry.level().info[own].verticalAdjoin;
    if (stacked && stacked != own &&
        !geometry.sector(stacked).has(geometry.dialect().sector.underWater))
      sectors.push_back(stacked);
  }
  for (std::size_t next = 0; next < sectors.size(); ++next) {
    const SectorIndex sector = sectors[next];
    bySector_[sector].push_back(object);
    for (const Wall& wall : geometry.walls(sector)) {
      if (!wall.adjoin || sectors.size() >= maxSectors ||
          segmentOf(wall, geometry.vertices(sector)).distanceTo(onMap(state.transform.position)) >
              radius) {
        continue;
      }
      for (const SectorIndex beyond : {wall.adjoin.sector, wall.lowerAdjoin.sector}) {
        if (beyond && std::ranges::count(sectors, beyond) == 0) sectors.push_back(beyond);
      }
    }
  }
}

bool ObjectRenderer::spendSteps(FrameContext& frame, std::size_t steps) {
  steps_ += steps;
  frame.list.cutShort |= steps_ > maxSteps;
  return steps_ <= maxSteps;
}

std::span<const Patch> ObjectRenderer::patchesOf(FrameContext& frame, ObjectIndex object) {
  ObjectState& state = stateOf(frame, object);
  if (!state.patches) {
    const ObjectDef& def = frame.levelAssets.objects.defs[object];
    ObjectTransform transform = state.transform;
    if (def.path.empty()) {
      const glm::dvec3 angles = spunAngles(def, transform.yaw, frame.seconds);
      transform.rotation = modelRotation(angles);
      transform.yaw = angles.y;
    }
    const std::size_t first = patches_.size();
    if (spendSteps(frame, stepsPerPatch * complexityOf(def.objectArt))) {
      ObjectProjector projector{frame, object, transform, screen_, patches_};
      std::visit([&](const auto& art) { projector.add(art); }, def.objectArt);
    }
    state.patches = {static_cast<std::uint32_t>(first),
                     static_cast<std::uint32_t>(patches_.size() - first)};
    state.onScreen = {};
    for (const Patch& patch : state.patches->of(patches_)) {
      state.onScreen.include(
          patchBounds_.emplace_back(Bounds::around(frame.list.polygons.corners(patch.polygon))));
    }
  }
  return state.patches->of(patches_);
}

void ObjectRenderer::drawColumn(FrameContext& frame, SectorIndex index, ScreenPolygon column,
                                std::optional<ScreenFunction> entry, ScreenFunction exit) {
  PolygonPool& polygons = frame.list.polygons;
  const Bounds area = Bounds::around(polygons.corners(column));
  columnEdges_.clear();
  auto& objects = bySector_[index];
  if (!spendSteps(frame, objects.size())) return;
  const auto sortKey = [&](ObjectIndex object) {
    return std::pair{stateOf(frame, object).depth, object};
  };
  if (!std::ranges::is_sorted(objects, std::greater{}, sortKey)) {
    std::ranges::sort(objects, std::greater{}, sortKey);
  }

  for (const ObjectIndex object : objects) {
    const auto patches = patchesOf(frame, object);
    if (!area.overlaps(states_[object].onScreen)) continue;
    if (!spendSteps(frame, patches.size())) return;
    if (columnEdges_.empty()) polygons.appendEdges(column, columnEdges_);

    // In its own sector an object is drawn over the floor and ceiling, as in the games. Only a
    // sprite by the surface of water is cut off there.
    const Sector& sector = frame.geometry.sector(index);
    const bool endsAtFlats = states_[object].transform.sector != index ||
                             (frame.levelAssets.level.info[index].verticalAdjoin &&
                              !std::holds_alternative<std::shared_ptr<const ModelArt>>(
                                  frame.levelAssets.objects.defs[object].objectArt));
    for (const Patch& whole : patches) {
      if (!area.overlaps(patchBounds_[&whole - patches_.data()])) continue;
      steps_ += stepsPerPatch;
      ScreenPolygon polygon = polygons.clip(whole.polygon, whole.inverseDepth - exit);
      if (entry) polygon = polygons.clip(polygon, *entry - whole.inverseDepth);
      if (endsAtFlats) polygon = betweenFlats(frame, sector, polygon, whole.inverseDepth);
      for (const ScreenFunction side : columnEdges_) polygon = polygons.clip(polygon, side);
      if (polygon) frame.list.overlays.emplace_back(whole).polygon = polygon;
    }
  }
}

void ObjectRenderer::drawAll(FrameContext& frame) {
  for (const ObjectIndex object : states_.indices()) {
    if (states_[object].overlapped.empty()) continue;
    std::ranges::copy(patchesOf(frame, object), std::back_inserter(frame.list.overlays));
  }
}

} // namespace adjoin

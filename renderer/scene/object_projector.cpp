#include "renderer/scene/object_projector.hpp"

#include "renderer/art/marker.hpp"
#include "renderer/scene/polygon_projector.hpp"

#include <glm/trigonometric.hpp>

namespace adjoin {
namespace {

class ObjectProjector {
public:
  ObjectProjector(FrameContext& frame, ObjectIndex object, const ObjectTransform& transform,
                  ScreenPolygon screen, std::vector<Patch>& patches)
      : frame_{frame}, object_{object}, def_{frame.levelAssets.objects.defs[object]},
        transform_{transform}, projector_{frame.view, frame.list.polygons, screen, patches} {}

  void add(std::monostate) {}

  void add(const Marker& marker) {
    Patch patch = patchOf(marker.label, ImageUse::Marker);
    const Image& image = *frame_.textureCache.images()[patch.image].image;
    const auto width = static_cast<float>(image.width / markerTexelsPerUnit);
    const auto height = static_cast<float>(image.height / markerTexelsPerUnit);
    patch.lighting = {};
    patch.transparency = Transparency::ColourZero;
    addUpright(patch, {.left = -width / 2, .top = height, .width = width, .height = height});
  }

  void add(const std::shared_ptr<const SpriteArt>& art) {
    const MapPoint toEye = onMap(frame_.view.eye() - transform_.position);
    const double bearing = glm::degrees(std::atan2(toEye.x, toEye.y)) - transform_.yaw;
    const std::chrono::duration<double> time{def_.animates ? frame_.seconds : 0};
    const SpriteFrame* shown = frameAt(art->sprite, def_.action, bearing, time);
    if (shown == nullptr) return;
    for (const SpritePart& part : shown->parts) {
      Patch patch = patchOf(art->pictures[part.cell], ImageUse::Wall);
      patch.transparency =
          art->sprite.cells[part.cell].tinted ? Transparency::Glass : Transparency::ColourZero;
      addUpright(patch, part);
    }
  }

  void add(const std::shared_ptr<const ModelArt>& art) {
    const auto templateFor = [&](ModelTextureIndex texture, ImageUse use) {
      const Patch patch = patchOf(texture ? art->pictures[texture] : art->colours, use);
      return PatchTemplate{patch, sizeOf(patch)};
    };
    projector_.addModel({art->model, transform_.position, transform_.rotation,
                         frame_.geometry.sector(transform_.sector).floor.mapping.offset,
                         templateFor});
  }

private:
  Patch patchOf(PictureIndex picture, ImageUse use) {
    const CachedImageIndex index = frame_.textureCache.find(picture, use, FrameIndex{0});
    return {.image = index,
            .lightTable = frame_.lightTableOf(index),
            .lighting = frame_.visibleLighting(frame_.lightingIn(transform_.sector)),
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
  const ObjectDef& def_;
  const ObjectTransform& transform_;
  PolygonProjector projector_;
};

} // namespace

void addObject(FrameContext& frame, ObjectIndex object, const ObjectTransform& transform,
               ScreenPolygon screen, std::vector<Patch>& patches) {
  ObjectProjector projector{frame, object, transform, screen, patches};
  std::visit([&](const auto& objectArt) { projector.add(objectArt); },
             frame.levelAssets.objects.defs[object].objectArt);
}

std::size_t complexityOf(const ObjectArt& objectArt) {
  if (const auto* art = std::get_if<std::shared_ptr<const ModelArt>>(&objectArt)) {
    return (*art)->model.vertices.size() + (*art)->model.faces.size();
  }
  const auto* art = std::get_if<std::shared_ptr<const SpriteArt>>(&objectArt);
  return art != nullptr ? (*art)->maxParts : 1;
}

double radiusOf(const ObjectArt& objectArt) {
  constexpr double maxMarkerWidth = 3;
  return std::visit(Overloaded{[](std::monostate) { return 0.0; },
                               [](Marker) { return maxMarkerWidth; },
                               [](const auto& art) { return art->radius; }},
                    objectArt);
}

} // namespace adjoin

#include "renderer/scene/model_picture.hpp"

#include "renderer/scene/polygon_projector.hpp"

#include <glm/trigonometric.hpp>

#include <algorithm>

namespace adjoin {
namespace {

/// Fills the pixels of a patch that are still clear.
void fillPatch(const Patch& patch, const PolygonPool& polygons, const RgbaImage& texture,
               RgbaImage& image) {
  const auto wrapped = [](double texel, int size) {
    return std::clamp(static_cast<int>(glm::fract(texel / size) * size), 0, size - 1);
  };
  std::vector<ScreenFunction> sides;
  polygons.appendEdges(patch.polygon, sides);
  const double middle = (image.width - 1) / 2.0;
  const Bounds box = Bounds::around(polygons.corners(patch.polygon));
  const glm::ivec2 low = glm::max(glm::ivec2{box.low + middle}, 0);
  const glm::ivec2 high = glm::min(glm::ivec2{box.high + middle}, image.width - 1);
  for (int y = low.y; y <= high.y; ++y) {
    for (int x = low.x; x <= high.x; ++x) {
      const ScreenPoint point = ScreenPoint{x, y} - middle;
      auto& pixel = pixelAt(image, {x, image.height - 1 - y});
      if (pixel[3] != 0 ||
          std::ranges::any_of(sides, [&](auto side) { return side.at(point) < -1e-6; }))
        continue;
      const double depth = 1 / patch.inverseDepth.at(point);
      const auto& texel = pixelAt(texture, {wrapped(patch.u.at(point) * depth, texture.width),
                                            wrapped(-patch.v.at(point) * depth, texture.height)});
      const double level = patch.lighting.ambient + patch.modelLight.at(point) * depth;
      const double light = std::clamp(level / fullLight, 0.0, 1.0);
      const auto lit = [&](std::uint8_t value) { return static_cast<std::uint8_t>(value * light); };
      pixel = {lit(texel[0]), lit(texel[1]), lit(texel[2]), 255};
    }
  }
}

} // namespace

std::pair<glm::dvec3, glm::dvec3> TexturedModel::box() const {
  std::pair corners{glm::dvec3{HUGE_VAL}, glm::dvec3{-HUGE_VAL}};
  for (const glm::dvec3 vertex : model.vertices)
    corners = {glm::min(corners.first, vertex), glm::max(corners.second, vertex)};
  return corners;
}

RgbaImage drawModel(const TexturedModel& textured, Orbit orbit, int side) {
  constexpr double fieldOfView = 30;
  constexpr float ambient = 22; // the models' own lights raise the brightest face to full light
  const auto [low, high] = textured.box();
  const glm::dvec3 centre = (low + high) / 2.0;
  double radius = 0.01;
  for (const glm::dvec3 vertex : textured.model.vertices)
    radius = std::max(radius, glm::distance(vertex, centre));
  Pose pose{.yaw = -orbit.yaw, .pitch = -orbit.tilt};
  pose.eye = centre - pose.forward() * (radius / std::sin(glm::radians(fieldOfView / 2)));
  const Projection view{{pose, {side, side}, fieldOfView, Look::Smooth}};

  RgbaImage colours{256, 1};
  for (const Rgb colour : textured.palette)
    colours.pixels.push_back({colour.r, colour.g, colour.b, 255});
  // There is no texture cache here, so a patch's picture is numbered as the model's texture.
  const auto pictureOf = [&](CachedImageIndex image) -> const RgbaImage& {
    return image ? textured.textures[ModelTextureIndex{image.slot()}] : colours;
  };
  const auto templateFor = [&](ModelTextureIndex texture, ImageUse /*use*/) {
    const CachedImageIndex image = texture ? CachedImageIndex{texture.slot()} : CachedImageIndex{};
    return PatchTemplate{{.image = image, .lighting = {ambient}},
                         {pictureOf(image).width, pictureOf(image).height}};
  };
  DrawList list{.size = {side, side}};
  PolygonProjector{view, list.polygons, list.polygons.reset(view.halfSize()), list.overlays}
      .addModel({.model = textured.model, .dialect = levelDialectOf(textured.game)}, templateFor);
  list.limitOverdraw();

  RgbaImage image{side, side, std::vector<RgbaImage::Pixel>(static_cast<std::size_t>(side) * side)};
  std::ranges::reverse(list.overlays); // nearest first, so that no pixel is shaded twice
  for (const Patch& patch : list.overlays)
    fillPatch(patch, list.polygons, pictureOf(patch.image), image);
  return image;
}

} // namespace adjoin

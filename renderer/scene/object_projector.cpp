#include "renderer/scene/object_projector.hpp"

#include "renderer/art/marker.hpp"

#include <glm/trigonometric.hpp>

#include <algorithm>

namespace adjoin {
namespace {

using Corners = std::array<glm::dvec3, 3>;
using TexelCorners = std::array<glm::dvec2, 3>;

enum class Shape : std::uint8_t {
  Triangle,
  Parallelogram, // the first corner and its two neighbours
};

class ObjectProjector {
public:
  ObjectProjector(Frame& frame, ObjectIndex object, const ObjectTransform& transform,
                  Outline screen, std::vector<Patch>& patches)
      : frame_{frame}, object_{object}, def_{frame.levelAssets.objects.defs[object]},
        transform_{transform}, screen_{screen}, patches_{patches} {}

  void add(std::monostate) {}

  void add(const Marker& marker) {
    Patch patch = patchOf(marker.label, Use::Marker);
    const Image& image = *frame_.textureCache.art()[patch.art].image;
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
      Patch patch = patchOf(art->pictures[part.cell], Use::Wall);
      patch.transparency =
          art->sprite.cells[part.cell].tinted ? Transparency::Glass : Transparency::ColourZero;
      addUpright(patch, part);
    }
  }

  void add(const std::shared_ptr<const ModelArt>& art) {
    IndexedVector<ModelVertexIndex, glm::dvec3> points;
    for (const glm::vec3& vertex : art->model.vertices)
      points.add(transform_.position + transform_.rotation * glm::dvec3{vertex});

    // The games sort faces rather than test depth, and so does this.
    std::vector<std::pair<double, const ModelFace*>> faces;
    for (const ModelFace& face : art->model.faces) {
      if (face.shading == ModelShading::Dots) return addDots(*art, face, points);
      double depth = 0;
      for (const ModelCorner& corner : face.corners)
        depth += frame_.view.depthOf(points[corner.vertex]);
      faces.emplace_back(depth / static_cast<double>(face.corners.size()), &face);
    }
    std::ranges::sort(faces, std::greater{});
    for (const auto& [depth, face] : faces) {
      for (std::size_t last = 2; last < face->corners.size(); ++last) {
        const std::array corners{face->corners[0], face->corners[last - 1], face->corners[last]};
        addTriangle(
            *art, *face, corners,
            {points[corners[0].vertex], points[corners[1].vertex], points[corners[2].vertex]});
      }
    }
  }

private:
  Patch patchOf(PictureIndex picture, Use use) {
    Patch patch = paint::patchShowing(frame_, frame_.textureCache.find(picture, use, FrameIndex{0}),
                                      frame_.lightingIn(transform_.sector));
    patch.repeats = false;
    patch.object = object_;
    return patch;
  }

  [[nodiscard]] glm::dvec2 sizeOf(const Patch& patch) const {
    const Image& image = *frame_.textureCache.art()[patch.art].image;
    return {image.width, image.height};
  }

  void project(Patch patch, Shape shape, const Corners& corners, const TexelCorners& texels) {
    const Projection& view = frame_.view;
    const auto& [a, b, c] = corners;
    const double volume = glm::dot(a - view.eye(), glm::cross(b - view.eye(), c - view.eye()));
    if (volume == 0) return;
    // Each corner's share of a pixel, over that pixel's depth.
    const std::array shares{view.leftOfLine(b, c) * (1 / volume),
                            view.leftOfLine(c, a) * (1 / volume),
                            view.leftOfLine(a, b) * (1 / volume)};
    patch.inverseDepth = shares[0] + shares[1] + shares[2];
    patch.u = shares[0] * texels[0].x + shares[1] * texels[1].x + shares[2] * texels[2].x;
    patch.v = shares[0] * texels[0].y + shares[1] * texels[1].y + shares[2] * texels[2].y;

    Outlines& outlines = frame_.list.outlines;
    patch.outline = outlines.within(outlines.within(screen_, shares[1]), shares[2]);
    if (shape == Shape::Triangle) {
      patch.outline = outlines.within(patch.outline, shares[0]);
    } else {
      patch.outline = outlines.within(outlines.within(patch.outline, shares[0] + shares[1]),
                                      shares[0] + shares[2]);
    }
    if (patch.outline) patches_.push_back(patch);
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
    project(patch, Shape::Parallelogram,
            {corner, corner + right * double{part.width}, corner + up * double{part.height}},
            {from, {size.x - from.x, from.y}, {from.x, size.y - from.y}});
  }

  static TexelCorners plainColour(const ModelFace& face) {
    const glm::dvec2 texel{face.colour + 0.5, 0.5};
    return {texel, texel, texel};
  }

  void addTriangle(const ModelArt& art, const ModelFace& face,
                   const std::array<ModelCorner, 3>& corners, const Corners& points) {
    const glm::dvec3 outwards = glm::cross(points[1] - points[0], points[2] - points[0]);
    if (glm::dot(outwards, frame_.view.eye() - points[0]) <= 0) return;

    const bool isPlane = face.shading == ModelShading::Plane;
    const bool textured = face.texture && face.shading >= ModelShading::Texture;
    Patch patch = textured ? patchOf(art.pictures[face.texture], isPlane ? Use::Flat : Use::Wall)
                           : patchOf(art.colours, Use::Wall);
    TexelCorners texels = plainColour(face);
    for (std::size_t i = 0; i < texels.size() && textured; ++i) {
      const MapPoint onFloor =
          onMap(points[i]) - frame_.geometry.sector(transform_.sector).floor.paint.offset;
      // Just inside the picture, whose edges would otherwise wrap round.
      const glm::dvec2 inPicture = glm::dvec2{corners[i].uv} * (sizeOf(patch) - 0.1) + 0.05;
      texels[i] = isPlane ? glm::dvec2{-onFloor.x, onFloor.y} * texelsPerUnit : inPicture;
    }
    patch.repeats = isPlane;
    if (!isPlane && patch.lighting.ambient < fullLight) {
      // Three lights along the axes raise a face above the ambient. Their strengths are a guess.
      const glm::dvec3 facing = glm::max(glm::normalize(outwards), 0.0);
      patch.lighting.offset =
          patch.lighting.ambient * static_cast<float>(glm::dot(facing, {0.2, 0.35, 0.1}));
    }
    project(patch, Shape::Triangle, points, texels);
  }

  void addDots(const ModelArt& art, const ModelFace& face, std::span<const glm::dvec3> points) {
    constexpr double gamesFocalLength = 160; // a dot is one of the game's pixels
    Patch patch = patchOf(art.colours, Use::Wall);
    patch.lighting = {};
    const glm::dvec3 right = atHeight(rightOf(frame_.view.heading()), 0);
    for (const glm::dvec3& point : points) {
      const double side = frame_.view.depthOf(point) / gamesFocalLength;
      project(patch, Shape::Parallelogram,
              {point, point + right * side, point + glm::dvec3{0, side, 0}}, plainColour(face));
    }
  }

  Frame& frame_;
  ObjectIndex object_;
  const ObjectDef& def_;
  const ObjectTransform& transform_;
  Outline screen_;
  std::vector<Patch>& patches_;
};

} // namespace

void addObject(Frame& frame, ObjectIndex object, const ObjectTransform& transform, Outline screen,
               std::vector<Patch>& patches) {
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

double reachOf(const ObjectArt& objectArt) {
  constexpr double widestMarker = 3;
  return std::visit(Overloaded{[](std::monostate) { return 0.0; },
                               [](Marker) { return widestMarker; },
                               [](const auto& art) { return art->radius; }},
                    objectArt);
}

} // namespace adjoin

#include "retro/breach/drawing/sprite_builder.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <numbers>

namespace adjoin::retro::breach::builder {
namespace {

glm::dvec2 rotated(glm::dvec2 point, glm::dvec2 rotation) {
  return {point.x * rotation.x - point.y * rotation.y, point.x * rotation.y + point.y * rotation.x};
}

/// The surface's slope at `point`, from 0 on top to 1 at the rim. Nothing outside the capsule.
std::optional<glm::dvec2> slopeAt(const Capsule& capsule, glm::dvec2 point) {
  if (capsule.square) {
    const glm::dvec2 offset = point - (capsule.from + capsule.to) / 2.0;
    const glm::dvec2 inside =
        glm::dvec2{capsule.radius, (capsule.to.y - capsule.from.y) / 2} - glm::abs(offset);
    if (inside.x < 0 || inside.y < 0) return std::nullopt;
    return glm::sign(offset) * glm::dvec2{inside.x < 1, inside.y < 1};
  }
  const glm::dvec2 axis = capsule.to - capsule.from;
  const double along = glm::dot(point - capsule.from, axis) / std::max(glm::dot(axis, axis), 1e-9);
  const glm::dvec2 slope =
      (point - capsule.from - axis * std::clamp(along, 0.0, 1.0)) / capsule.radius;
  return glm::dot(slope, slope) <= 1 ? std::optional{slope} : std::nullopt;
}

} // namespace

Model symmetric(const Model& paired, const Model& single) {
  Model model;
  for (Capsule capsule : paired) {
    model.push_back(capsule);
    capsule.from.x = -capsule.from.x;
    capsule.to.x = -capsule.to.x;
    model.push_back(capsule);
  }
  model.insert(model.end(), single.begin(), single.end());
  return model;
}

Canvas renderModel(const Model& model, Facing facing) {
  const double angle = static_cast<int>(facing) * std::numbers::pi / 4;
  const glm::dvec2 inverseRotation{std::cos(angle), -std::sin(angle)};
  const glm::dvec2 light = rotated({-0.7, -0.7}, inverseRotation);
  Canvas sprite{Point{cellSide}};
  for (const Point pixel : pointsIn(sprite.bounds())) {
    const glm::dvec2 point = rotated(glm::dvec2{pixel} - (cellSide - 1) / 2.0, inverseRotation);
    for (const Capsule& capsule : model | std::views::reverse) {
      const auto slope = slopeAt(capsule, point);
      if (!slope) continue;
      const double glow = glm::dot(*slope, light) - 0.45 * glm::dot(*slope, *slope);
      const int shade = glow > 0.22 ? 55 : (glow < -0.6 ? -70 : 0);
      sprite[pixel] = shaded(rgb(capsule.colour), shade);
      break;
    }
  }
  return outlined(sprite);
}

Canvas outlined(const Canvas& sprite) {
  Canvas result{sprite.size()};
  for (const Point p : pointsIn(sprite.bounds())) {
    const auto solid = [&](int dx, int dy) { return sprite.at(p + Point{dx, dy})[3] != 0; };
    if (solid(0, 0)) {
      result[p] = sprite.at(p);
    } else if (solid(-1, 0) || solid(1, 0) || solid(0, -1) || solid(0, 1)) {
      result[p] = rgb(0x0E1118, 225);
    } else if (solid(-1, -2)) {
      result[p] = rgb(0, 70);
    }
  }
  return result;
}

Colour shaded(Colour colour, int part) {
  return mix(colour, rgb(part > 0 ? 0xFFFBE8 : 0x080A1C), std::abs(part));
}

} // namespace adjoin::retro::breach::builder

#pragma once

#include "retro/breach/drawing/tiles.hpp"

/// Builds sprites from solids seen from above, so that one model gives all eight facings.
namespace adjoin::retro::breach::builder {

/// A solid round the line between two points, in pixels from the cell's centre.
struct Capsule {
  glm::dvec2 from;
  glm::dvec2 to;
  double radius;
  std::uint32_t colour;
  bool square = false;
};
using Model = std::vector<Capsule>; // later capsules are drawn over earlier ones

[[nodiscard]] inline Capsule ball(double x, double y, double radius, std::uint32_t colour) {
  return {{x, y}, {x, y}, radius, colour};
}
[[nodiscard]] inline Capsule rod(glm::dvec2 from, glm::dvec2 to, double radius,
                                 std::uint32_t colour) {
  return {from, to, radius, colour};
}
[[nodiscard]] inline Capsule block(double left, double top, double right, double bottom,
                                   std::uint32_t colour) {
  const double middle = (left + right) / 2;
  return {{middle, top}, {middle, bottom}, (right - left) / 2, colour, true};
}

/// The capsules of `paired` with their mirror images, followed by the capsules of `single`.
[[nodiscard]] Model symmetric(const Model& paired, const Model& single);
/// Renders a model lit from the top left, with an outline and a shadow. Models face north.
[[nodiscard]] Canvas renderModel(const Model& model, Facing facing = Facing::North);
/// The sprite with a dark outline and a shadow.
[[nodiscard]] Canvas outlined(const Canvas& sprite);
/// Lightens `colour` by `part` out of 255, or darkens it when `part` is negative.
[[nodiscard]] Colour shaded(Colour colour, int part);

} // namespace adjoin::retro::breach::builder

#pragma once

#include "retro/breach/drawing/tiles.hpp"

/// Small pictures modelled from solids seen from above, so that one model gives all eight facings.
namespace adjoin::breach::builder {

/// A solid round the line between two points, in pixels from the cell's centre.
struct Capsule {
  glm::dvec2 from;
  glm::dvec2 to;
  double radius;
  std::uint32_t colour;
  bool square = false;
};
using Model = std::vector<Capsule>; // the later over the earlier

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

/// The lumps of `paired` with their mirror images, and then those of `single`.
[[nodiscard]] Model symmetric(const Model& paired, const Model& single);
/// Lit from the top left, with an outline and a shadow. Models are made facing north.
[[nodiscard]] retro::Canvas renderModel(const Model& model, Facing facing = Facing::North);
/// With a dark line round its shape, and a shadow.
[[nodiscard]] retro::Canvas outlined(const retro::Canvas& sprite);
/// Towards white by `part` out of 255, or towards black when that is negative.
[[nodiscard]] retro::Colour shaded(retro::Colour colour, int part);

} // namespace adjoin::breach::builder

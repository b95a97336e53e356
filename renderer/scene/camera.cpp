#include "renderer/scene/camera.hpp"

#include <glm/trigonometric.hpp>

namespace adjoin {
namespace {

/// The games sample a pixel at its top left corner. OpenGL samples its centre, so the picture moves
/// right and down to match. It stops just short of half a pixel, or else the horizon and other
/// round numbers would lie exactly on the samples, where rounding error picks the side.
constexpr double cornerShift = 0.5 - 1.0 / 64;

} // namespace

Projection::Projection(const Camera& camera)
    : eye_{camera.pose.eye + eyeNudge}, heading_{turned({0, 1}, -camera.pose.yaw)},
      halfSize_{camera.size.width / 2.0, camera.size.height / 2.0},
      focalLength_{halfSize_.x / std::tan(glm::radians(camera.fieldOfView / 2))},
      forward_{camera.pose.forward()}, right_{atHeight(rightOf(heading_), 0) / focalLength_},
      up_{glm::cross(forward_, right_)},
      ahead_{camera.look == Look::Original ? ScreenPoint{cornerShift, -cornerShift}
                                           : ScreenPoint{0}},
      middle_{forward_ - right_ * ahead_.x - up_ * ahead_.y} {}

bool Projection::maySee(const glm::dvec3& centre, double radius) const {
  const ScreenFunction offset = along(centre - eye_);
  const ScreenPoint aside = glm::abs(ScreenPoint{offset.a, offset.b}) * focalLength_;
  const ScreenPoint spread = (halfSize_ + glm::abs(ahead_)) / focalLength_;
  const double depth = depthOf(centre);
  const ScreenPoint beyond = aside - spread * depth - radius * (1.0 + spread);
  return depth > -radius && beyond.x < 0 && beyond.y < 0;
}

} // namespace adjoin

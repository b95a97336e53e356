#include "renderer/scene/camera.hpp"

#include <glm/trigonometric.hpp>

namespace adjoin {

Projection::Projection(const Camera& camera)
    : eye_{camera.pose.eye + eyeNudge}, heading_{turned({0, 1}, -camera.pose.yaw)},
      halfSize_{camera.size.width / 2.0, camera.size.height / 2.0},
      focalLength_{halfSize_.x / std::tan(glm::radians(camera.fieldOfView / 2))},
      forward_{camera.pose.forward()}, right_{atHeight(rightOf(heading_), 0) / focalLength_},
      up_{glm::cross(forward_, right_)} {}

bool Projection::maySee(const glm::dvec3& centre, double radius) const {
  const ScreenFunction offset = along(centre - eye_);
  const ScreenPoint aside = glm::abs(ScreenPoint{offset.a, offset.b}) * focalLength_;
  const ScreenPoint spread = halfSize_ / focalLength_;
  const ScreenPoint beyond = aside - spread * offset.c - radius * (1.0 + spread);
  return offset.c > -radius && beyond.x < 0 && beyond.y < 0;
}

} // namespace adjoin

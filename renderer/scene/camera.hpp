#pragma once

#include "renderer/look.hpp"
#include "world/geometry/eye.hpp"
#include "world/geometry/shapes.hpp"

namespace adjoin {

struct ScreenSize {
  int width = 0;
  int height = 0;
  bool operator==(const ScreenSize&) const = default;
};

/// In pixels from the centre of the picture, with y up.
using ScreenPoint = glm::dvec2;

/// a x + b y + c over the screen. Seen from the eye, a plane's 1/depth is such a function, and so
/// is the side of any plane through the eye, which is why all clipping here is two-dimensional.
struct ScreenFunction {
  double a = 0;
  double b = 0;
  double c = 0;

  [[nodiscard]] double at(ScreenPoint point) const { return a * point.x + b * point.y + c; }
  ScreenFunction operator+(ScreenFunction o) const { return {a + o.a, b + o.b, c + o.c}; }
  ScreenFunction operator-(ScreenFunction o) const { return {a - o.a, b - o.b, c - o.c}; }
  ScreenFunction operator*(double scale) const { return {a * scale, b * scale, c * scale}; }
  ScreenFunction operator-() const { return *this * -1; }
  bool operator==(const ScreenFunction&) const = default;
};

struct Camera {
  Pose pose;
  ScreenSize size;
  double fieldOfView = 90; // horizontal, in degrees; pixels are square
  Look look = Look::Original;
  bool lamp = false;
  /// `locateEye` gave the pose its sector, so "none" means outside the level and needs no search.
  bool isLocated = false;
};

/// A camera's axes, which turn things in the world into functions over the screen.
class Projection {
public:
  explicit Projection(const Camera& camera);

  [[nodiscard]] const glm::dvec3& eye() const { return eye_; }
  [[nodiscard]] MapPoint heading() const { return heading_; }
  [[nodiscard]] ScreenPoint halfSize() const { return halfSize_; }
  /// Where the camera's axis meets the picture.
  [[nodiscard]] ScreenPoint ahead() const { return ahead_; }

  /// The direction of a pixel's ray, scaled to one unit of depth.
  [[nodiscard]] glm::dvec3 direction(ScreenPoint p) const {
    return middle_ + right_ * p.x + up_ * p.y;
  }
  /// `vector` . direction(pixel).
  [[nodiscard]] ScreenFunction along(const glm::dvec3& vector) const {
    return {glm::dot(vector, right_), glm::dot(vector, up_), glm::dot(vector, middle_)};
  }
  [[nodiscard]] ScreenFunction along(MapPoint vector) const { return along(atHeight(vector, 0)); }

  /// Positive where a pixel looks to the right of this bearing.
  [[nodiscard]] ScreenFunction rightOfBearing(MapPoint bearing) const {
    return along(rightOf(bearing));
  }
  /// Positive to the left of the line from `from` to `to`, which is above a line that runs
  /// rightwards.
  [[nodiscard]] ScreenFunction leftOfLine(const glm::dvec3& from, const glm::dvec3& to) const {
    return along(glm::cross(from - eye_, to - eye_));
  }
  /// 1/depth of the plane through `point`.
  [[nodiscard]] ScreenFunction inverseDepthOf(const glm::dvec3& point,
                                              const glm::dvec3& normal) const {
    const double distance = glm::dot(point - eye_, normal);
    return along(normal) * (distance == 0 ? 0 : 1 / distance);
  }
  [[nodiscard]] ScreenFunction inverseDepthOf(const Plane& plane) const {
    return inverseDepthOf(atHeight(plane.origin, plane.height), atHeight(-plane.gradient, 1));
  }
  [[nodiscard]] ScreenFunction inverseDepthOf(const Segment& wall) const {
    return inverseDepthOf(atHeight(wall.left, 0), atHeight(rightOf(wall.right - wall.left), 0));
  }

  /// Positive where the surface with this 1/depth is above `plane`.
  [[nodiscard]] ScreenFunction heightOver(const Plane& plane, ScreenFunction inverseDepth) const {
    return along(atHeight(-plane.gradient, 1)) + inverseDepth * (eye_.y - plane.at(onMap(eye_)));
  }

  [[nodiscard]] double depthOf(const glm::dvec3& point) const {
    return glm::dot(point - eye_, forward_);
  }
  /// For a point in front of the eye.
  [[nodiscard]] ScreenPoint project(const glm::dvec3& point) const {
    const ScreenFunction offset = along(point - eye_);
    return ahead_ +
           ScreenPoint{offset.a, offset.b} * (focalLength_ * focalLength_ / depthOf(point));
  }
  /// False only when no part of the sphere can be on screen.
  [[nodiscard]] bool maySee(const glm::dvec3& centre, double radius) const;

private:
  glm::dvec3 eye_;
  MapPoint heading_;
  ScreenPoint halfSize_;
  double focalLength_;
  glm::dvec3 forward_;
  glm::dvec3 right_; // right_ and up_ are one pixel long at a depth of 1
  glm::dvec3 up_;
  ScreenPoint ahead_;
  glm::dvec3 middle_; // the ray through the middle of the picture
};

} // namespace adjoin

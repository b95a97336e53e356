#include "formats/model/model.hpp"

#include "formats/core/portable_math.hpp"

#include <glm/mat3x3.hpp>
#include <glm/trigonometric.hpp>

namespace adjoin {

glm::dmat3 modelRotation(glm::dvec3 angles) {
  const auto about = [](int axis, double degrees) {
    const int from = (axis + 1) % 3;
    const int to = (axis + 2) % 3;
    glm::dmat3 turn{1};
    turn[from][from] = turn[to][to] = portable::cos(glm::radians(degrees));
    turn[from][to] = portable::sin(glm::radians(degrees));
    turn[to][from] = -turn[from][to];
    return turn;
  };
  // The games' Y points down, which reverses the turns about the other two axes.
  return about(1, angles.y) * about(0, -angles.x) * about(2, -angles.z);
}

} // namespace adjoin

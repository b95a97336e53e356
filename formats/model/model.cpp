#include "formats/model/model.hpp"

#include <glm/ext/matrix_transform.hpp>

namespace adjoin {

glm::dmat3 modelRotation(glm::dvec3 angles) {
  const glm::dvec3 radians = glm::radians(angles);
  // The games' Y points down, which reverses the turns about the other two axes.
  const glm::dmat4 yawed = glm::rotate(glm::dmat4{1}, radians.y, {0, 1, 0});
  const glm::dmat4 pitched = glm::rotate(yawed, -radians.x, {1, 0, 0});
  return glm::dmat3{glm::rotate(pitched, -radians.z, {0, 0, 1})};
}

} // namespace adjoin

#include "formats/model/model.hpp"

#include "formats/core/portable_math.hpp"

#include <glm/geometric.hpp>
#include <glm/mat3x3.hpp>
#include <glm/trigonometric.hpp>

namespace adjoin {

void computeNormals(Model& model) {
  const auto unit = [](glm::dvec3 way) { return way == glm::dvec3{0} ? way : glm::normalize(way); };
  IndexedVector<ModelVertexIndex, glm::dvec3> sums(model.vertices.size(), glm::dvec3{0});
  for (ModelFace& face : model.faces) {
    const auto point = [&](std::size_t i) {
      return glm::dvec3{model.vertices[face.corners[i].vertex]};
    };
    const glm::dvec3 normal = unit(glm::cross(point(1) - point(0), point(2) - point(0)));
    for (ModelCorner& corner : face.corners) {
      corner.normal = normal;
      sums[corner.vertex] += normal;
    }
  }
  for (ModelFace& face : model.faces) {
    if (!face.isGouraud()) continue;
    for (ModelCorner& corner : face.corners) corner.normal = unit(sums[corner.vertex]);
  }
}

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

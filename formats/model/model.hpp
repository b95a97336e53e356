#pragma once

#include "formats/core/diagnostics.hpp"
#include "formats/core/file.hpp"

#include <glm/mat3x3.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <string>

/// The one model, for both games' 3DO. Its space is the level's: world units, X to the model's
/// right, Y up, Z ahead. Every index in a loaded model is valid or "none".
namespace adjoin {

using ModelVertexIndex = Index<struct ModelVertexTag>;
using ModelTextureIndex = Index<struct ModelTextureTag>;

enum class ModelShading : std::uint8_t {
  Flat,           // its colour, lit once for the face
  Gouraud,        // its colour, lit at each corner
  Texture,        // its texture, lit once for the face
  GouraudTexture, // its texture, lit at each corner
  Plane,          // its texture, laid from world position as on a floor
  Dots,           // only the vertices are drawn
};

struct ModelCorner {
  ModelVertexIndex vertex;
  glm::vec2 uv{0}; // 0 to 1, from the texture's bottom left
  /// For lighting: the face's own, or with Gouraud shading the mean of all faces at the vertex.
  glm::vec3 normal{0};
};

/// A one-sided polygon. The corners run clockwise seen from the front, and as this space is
/// left-handed, `cross(p1 - p0, p2 - p0)` points out of the front.
struct ModelFace {
  std::vector<ModelCorner> corners; // three or four
  ModelShading shading = ModelShading::Flat;
  std::uint8_t colour = 0;   // in the level's palette
  ModelTextureIndex texture; // with none, draw the colour

  [[nodiscard]] bool isGouraud() const {
    return shading == ModelShading::Gouraud || shading == ModelShading::GouraudTexture;
  }
};

struct Model {
  IndexedVector<ModelTextureIndex, std::string> textures; // upper case
  IndexedVector<ModelVertexIndex, glm::vec3> vertices;
  std::vector<ModelFace> faces;
};

/// Sets the normal of every corner.
void computeNormals(Model& model);

/// Reads either game's 3DO. A damaged face is reported and left out. Throws InputError when the
/// file is no model, or has no vertices.
[[nodiscard]] Model read3do(const File& file, Diagnostics& diagnostics);

/// Turns model space into world space for pitch, yaw and roll in degrees, as in PlacedObject. Roll
/// comes first and dips the right side, then pitch lifts the nose, then yaw turns it from +Z to +X.
[[nodiscard]] glm::dmat3 modelRotation(glm::dvec3 angles);

} // namespace adjoin

#pragma once

#include "renderer/export/mesh_scene.hpp"

namespace adjoin {

/// A guess, since neither game gives a scale. It puts the player's eye at about 1.7 m.
inline constexpr double metresPerUnit = 0.3;

/// Binary glTF 2.0, in metres with Y up and north along -Z. Throws InputError when the scene has
/// nothing to draw.
[[nodiscard]] std::string encodeGlb(const MeshScene& scene);

} // namespace adjoin

#pragma once

#include "renderer/export/mesh_scene.hpp"

namespace adjoin {

struct World;

/// The level as it stands: a node for each scripted sector, one for all the other sectors, and one
/// for each object. With `layer`, only that layer's sectors and objects. Throws InputError.
[[nodiscard]] MeshScene meshSceneOf(const World& world, std::optional<float> layer = {});

} // namespace adjoin

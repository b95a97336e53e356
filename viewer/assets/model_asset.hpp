#pragma once

#include "renderer/scene/model_picture.hpp"
#include "viewer/assets/asset_files.hpp"

namespace adjoin {

/// A missing texture or palette is reported, and replaced by grey. Throws InputError.
[[nodiscard]] TexturedModel loadModel(AssetFiles& files, const std::string& name,
                                      Diagnostics& diagnostics);

} // namespace adjoin

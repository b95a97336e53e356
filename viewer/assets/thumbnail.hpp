#pragma once

#include "viewer/assets/asset_files.hpp"
#include "viewer/assets/catalogue.hpp"

namespace adjoin {

inline constexpr int thumbnailSide = 96;

/// At most `thumbnailSide` each way. Nothing for a file so large that reading it would hold up
/// scrolling. Throws InputError.
[[nodiscard]] std::optional<RgbaImage> thumbnailOf(const Asset& asset, AssetFiles& files);

} // namespace adjoin

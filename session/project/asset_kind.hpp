#pragma once

#include "formats/core/text.hpp"

#include <optional>

namespace adjoin {

enum class AssetKind : std::uint8_t { Texture, Animation, Sprite, Model, Sound };

/// By the file's extension. Nothing for a file that is no asset.
[[nodiscard]] inline std::optional<AssetKind> assetKindOf(std::string_view name) {
  const auto format = extensionOf(name);
  if (format == "PCX" || format == "BM") return AssetKind::Texture;
  if (format == "ATX") return AssetKind::Animation;
  if (format == "NWX" || format == "WAX" || format == "FME") return AssetKind::Sprite;
  if (format == "3DO") return AssetKind::Model;
  if (format == "WAV" || format == "VOC" || format == "OGG") return AssetKind::Sound;
  return std::nullopt;
}

} // namespace adjoin

#pragma once

#include "formats/image/pixel_meter.hpp"
#include "world/stage/textures.hpp"

namespace adjoin {

/// `loader.load` for a picture or sprite. A damaged one is charged for the pixels it cost, or an
/// archive that names it over and over would take minutes.
template <typename Decode>
[[nodiscard]] auto loadPixels(const Loader& loader, const std::string& name, Decode decode) {
  const PixelMeter meter;
  auto loaded = loader.load(name, decode);
  if (!loaded) loader.spent += meter.pixels();
  return loaded;
}

} // namespace adjoin

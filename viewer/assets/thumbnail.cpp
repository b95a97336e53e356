#include "viewer/assets/thumbnail.hpp"

#include "formats/core/text.hpp"
#include "script/atx.hpp"
#include "viewer/assets/asset_files.hpp"
#include "viewer/assets/waveform.hpp"

#include <glm/common.hpp>
#include <glm/vec4.hpp>

namespace adjoin {
namespace {

using Pixel = RgbaImage::Pixel;

RgbaImage blank(glm::ivec2 size) {
  return {size.x, size.y, std::vector<Pixel>(static_cast<std::size_t>(size.x) * size.y)};
}

glm::ivec4 channelsOf(Pixel pixel) { return {pixel[0], pixel[1], pixel[2], pixel[3]}; }

Pixel pixelOf(glm::vec<4, std::uint8_t> channels) {
  return {channels.x, channels.y, channels.z, channels.w};
}

RgbaImage shrunk(RgbaImage image) {
  const glm::ivec2 size{image.width, image.height};
  const int longest = std::max(size.x, size.y);
  if (longest <= thumbnailSide) return image;
  const glm::ivec2 smaller = glm::max(size * thumbnailSide / longest, 1);
  RgbaImage result = blank(smaller);
  for (glm::ivec2 at{0}; at.y < smaller.y; ++at.y) {
    for (at.x = 0; at.x < smaller.x; ++at.x) {
      const glm::ivec2 low = at * size / smaller;
      const glm::ivec2 high = (at + 1) * size / smaller;
      glm::ivec4 sum{0};
      for (int y = low.y; y < high.y; ++y) {
        for (int x = low.x; x < high.x; ++x) sum += channelsOf(pixelAt(image, {x, y}));
      }
      pixelAt(result, at) = pixelOf(sum / ((high.x - low.x) * (high.y - low.y)));
    }
  }
  return result;
}

RgbaImage pictureOf(const Sound& sound) {
  constexpr Pixel colour{125, 186, 250, 255};
  RgbaImage image = blank({thumbnailSide, thumbnailSide * 2 / 3});
  const auto rowOf = [&](float level) {
    return static_cast<int>((1 - level) / 2 * static_cast<float>(image.height - 1));
  };
  int x = 0;
  for (const auto& [low, high] : waveformOf(sound, thumbnailSide)) {
    for (int y = rowOf(std::max(high, 0.0F)); y <= rowOf(std::min(low, 0.0F)); ++y)
      pixelAt(image, {x, y}) = colour;
    ++x;
  }
  return image;
}

/// The first of the animation's pictures that exists.
RgbaImage pictureOf(const AtxProgram& program, AssetFiles& files) {
  for (const std::string& frame : program.frames) {
    if (files.stack().has(frame)) return files.trimmedPcx(frame);
  }
  throw InputError{codes::missingFiles, program.file, "has no picture that could be found"};
}

} // namespace

std::optional<RgbaImage> thumbnailOf(const Asset& asset, AssetFiles& files) {
  constexpr std::uint64_t maxBytes = 4 << 20;
  constexpr std::uint64_t maxOggBytes = 128 << 10; // which is far slower to decode
  const std::string& name = asset.name;
  if (asset.bytes > (extensionOf(name) == "OGG" ? maxOggBytes : maxBytes)) return std::nullopt;

  Diagnostics ignored; // the preview lists them
  switch (asset.kind) {
  case AssetKind::Texture: return shrunk(files.firstImage(name));
  case AssetKind::Animation: return shrunk(pictureOf(compileAtx(files.read(name), ignored), files));
  case AssetKind::Sprite:
    return shrunk(files.firstImage(name, {firstShownAction(readSprite(files.read(name)))}));
  case AssetKind::Model: return drawModel(loadModel(files, name, ignored), {}, thumbnailSide);
  case AssetKind::Sound: return pictureOf(readSound(files.read(name), ignored));
  }
  return std::nullopt;
}

} // namespace adjoin

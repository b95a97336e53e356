#include "viewer/clip_recorder.hpp"

#include "formats/image/gif.hpp"

#include <glm/common.hpp>
#include <glm/vec2.hpp>

#include <algorithm>

namespace adjoin {
namespace {

constexpr std::int64_t maxRecordedFrames = ClipRecorder::maxLength / clipFrameTime;

/// Every `step`th pixel round the middle of `source`, with black beyond its edges. Pixels are not
/// blended, so that the games' colours stay few enough for a GIF.
RgbImage sampledFrom(const RgbImage& source, glm::ivec2 size, int step) {
  const glm::ivec2 first = (glm::ivec2{source.width, source.height} - size * step) / 2 + step / 2;
  RgbImage result{size.x, size.y};
  result.pixels.reserve(static_cast<std::size_t>(size.x) * size.y);
  for (int y = first.y; y < first.y + size.y * step; y += step) {
    for (int x = first.x; x < first.x + size.x * step; x += step) {
      const bool isInside = x >= 0 && x < source.width && y >= 0 && y < source.height;
      result.pixels.push_back(isInside ? source.at(x, y) : Rgb{});
    }
  }
  return result;
}

RgbImage shrunkForClip(const RgbImage& picture) {
  const glm::ivec2 maxSize{720, 480};
  const glm::ivec2 size{picture.width, picture.height};
  const glm::ivec2 steps = (size + maxSize - 1) / maxSize;
  const int step = std::max(steps.x, steps.y);
  return sampledFrom(picture, glm::max(size / step, 1), step);
}

} // namespace

void ClipRecorder::record(std::chrono::duration<double> elapsed,
                          const std::function<RgbImage()>& read) {
  // A window at rest draws nothing, and a long rest must not push the action out of the clip.
  constexpr std::chrono::nanoseconds maxHold = std::chrono::seconds{1};
  if (!pictures_.empty())
    now_ += std::min(std::chrono::round<std::chrono::nanoseconds>(elapsed), maxHold);
  const std::int64_t frame = now_ / clipFrameTime;
  if (!pictures_.empty() && pictures_.back().frame == frame) return;
  pictures_.push_back({frame, shrunkForClip(read())});
  while (pictures_.front().frame <= frame - maxRecordedFrames) pictures_.pop_front();
}

std::string ClipRecorder::encode() const {
  const std::int64_t first = pictures_.front().frame;
  const Picture& last = pictures_.back();
  const auto pictureAt = [&](std::chrono::nanoseconds time) {
    const auto later =
        std::ranges::upper_bound(pictures_, first + time / clipFrameTime, {}, &Picture::frame);
    return sampledFrom(std::prev(later)->image, {last.image.width, last.image.height}, 1);
  };
  return encodeClip((last.frame - first + 1) * clipFrameTime, pictureAt, "the recording");
}

} // namespace adjoin

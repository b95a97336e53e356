#pragma once

#include "formats/image/image.hpp"

#include <chrono>
#include <deque>
#include <functional>

namespace adjoin {

/// Keeps the last few seconds of what the window shows, at a size that suits a GIF.
class ClipRecorder {
public:
  static constexpr std::chrono::seconds maxLength{8};

  /// Call this for each frame that is drawn, `elapsed` after the one before. It calls `read` only
  /// when the clip needs another picture.
  void record(std::chrono::duration<double> elapsed, const std::function<RgbImage()>& read);
  [[nodiscard]] bool isEmpty() const { return pictures_.empty(); }
  /// A GIF of the last picture's size, with any others centred. There must be a picture.
  [[nodiscard]] std::string encode() const;

private:
  struct Picture {
    std::int64_t frame = 0; // of the clip, counted from when recording began
    RgbImage image;
  };

  std::chrono::nanoseconds now_{};
  std::deque<Picture> pictures_;
};

} // namespace adjoin

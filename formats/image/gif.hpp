#pragma once

#include "formats/image/image.hpp"

#include <chrono>
#include <functional>

namespace adjoin {

inline constexpr std::chrono::milliseconds clipFrameTime{40};

/// Gives a clip's picture at a time from its start. Times only rise, and the size must not change.
using ClipSource = std::function<RgbImage(std::chrono::nanoseconds)>;

/// A looping GIF. A frame keeps its colours exactly unless the pixels that it changes have more
/// than 255. Throws InputError, naming `file`, after the first picture if the clip is past a limit.
[[nodiscard]] std::string encodeClip(std::chrono::nanoseconds length, const ClipSource& pictureAt,
                                     const std::string& file);

} // namespace adjoin

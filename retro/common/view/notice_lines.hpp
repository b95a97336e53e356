#pragma once

#include "retro/common/drawing/canvas.hpp"

#include <span>

namespace adjoin::retro {

struct NoticeText {
  std::string text;
  bool isProblem = false;
};

/// Draws the latest of `notices`, and as many earlier ones as fit in `box`. The latest, and any
/// problem, outgrow the box where they must, so that they can be read in full.
void drawNotices(std::span<const NoticeText> notices, Box box, Canvas& canvas);

} // namespace adjoin::retro

#pragma once

#include "retro/common/drawing/canvas.hpp"

#include <chrono>
#include <span>

namespace adjoin::retro {

struct NoticeText {
  std::string text;
  bool isProblem = false;
  bool operator==(const NoticeText&) const = default;
};

/// Draws the latest of `notices`, and as many earlier ones as fit in `box`. The latest and any
/// problem are never left out: if they are too long, `shownFor` turns their pages. Returns whether
/// there are several pages.
bool drawNotices(std::span<const NoticeText> notices, std::chrono::duration<double> shownFor,
                 Box box, Canvas& canvas);

} // namespace adjoin::retro

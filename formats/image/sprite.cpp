#include "formats/image/sprite.hpp"

#include "formats/core/text.hpp"

#include <algorithm>
#include <cmath>

namespace adjoin {
namespace {

/// Rounds down. Not-a-number gives 0.
std::size_t wholePart(double value) {
  constexpr double maxValue = 1e15;
  return value > 0 ? static_cast<std::size_t>(std::min(value, maxValue)) : 0;
}

SpriteFrameIndex frameAfter(const SpriteView& view, std::size_t steps) {
  if (steps < view.frames.size()) return view.frames[steps];
  if (!view.loopStart) return view.frames.back();
  const std::size_t start = view.loopStart.slot();
  return view.frames[start + (steps - start) % (view.frames.size() - start)];
}

std::size_t stepsAt(const SpriteAction& action, const SpriteView& view, SpriteTime time) {
  if (view.ends.empty()) return wholePart(time.count() * action.framesPerSecond);
  if (view.loopStart && time >= view.ends.back()) {
    const SpriteTime start = action.timeAfter(view, view.loopStart.slot());
    time =
        start + SpriteTime{std::fmod((time - start).count(), (view.ends.back() - start).count())};
  }
  return std::ranges::upper_bound(view.ends, time) - view.ends.begin();
}

} // namespace

SpriteTime SpriteAction::timeAfter(const SpriteView& view, std::size_t frames) const {
  if (frames == 0) return {};
  if (!view.ends.empty()) return view.ends[frames - 1];
  return SpriteTime{framesPerSecond > 0 ? static_cast<double>(frames) / framesPerSecond : HUGE_VAL};
}

const SpriteView& viewFrom(const std::vector<SpriteView>& views, double bearing) {
  const double turn = bearing / 360 - std::floor(bearing / 360);
  const std::size_t last = views.size() - 1;
  return views[last - std::min(wholePart(turn * static_cast<double>(views.size())), last)];
}

Sprite readSprite(const File& file) {
  const auto format = extensionOf(file.name);
  return format == "NWX" ? readNwx(file) : format == "FME" ? readFme(file) : readWax(file);
}

const SpriteFrame* frameAt(const Sprite& sprite, SpriteActionIndex action, double bearing,
                           SpriteTime time) {
  const auto& played = sprite.actions.has(action) ? sprite.actions[action] : sprite.actions.front();
  if (played.views.empty()) return nullptr;
  const SpriteView& view = viewFrom(played.views, bearing);
  if (view.frames.empty()) return nullptr;
  return &sprite.frames[frameAfter(view, stepsAt(played, view, time))];
}

} // namespace adjoin

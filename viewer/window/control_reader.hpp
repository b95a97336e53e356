#pragma once

#include "retro/common/drawing/canvas_presenter.hpp"
#include "retro/common/view/controls.hpp"
#include "viewer/window/input.hpp"

namespace adjoin::retro {

struct Mouse {
  glm::dvec2 place{0}; // in the window's pixels
  bool overCanvas = false;
  std::array<bool, 2> down{}; // left and right
  double wheel = 0;
};

/// Turns keys, the mouse and a gamepad into the controls that every 2D game is given.
class ControlReader {
public:
  /// Adds what the gamepad asks of the runtime to `input.actions`.
  [[nodiscard]] Controls read(Input& input, const Mouse& mouse, const CanvasFit& fit,
                              std::chrono::duration<double> elapsed);

private:
  void readMouse(const Mouse& mouse, const CanvasFit& fit, Controls& controls);

  std::bitset<12> down_;
  std::bitset<12> tilted_; // the left stick's direction
  std::optional<glm::dvec2> lastPlace_;
  double wheel_ = 0; // a touchpad sends parts of a notch
  std::chrono::duration<double> untilRepeat_{0};
  std::chrono::duration<double> untilStickRepeat_{0};
};

} // namespace adjoin::retro

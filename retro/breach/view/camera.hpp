#pragma once

#include "retro/breach/drawing/field.hpp"

#include <glm/common.hpp>

namespace adjoin::retro::breach {

/// Which part of the level the field shows. The camera follows a target until the player pans it.
class Camera {
public:
  /// Sets the box on the canvas, and clamps the view to show as few blank cells as possible.
  void setBox(Box box, const Terrain& terrain) {
    box_ = box;
    const Box used = usedPart(terrain, floor_);
    const Point half = glm::min(box.size, used.size) / 2;
    centre_ = glm::clamp(centre_, glm::dvec2{used.corner + half}, glm::dvec2{used.end() - half});
  }
  [[nodiscard]] Viewport viewport() const {
    return {box_, Point{glm::round(centre_)} - box_.size / 2, floor_};
  }

  void jumpTo(Cell cell) {
    centre_ = middleOf(cell);
    floor_ = cell.floor;
    target_.reset();
  }
  void pan(glm::dvec2 pixels) {
    centre_ += pixels;
    if (pixels != glm::dvec2{0}) target_.reset();
  }
  /// Makes `update` scroll just enough to keep `margin` cells round `cell` in view.
  void follow(Cell cell, Point margin) {
    if (cell.floor != floor_) jumpTo(cell);
    target_ = cell;
    margin_ = margin;
  }
  void update(double seconds) {
    if (!target_) return;
    constexpr double followRate = 12;
    const glm::dvec2 slack{glm::max((box_.size - cellSide) / 2 - margin_ * cellSide, 0)};
    const glm::dvec2 middle = middleOf(*target_);
    centre_ = glm::mix(centre_, glm::clamp(centre_, middle - slack, middle + slack),
                       std::min(seconds * followRate, 1.0));
  }

private:
  [[nodiscard]] static glm::dvec2 middleOf(Cell cell) {
    return (glm::dvec2{cell.x, cell.y} + 0.5) * double{cellSide};
  }

  Box box_;
  glm::dvec2 centre_{0}; // in the floor's pixels
  int floor_ = 0;
  std::optional<Cell> target_;
  Point margin_{0};
};

} // namespace adjoin::retro::breach

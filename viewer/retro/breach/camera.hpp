#pragma once

#include "renderer/retro/breach/field.hpp"

#include <glm/common.hpp>

namespace adjoin::breach {

/// Which part of the level the field shows. It follows a subject, until the player moves it.
class Camera {
public:
  [[nodiscard]] Viewport viewport(retro::Box box) const {
    return {box, retro::Point{glm::round(confined(centre_, box))} - box.size / 2, floor_};
  }

  void jumpTo(Cell cell) {
    centre_ = middleOf(cell);
    floor_ = cell.floor;
    subject_.reset();
  }
  void pan(glm::dvec2 pixels, retro::Box box) {
    centre_ = confined(confined(centre_, box) + pixels, box);
    if (pixels != glm::dvec2{0}) subject_.reset();
  }
  /// From now on it moves as little as keeps `margin` cells round `cell` in view.
  void follow(Cell cell, retro::Point margin) {
    if (cell.floor != floor_) jumpTo(cell);
    subject_ = cell;
    margin_ = margin;
  }
  void glide(double seconds, retro::Box box) {
    if (!subject_) return;
    constexpr double eagerness = 12;
    const glm::dvec2 slack{glm::max((box.size - cellSide) / 2 - margin_ * cellSide, 0)};
    const glm::dvec2 middle = middleOf(*subject_);
    centre_ = confined(centre_, box);
    centre_ = glm::mix(centre_, glm::clamp(centre_, middle - slack, middle + slack),
                       std::min(seconds * eagerness, 1.0));
  }

private:
  [[nodiscard]] static glm::dvec2 middleOf(Cell cell) {
    return (glm::dvec2{cell.x, cell.y} + 0.5) * double{cellSide};
  }
  /// So that nothing beyond the map shows, if the box is small enough for that.
  [[nodiscard]] static glm::dvec2 confined(glm::dvec2 centre, retro::Box box) {
    constexpr double side = mapSide * cellSide;
    const glm::dvec2 half = glm::min(glm::dvec2{box.size / 2}, side / 2);
    return glm::clamp(centre, half, side - half);
  }

  glm::dvec2 centre_{0}; // in the floor's pixels
  int floor_ = 0;
  std::optional<Cell> subject_;
  retro::Point margin_{0};
};

} // namespace adjoin::breach

#pragma once

#include "retro/lemmings/drawing/sprites.hpp"
#include "retro/lemmings/drawing/user_art.hpp"

namespace adjoin::retro::lemmings {

/// The bar's buttons, from left to right. The eight skills lie between `Faster` and `Pause`.
enum class Tool : std::uint8_t { Slower, Faster, Pause = 2 + skillCount, FastForward, Nuke };
inline constexpr int toolCount = static_cast<int>(Tool::Nuke) + 1;

[[nodiscard]] constexpr Tool toolOf(Skill skill) {
  return static_cast<Tool>(static_cast<int>(skill) + 2);
}
[[nodiscard]] constexpr std::optional<Skill> skillOf(Tool tool) {
  const auto place = static_cast<std::size_t>(tool) - 2;
  return place < skillCount ? std::optional{static_cast<Skill>(place)} : std::nullopt;
}
/// The keyboard shortcut of a button.
[[nodiscard]] constexpr char keyOf(Tool tool) {
  return std::string_view{"-=12345678PFN"}[static_cast<std::size_t>(tool)];
}

/// Where everything is on a canvas of some size.
struct Layout {
  static constexpr Point minSize{320, 216};

  Layout(Point canvas, Point level);

  [[nodiscard]] Box boxOf(Tool tool) const;
  [[nodiscard]] std::optional<Tool> toolAt(Point place) const;
  /// The viewport that puts column `centre` as near the middle as the level's ends allow.
  [[nodiscard]] Viewport viewportAt(int centre) const;

  Point levelSize;
  Box heading; // empty when there is no room
  Box field;
  Box status;
  Box tools;
  Box minimap;
};

/// What the player has selected or is pointing at. None of this is game state.
struct UiState {
  Skill skill = Skill::Climber;
  std::optional<Facing> filter; // only lemmings that face this way are picked
  std::optional<Tool> hoveredTool;
  LemmingNumber hovered;
  int underPointer = 0;
  bool isPaused = false;
  bool isFast = false;
  bool isNukeArmed = false;
};

/// Everything around the field: the title, counters and buttons, and room for the minimap.
void drawHud(const Simulation& sim, const Layout& layout, const UiState& ui,
             LemmingSprites& sprites, UserSprites& users, Canvas& canvas);
void drawMinimap(const Simulation& sim, std::span<const Point> exits, Box box,
                 const Viewport& viewport, Canvas& canvas);
/// Brackets round the lemming that would be given the skill.
void drawHighlight(const Simulation& sim, const Viewport& viewport, const UiState& ui,
                   Canvas& canvas);
void drawCrosshair(Point place, Canvas& canvas);

} // namespace adjoin::retro::lemmings

#pragma once

#include "retro/common/view/controls.hpp"
#include "session/games/campaign.hpp"

namespace adjoin::retro {

/// A dialog over an ended game, which shows the result and asks what to play next.
class ResultScreen {
public:
  enum class Choice : std::uint8_t { Next, Again, Levels };

  /// `next` is the level that a win leads to, or null.
  ResultScreen(const GameStatus& status, const Listing* next);

  std::optional<Choice> control(const Controls& controls, Point canvasSize);
  void draw(Canvas& canvas) const;

private:
  [[nodiscard]] Box panelBox(Point canvasSize) const;
  [[nodiscard]] Box buttonBox(Point canvasSize, std::size_t position) const;

  bool won_;
  std::vector<std::string> lines_;
  std::vector<Choice> choices_{Choice::Again, Choice::Levels};
  std::size_t cursor_ = 0;
};

} // namespace adjoin::retro

#pragma once

#include "retro/common/view/controls.hpp"
#include "session/games/campaign.hpp"

namespace adjoin::retro {

/// Says how a game has ended, over its last picture, and asks what is next.
class ResultScreen {
public:
  enum class Choice : std::uint8_t { Next, Again, Levels };

  /// `next` is the level that a win leads to, or null.
  ResultScreen(const GameStatus& status, const Listing* next);

  std::optional<Choice> control(const Controls& controls, Point canvasSize);
  void draw(Canvas& canvas) const;

private:
  [[nodiscard]] Box boxIn(Point canvasSize) const;
  [[nodiscard]] Box buttonIn(Point canvasSize, std::size_t position) const;

  bool won_;
  std::vector<std::string> lines_;
  std::vector<Choice> choices_{Choice::Again, Choice::Levels};
  std::size_t cursor_ = 0;
};

} // namespace adjoin::retro

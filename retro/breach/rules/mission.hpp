#pragma once

#include "retro/breach/rules/animation_queue.hpp"
#include "retro/breach/rules/orders.hpp"
#include "session/games/game_logic.hpp"

namespace adjoin::retro::breach {

struct MissionOptions {
  std::string nextPassword;  // shown after a win, unless it is empty
  std::optional<Cell> entry; // in place of the entry square
};

/// One level being played. Its commands start with one of `verbs`.
///
/// The enemies' turn runs over ticks. Any command given meanwhile finishes it first, with the same
/// outcome, so a scenario never has to wait.
class Mission final : public CopyableLogic<Mission> {
public:
  /// Any level can be played. `title` is UTF-8.
  Mission(const Level& level, std::string title, MissionOptions options = {});

  /// The level as it was at the start. Copies of a mission share it.
  [[nodiscard]] const Level& level() const { return start_->level; }
  [[nodiscard]] const std::string& title() const { return start_->title; }
  [[nodiscard]] const Battle& battle() const { return battle_; }
  [[nodiscard]] const AnimationQueue& animations() const { return animations_; }

  [[nodiscard]] TickRate tickRate() const override { return {60, 1}; }
  void tick(GameOutput& out) override;
  void execute(std::size_t verb, Tokens& words, GameOutput& out) override;

  [[nodiscard]] bool isAtRest() const override {
    return !battle_.acting && animations_.clips().empty() && !animations_.busy();
  }
  [[nodiscard]] GameStatus status() const override;
  [[nodiscard]] std::vector<Property> properties() const override;
  /// Looks up `tile.X.Y.FLOOR`, or `commandoN.ITEM` for the number of such items carried.
  [[nodiscard]] std::optional<std::string> property(std::string_view name) const override;

private:
  struct Start {
    Level level;
    std::string title;
    std::string nextPassword;
  };

  std::shared_ptr<const Start> start_;
  Battle battle_;
  AnimationQueue animations_;
};

[[nodiscard]] inline const Mission& missionOf(const GameLogic& game) {
  return dynamic_cast<const Mission&>(game);
}

} // namespace adjoin::retro::breach

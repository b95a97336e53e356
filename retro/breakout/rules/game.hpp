#pragma once

#include "retro/breakout/rules/autopilot.hpp"
#include "session/games/campaign.hpp"

namespace adjoin::retro::breakout {

/// YaAC, as the shared runtime sees it.
extern const GameType gameType;

inline constexpr std::array<std::string_view, 4> verbs{"paddle", "steer", "forfeit", "autoplay"};

class BreakoutLogic : public CopyableLogic<BreakoutLogic> {
public:
  explicit BreakoutLogic(State start) : state_{std::move(start)} {}

  [[nodiscard]] const State& state() const { return state_; }
  [[nodiscard]] bool isAutoplaying() const { return autopilot_.has_value(); }

  [[nodiscard]] TickRate tickRate() const override { return breakout::tickRate; }
  void tick(GameOutput& out) override;
  void execute(std::size_t verb, Tokens& words, GameOutput& out) override;
  [[nodiscard]] GameStatus status() const override;
  [[nodiscard]] std::vector<Property> properties() const override;
  [[nodiscard]] std::optional<std::string> property(std::string_view name) const override;

private:
  State state_;
  std::optional<Autopilot> autopilot_;
  bool usedAutoplay_ = false; // such a game earns no high score
};

} // namespace adjoin::retro::breakout

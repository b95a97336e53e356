#pragma once

#include "retro/lemmings/rules/simulation.hpp"
#include "session/games/game_logic.hpp"

namespace adjoin::retro::lemmings {

enum class Verb : std::uint8_t { Assign, Faster, Slower, Nuke };
inline constexpr std::array<std::string_view, 4> verbNames{"assign", "faster", "slower", "nuke"};

/// Adapts a Simulation to the shared 2D runtime: commands in, properties and sounds out.
class LemmingsLogic final : public CopyableLogic<LemmingsLogic> {
public:
  explicit LemmingsLogic(std::shared_ptr<const Level> level) : sim_{std::move(level)} {}

  [[nodiscard]] const Simulation& sim() const { return sim_; }

  [[nodiscard]] TickRate tickRate() const override { return {SimTime::period::den, 1}; }
  void tick(GameOutput& out) override;
  void execute(std::size_t verb, Tokens& words, GameOutput& out) override;
  [[nodiscard]] GameStatus status() const override;
  [[nodiscard]] std::vector<Property> properties() const override;
  [[nodiscard]] std::optional<std::string> property(std::string_view name) const override;

private:
  void flushSounds(GameOutput& out);

  Simulation sim_;
};

/// `game` must be a LemmingsLogic.
[[nodiscard]] inline const Simulation& simulationOf(const GameLogic& game) {
  return dynamic_cast<const LemmingsLogic&>(game).sim();
}

} // namespace adjoin::retro::lemmings

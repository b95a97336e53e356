#pragma once

#include "retro/lemmings/rules/colony.hpp"
#include "session/games/game_logic.hpp"

namespace adjoin::lemmings {

enum class Verb : std::uint8_t { Assign, Faster, Slower, Nuke };
inline constexpr std::array<std::string_view, 4> verbNames{"assign", "faster", "slower", "nuke"};

/// A colony as the shared runtime sees it: commands in, and properties and sounds out.
class Play final : public retro::CopyableLogic<Play> {
public:
  explicit Play(std::shared_ptr<const Level> level) : colony_{std::move(level)} {}

  [[nodiscard]] const Colony& colony() const { return colony_; }

  [[nodiscard]] TickRate tickRate() const override { return {Slots::period::den, 1}; }
  void tick(SimOutput& out) override;
  void execute(std::size_t verb, Tokens& words, SimOutput& out) override;
  [[nodiscard]] retro::GameStatus status() const override;
  [[nodiscard]] std::vector<retro::Property> properties() const override;
  [[nodiscard]] std::optional<std::string> property(std::string_view name) const override;

private:
  void passOnSounds(SimOutput& out);

  Colony colony_;
};

/// `game` must be a Play.
[[nodiscard]] inline const Colony& colonyOf(const retro::GameLogic& game) {
  return dynamic_cast<const Play&>(game).colony();
}

} // namespace adjoin::lemmings

#pragma once

#include "script/commands/statement.hpp"
#include "session/games/loaded_campaign.hpp"

namespace adjoin::retro {

using adjoin::describe;

/// A line in a 2D game's own words, which only that game can read.
struct GameCommand {
  std::string line;
};
[[nodiscard]] inline const std::string& describe(const GameCommand& command) {
  return command.line;
}

/// Any 2D game as a value, which is what the scheduler runs.
class RetroWorld {
public:
  using Command = GameCommand;
  using Output = GameOutput;

  /// The level at its start. Throws InputError.
  RetroWorld(const std::shared_ptr<const LoadedCampaign>& from, LevelIndex which,
             Diagnostics& diagnostics)
      : RetroWorld{from, which, from->contents->start(which, diagnostics)} {}
  RetroWorld(std::shared_ptr<const LoadedCampaign> from, LevelIndex which,
             std::unique_ptr<GameLogic> game)
      : campaign{std::move(from)}, level{which}, game_{std::move(game)} {}
  RetroWorld(const RetroWorld& other)
      : campaign{other.campaign}, level{other.level}, now{other.now}, game_{other.game_->clone()} {}
  RetroWorld(RetroWorld&&) noexcept = default;
  RetroWorld& operator=(const RetroWorld& other) { return *this = RetroWorld{other}; }
  RetroWorld& operator=(RetroWorld&&) noexcept = default;

  [[nodiscard]] const GameLogic& game() const { return *game_; }
  [[nodiscard]] const Listing& listing() const { return campaign->levels()[level]; }
  [[nodiscard]] TickRate tickRate() const { return game_->tickRate(); }

  void tick(GameOutput& out) {
    now = now + Ticks{1};
    game_->tick(out);
  }
  /// Throws CommandError, having changed nothing.
  void execute(const Command& command, GameOutput& out);

  std::shared_ptr<const LoadedCampaign> campaign;
  LevelIndex level; // the one that it started on
  Ticks now;

private:
  std::unique_ptr<GameLogic> game_;
};

/// The first level that opens, going round the campaign from `from` by steps of `direction`. What
/// is wrong with those passed over is reported. Throws the InputError of `from` when none opens.
[[nodiscard]] RetroWorld firstPlayable(const std::shared_ptr<const LoadedCampaign>& campaign,
                                       LevelIndex from, int direction, Diagnostics& diagnostics);

} // namespace adjoin::retro

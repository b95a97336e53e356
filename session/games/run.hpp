#pragma once

#include "session/games/pack.hpp"

namespace adjoin::retro {

/// Any 2D game as a value, which is what the scheduler runs.
class Run {
public:
  /// The level at its start. Throws InputError.
  Run(const std::shared_ptr<const Pack>& from, LevelIndex which, Diagnostics& diagnostics)
      : Run{from, which, from->campaign->start(which, diagnostics)} {}
  Run(std::shared_ptr<const Pack> from, LevelIndex which, std::unique_ptr<Game> game)
      : pack{std::move(from)}, level{which}, game_{std::move(game)} {}
  Run(const Run& other)
      : pack{other.pack}, level{other.level}, now{other.now}, game_{other.game_->clone()} {}
  Run(Run&&) noexcept = default;
  Run& operator=(const Run& other) { return *this = Run{other}; }
  Run& operator=(Run&&) noexcept = default;

  [[nodiscard]] const Game& game() const { return *game_; }
  [[nodiscard]] const Listing& listing() const { return pack->campaign->levels[level]; }
  [[nodiscard]] TickRate tickRate() const { return game_->tickRate(); }

  void tick(Happenings& out) {
    now = now + Ticks{1};
    game_->tick(out);
  }
  /// Throws CommandError, having changed nothing.
  void execute(const Command& command, Happenings& out);

  std::shared_ptr<const Pack> pack;
  LevelIndex level; // the one that it started on
  Ticks now;

private:
  std::unique_ptr<Game> game_;
};

/// The first level that opens, going round the campaign from `from` by steps of `direction`. What
/// is wrong with those passed over is reported. Throws the InputError of `from` when none opens.
[[nodiscard]] Run firstPlayable(const std::shared_ptr<const Pack>& pack, LevelIndex from,
                                int direction, Diagnostics& diagnostics);

/// Nothing when the expectation holds, or else what was expected and found. Throws CommandError.
[[nodiscard]] std::optional<std::string> check(const Game& game, const statements::Expect& expect);

} // namespace adjoin::retro

#include "session/games/retro_world.hpp"

namespace adjoin::retro {

void RetroWorld::execute(const Command& command, GameOutput& out) {
  Tokens words{command.line};
  const std::size_t verb = words.choose("a command of this game", campaign->type->verbs);
  game_->execute(verb, words, out);
}

RetroWorld firstPlayable(const std::shared_ptr<const LoadedCampaign>& campaign, LevelIndex from,
                         int direction, Diagnostics& diagnostics) {
  const auto count = std::ssize(campaign->levels());
  std::vector<Diagnostic> damage;
  for (std::ptrdiff_t step = 0; step < count; ++step) {
    try {
      Diagnostics found;
      RetroWorld world{campaign, LevelIndex{(from.value() + step * direction + count) % count},
                       found};
      for (Diagnostic& each : damage) diagnostics.add(std::move(each));
      for (const Diagnostic& each : found.all()) diagnostics.add(each);
      return world;
    } catch (const InputError& error) {
      damage.push_back(error.diagnostic());
    }
  }
  throw InputError{damage.front()};
}

} // namespace adjoin::retro

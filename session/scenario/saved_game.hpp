#pragma once

#include "session/games/retro_world.hpp"
#include "world/scheduler.hpp"

namespace adjoin {

struct ResumedGame {
  Scheduler<retro::RetroWorld> scheduler;
  bool isAsSaved = true; // whether it met all that the file expects
};

/// Plays a scenario on `start`, whatever the scenario says to open. Throws InputError.
[[nodiscard]] ResumedGame resumeGame(const File& scenario, const retro::RetroWorld& start);

} // namespace adjoin

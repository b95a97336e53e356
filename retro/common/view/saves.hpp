#pragma once

#include "retro/common/view/retro_host.hpp"
#include "session/reload/content.hpp"

/// F8 and F9, which act on the level that the game has reached. Both throw InputError or
/// CommandError, having changed nothing.
namespace adjoin::retro {

/// Writes only a save that it has been able to load.
void saveGame(RetroHost& retroHost, const Content& content);
/// Returns false when the level has changed since the game was saved.
bool loadGame(RetroHost& retroHost);

} // namespace adjoin::retro

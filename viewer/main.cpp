#include "retro/breach/rules/campaign.hpp"
#include "retro/breakout/rules/game.hpp"
#include "retro/lemmings/rules/campaign.hpp"
#include "viewer/cli/command_line.hpp"

#ifdef __EMSCRIPTEN__
#include "viewer/browser/run_in_page.hpp"
#endif
#if ADJOIN_GUI
#include "retro/breach/view/view.hpp"
#include "retro/breakout/view/view.hpp"
#include "retro/lemmings/view/view.hpp"
#endif

int main([[maybe_unused]] int argc, [[maybe_unused]] char** argv) {
  using namespace adjoin;
  retro::registerGame(retro::lemmings::gameType);
  retro::registerGame(retro::breakout::gameType);
  retro::registerGame(retro::breach::gameType);
#if ADJOIN_GUI
  retro::registerView(retro::lemmings::viewType);
  retro::registerView(retro::breakout::viewType);
  retro::registerView(retro::breach::viewType);
#endif
#ifdef __EMSCRIPTEN__
  runInPage();
#else
  return static_cast<int>(runCommandLine(argc, argv));
#endif
}

#pragma once

#include "viewer/modes/asset_mode.hpp"
#include "viewer/modes/level_mode.hpp"
#include "viewer/modes/retro_mode.hpp"
#include "viewer/panels/panel.hpp"

namespace adjoin {

using LevelRef = ModeRef<LevelMode>;
using PlayRef = ModeRef<PlayMode>;

[[nodiscard]] std::unique_ptr<Panel<LevelMode>> makeScriptsPanel();
[[nodiscard]] std::unique_ptr<Panel<LevelMode>> makeInspectorPanel();
[[nodiscard]] std::unique_ptr<Panel<LevelMode>> makeSourcePanel();
[[nodiscard]] std::unique_ptr<Panel<LevelMode>> makePlacesPanel();
[[nodiscard]] std::unique_ptr<Panel<LevelMode>> makeWalkthroughPanel();
[[nodiscard]] std::unique_ptr<Panel<LevelMode>> makeLogPanel();
[[nodiscard]] std::unique_ptr<Panel<LevelMode>> makeMapPanel();
[[nodiscard]] std::unique_ptr<Panel<PlayMode>> makeConsolePanel();
[[nodiscard]] std::unique_ptr<Panel<PlayMode>> makeProblemsPanel();
[[nodiscard]] std::unique_ptr<Panel<Mode>> makeAssetsPanel();
[[nodiscard]] std::unique_ptr<Panel<Mode>> makeStartPanel();

/// Adds what is chosen in the menus to `actions`. Returns the bar's height.
template <typename M> float drawMenuBar(ModeRef<M> mode, std::vector<Action>& actions);
void drawTimeline(PlayRef mode);
void drawLevelHelp();
void drawGameHelp(const retro::GameType& type);
/// An elevator's or trigger's state, and buttons to act on it.
void drawListenerDetails(LevelRef mode, const Listener& listener);
/// Buttons that send any message or event.
void drawSendButtons(LevelRef mode, Address address);
/// The finding's file and line, which a click opens in the user's editor.
void drawEditLink(ModeRef<Mode> mode, const Diagnostic& finding);
/// A dot that sets or clears the breakpoint.
void drawBreakpointToggle(LevelRef mode, const Breakpoint& breakpoint);
/// For example "holds, next 0", "to 1 in 2.5 s" or "armed".
[[nodiscard]] std::string describeState(const World& world, const Listener& listener);

// These draw over whatever fills `view`.
void drawHud(LevelRef mode, ui::Rect view, double frameMilliseconds);
void drawOpening(ui::Rect view);
/// `progress` is that of a replay which is catching up.
void drawNotices(ModeRef<Mode> mode, ui::Rect view, std::optional<double> progress);
void drawScriptOverlays(LevelRef mode, ui::Rect view);
void drawTourCaption(LevelRef mode, ui::Rect view);

/// The walkthrough's route and the numbers of its steps, over the map.
void drawRoute(LevelRef mode, const std::function<ImVec2(MapPoint)>& onScreen,
               const std::function<bool(SectorIndex)>& isShown);

} // namespace adjoin

#pragma once

#include "viewer/modes/asset_mode.hpp"
#include "viewer/modes/level_mode.hpp"
#include "viewer/modes/retro_mode.hpp"
#include "viewer/panels/panel.hpp"

namespace adjoin {

using LevelRef = ModeRef<LevelMode>;
using PlayRef = ModeRef<PlayMode>;

[[nodiscard]] std::unique_ptr<Panel<LevelMode>> makeGoalsPanel();
[[nodiscard]] std::unique_ptr<Panel<LevelMode>> makeObjectsPanel();
[[nodiscard]] std::unique_ptr<Panel<LevelMode>> makeScriptsPanel();
[[nodiscard]] std::unique_ptr<Panel<LevelMode>> makeGraphPanel();
[[nodiscard]] std::unique_ptr<Panel<LevelMode>> makeInspectorPanel();
[[nodiscard]] std::unique_ptr<Panel<LevelMode>> makeSourcePanel();
[[nodiscard]] std::unique_ptr<Panel<LevelMode>> makePlacesPanel();
[[nodiscard]] std::unique_ptr<Panel<LevelMode>> makeWalkthroughPanel();
[[nodiscard]] std::unique_ptr<Panel<LevelMode>> makeLogPanel();
[[nodiscard]] std::unique_ptr<Panel<LevelMode>> makeMapPanel();
[[nodiscard]] std::unique_ptr<Panel<LevelMode>> makeCornerMap();
[[nodiscard]] std::unique_ptr<Panel<LevelMode>> makeSearchPanel();
[[nodiscard]] std::unique_ptr<Panel<PlayMode>> makeConsolePanel();
[[nodiscard]] std::unique_ptr<Panel<PlayMode>> makeProblemsPanel();
[[nodiscard]] std::unique_ptr<Panel<Mode>> makeAssetsPanel();
[[nodiscard]] std::unique_ptr<Panel<Mode>> makeStartPanel();

/// Adds what is chosen in the menus to `actions`. Returns the bar's height.
template <typename M>
float drawMenuBar(ModeRef<M> mode, std::vector<Action>& actions, std::string_view atRight = "");
void drawTimeline(PlayRef mode);
/// A menu's rows that export the level as it stands. With no `layer`, they take all of them.
void drawLevelExports(LevelRef mode, std::optional<float> layer);
/// The key that the user has for the action, as the keyboard shows it.
[[nodiscard]] std::string keyLabel(const KeyChoices& choices, Action action);
/// "Pause (P)".
[[nodiscard]] std::string helpWithKey(const KeyChoices& choices, Action action);

/// Begins a window in the middle of `area`, if it is open. A size of 0 fits; others are in lines.
bool beginDialog(const char* title, bool& open, ui::Rect area, glm::vec2 size);
void drawUnsavedQuestion(ModeRef<RetroMode> mode, ui::Rect area);
/// `folder` keeps what the user has typed.
void drawUnpackOffer(ModeRef<Mode> mode, ui::Rect area, std::string& folder);

/// Says that the level is being read, when it has no analysis yet.
[[nodiscard]] bool isAnalysed(LevelRef mode);
/// A click on the last item selects the element, and a double click goes there.
void selectOnClick(LevelRef mode, const Element& element);
/// The element's name, which a click selects.
void drawElementLink(LevelRef mode, const Element& element);
/// A popup's rows that copy `others`, and the element in the forms that a script takes.
void drawCopyItems(LevelRef mode, const Element& element, const std::vector<std::string>& others);
/// Back, forward, and what can be done with any selection.
void drawSelectionBar(LevelRef mode);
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

/// Notices, or else `hint`. Returns the height that they need.
float drawStatusBar(ModeRef<Mode> mode, ui::Rect area, std::string_view hint);
/// Where the camera is and how it moves.
[[nodiscard]] std::string describeCamera(LevelRef mode, double frameMilliseconds);
/// The keys that matter most as things stand.
[[nodiscard]] std::string hintFor(LevelRef mode);

// These draw over whatever fills `view`.
void drawHud(LevelRef mode, ui::Rect view);
void drawOpening(ui::Rect view);
/// The game's own texts, and the progress of a replay that is catching up.
void drawViewTexts(ModeRef<Mode> mode, ui::Rect view, std::optional<double> progress);
void drawScriptOverlays(LevelRef mode, ui::Rect view);
void drawTourCaption(LevelRef mode, ui::Rect view);

[[nodiscard]] ui::Rect cornerMapIn(ui::Rect view);
[[nodiscard]] Element elementOf(const Patch& patch);

/// The walkthrough's route and the numbers of its steps, over the map.
void drawRoute(LevelRef mode, const std::function<ImVec2(MapPoint)>& onScreen,
               const std::function<bool(SectorIndex)>& isShown);

} // namespace adjoin

#pragma once

#include "viewer/desk.hpp"
#include "viewer/panels/widgets.hpp"

namespace adjoin {

/// One tab of the workbench. It draws into the current window, and keeps only its own view state.
class Panel {
public:
  virtual ~Panel() = default;
  virtual void draw(Desk& desk) = 0;
};

// These need a level to be open.
[[nodiscard]] std::unique_ptr<Panel> makeScriptsPanel();
[[nodiscard]] std::unique_ptr<Panel> makeInspectorPanel();
[[nodiscard]] std::unique_ptr<Panel> makeSourcePanel();
[[nodiscard]] std::unique_ptr<Panel> makePlacesPanel();
[[nodiscard]] std::unique_ptr<Panel> makeLogPanel();
[[nodiscard]] std::unique_ptr<Panel> makeConsolePanel();
[[nodiscard]] std::unique_ptr<Panel> makeProblemsPanel();
[[nodiscard]] std::unique_ptr<Panel> makeMapPanel();
// These do not.
[[nodiscard]] std::unique_ptr<Panel> makeAssetsPanel();
[[nodiscard]] std::unique_ptr<Panel> makeStartPanel();

/// Adds what is chosen in the menus to `actions`. Returns the bar's height.
float drawMenuBar(Desk& desk, std::vector<Action>& actions);
void drawTimeline(Desk& desk, std::vector<Action>& actions);
void drawHelp(const Desk& desk);
/// An elevator's or trigger's state, and buttons to act on it.
void drawListenerDetails(Desk& desk, const Listener& listener);
/// Buttons that send any message or event.
void drawSendButtons(Desk& desk, Address address);
/// A dot to click on.
void drawBreakpointToggle(Desk& desk, const Breakpoint& breakpoint);
/// "holding at stop 0", "to stop 1", "waiting 2.5 s".
[[nodiscard]] std::string describeState(const World& world, const Listener& listener);

// These draw over the level, which fills `view`.
void drawReadOut(const Desk& desk, ui::Rect view, double frameMilliseconds, bool showsHints);
void drawOpening(ui::Rect view);
void drawNotices(Desk& desk, ui::Rect view);
void drawScriptOverlays(const Desk& desk, ui::Rect view);

} // namespace adjoin

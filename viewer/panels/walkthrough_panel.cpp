#include "viewer/panels/panels.hpp"
#include "world/geometry/shapes.hpp"

#include <glm/geometric.hpp>

namespace adjoin {
namespace {

/// The search, and its steps or what stood in its way.
class WalkthroughPanel : public Panel<LevelMode> {
public:
  void draw(LevelRef mode) override {
    const WalkthroughController& solver = mode->solver();
    if (const auto progress = solver.progress()) {
      if (ImGui::Button("Cancel")) mode.request(&LevelMode::cancelSolving);
      ImGui::SameLine();
      ui::wrapped("Solving: " + describe(*progress));
      return;
    }
    if (ImGui::Button("Solve")) mode.request(&LevelMode::solve, LevelMode::SolveFrom::Start);
    ui::tip("Looks for a way from the level's start to its end.");
    ImGui::SameLine();
    if (ImGui::Button("Solve from here"))
      mode.request(&LevelMode::solve, LevelMode::SolveFrom::Present);
    ui::tip("Am I stuck? Starts from this moment, where the player's body is.");
    const Walkthrough* walkthrough = solver.walkthrough();
    if (walkthrough == nullptr) return;

    if (walkthrough->endsLevel()) drawTourButtons(mode);
    drawResult(mode);
    ImGui::Separator();
    ImGui::BeginChild("steps");
    if (walkthrough->endsLevel()) drawSteps(mode, walkthrough->solution.steps);
    drawBlockers(mode, walkthrough->solution.blockers);
    ImGui::EndChild();
  }

private:
  static void drawTourButtons(LevelRef mode) {
    ImGui::SameLine();
    if (ImGui::Button("Play the tour")) mode.request(&LevelMode::playTour);
    ui::tip("Replaces the run so far with the walkthrough.");
    if (!mode->tourStep()) return;
    ui::flowButtonAfter("Take over");
    if (ImGui::Button("Take over")) mode.request(&LevelMode::takeOverTour);
  }

  static void drawResult(LevelRef mode) {
    const WalkthroughController& solver = mode->solver();
    const Walkthrough& walkthrough = *solver.walkthrough();
    if (solver.brokenStep()) return ui::wrapped(describe(*solver.brokenStep()), theme::bad);
    if (solver.isFromOlderLevel()) {
      ui::wrapped(solver.replay() != nullptr ? "Replayed since the reload: it still ends the level."
                                             : "Not yet replayed since the reload.",
                  theme::dim);
    }
    ui::wrapped(summaryOf(walkthrough, mode->playback().tickRate()),
                walkthrough.solution.result == SolveResult::Finished ? theme::good : theme::accent);
  }

  void drawSteps(LevelRef mode, std::span<const WalkthroughStep> steps) {
    const auto& broken = mode->solver().brokenStep();
    const auto current = mode->tourStep();
    const auto followed = current || !broken ? current : broken->step;
    const bool scrolls = std::exchange(followed_, followed) != followed;
    for (std::size_t step = 0; step < steps.size(); ++step) {
      ImGui::PushID(static_cast<int>(step));
      const bool isBroken = broken && broken->step == step;
      if (ui::wrappedRow(fmt::format("{}. {}", step + 1, steps[step].remark.text), step == current,
                         isBroken ? theme::bad : theme::text))
        mode.request(&LevelMode::showStep, step);
      if (scrolls && step == followed && !ImGui::IsItemVisible()) ImGui::SetScrollHereY();
      drawSource(mode, steps[step].remark);
      ImGui::PopID();
    }
  }

  static void drawBlockers(LevelRef mode, std::span<const SolveRemark> blockers) {
    for (int id = 0; const SolveRemark& blocker : blockers) {
      ImGui::PushID(--id);
      if (ui::wrappedRow(blocker.text, false, theme::text))
        mode.request(&LevelMode::goTo, blocker.target);
      drawSource(mode, blocker);
      ImGui::PopID();
    }
  }

  static void drawSource(LevelRef mode, const SolveRemark& remark) {
    if (remark.line == 0) return;
    ImGui::Indent();
    drawEditLink(mode, {.file = remark.file, .at = {remark.line}});
    ImGui::Unindent();
  }

  std::optional<std::size_t> followed_; // the step that the list last scrolled to
};

} // namespace

std::unique_ptr<Panel<LevelMode>> makeWalkthroughPanel() {
  return std::make_unique<WalkthroughPanel>();
}

void drawTourCaption(LevelRef mode, ui::Rect view) {
  const auto step = mode->tourStep();
  if (!step) return;
  const auto& steps = mode->solver().walkthrough()->solution.steps;
  if (*step >= steps.size()) return;
  ui::plate(fmt::format("{} of {}: {}", *step + 1, steps.size(), steps[*step].remark.text),
            {view.centre().x, view.high.y - ui::em(3)}, {0.5F, 1}, theme::link,
            view.size().x - ui::em(3));
}

void drawRoute(LevelRef mode, const std::function<ImVec2(MapPoint)>& onScreen,
               const std::function<bool(SectorIndex)>& isShown) {
  constexpr float minPixels = 3;
  constexpr float textScale = 0.8F;
  const WalkthroughController& solver = mode->solver();
  if (solver.replay() == nullptr) return;
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const auto& route = solver.replay()->route();
  for (ImVec2 from = onScreen(route.front().place); const RoutePoint& point : route) {
    const ImVec2 to = onScreen(point.place);
    if (glm::distance(ui::vec(from), ui::vec(to)) < minPixels) continue;
    if (isShown(point.sector)) list.AddLine(from, to, theme::link, 2);
    from = to;
  }
  // The last step is drawn first, so that the earliest of those at one place is on top.
  const auto& steps = solver.walkthrough()->solution.steps;
  for (std::size_t step = steps.size(); step-- > 0;) {
    if (!isShown(steps[step].sector)) continue;
    const bool isBroken = solver.brokenStep() && solver.brokenStep()->step == step;
    const std::string number = std::to_string(step + 1);
    const glm::vec2 centre = ui::vec(onScreen(onMap(steps[step].place)));
    const glm::vec2 size = ui::vec(ImGui::CalcTextSize(number.c_str())) * textScale;
    list.AddCircleFilled(ui::im(centre), ui::em(0.55F), isBroken ? theme::bad : theme::link);
    list.AddText(nullptr, ui::em(textScale), ui::im(centre - size / 2.0F), theme::backdrop,
                 number.c_str());
  }
}

} // namespace adjoin

// The viewer's loop in retro mode.

#include "viewer/app.hpp"

namespace adjoin {

void App::playGame(Input& input, const Layout::Result& layout,
                   std::chrono::duration<double> elapsed) {
  retro::RetroHost& retroHost = *desk_.retroHost;
  const ImGuiIO& io = ImGui::GetIO();
  const glm::vec2 scale = ui::vec(io.DisplayFramebufferScale);
  const retro::Fit fit{retroHost.minSize(),
                       {layout.view->low * scale, glm::max(layout.view->size(), 0.0F) * scale}};
  const retro::Mouse mouse{
      ui::vec(io.MousePos) * scale,
      layout.viewIsHovered,
      {io.MouseDown[ImGuiMouseButton_Left], io.MouseDown[ImGuiMouseButton_Right]},
      io.MouseWheel};
  retro::Controls controls = controlReader_.read(input, mouse, fit, elapsed);
  steering_ |= controls.down.any();
  // Edits made while another level opens would come after the question about unsaved work.
  const bool isCovered = desk_.showsStart || desk_.showsHelp || desk_.pendingConfirmation ||
                         (desk_.loader.isOpening() && retroHost.view().suspendsGame());
  if (isCovered) controls = {controls.pointer, controls.finePointer};

  desk_.attempt([&] { retroHost.frame(controls, fit.size); });
  if (layout.viewIsHovered && retroHost.isPlaying() && !isCovered &&
      retroHost.view().hidesPointer())
    ImGui::SetMouseCursor(ImGuiMouseCursor_None);
  const retro::Canvas& canvas = retroHost.canvas();
  screen_.show(canvas, fit, window_.pixels().height);
  desk_.animates |= retroHost.isAnimating() && !isCovered;
  desk_.takeGameOutput();
}

void App::actInGame(Action action) {
  // In the picker, what is typed is for finding a level, and must not touch the game behind.
  constexpr std::array typed{Action::Pause, Action::Step, Action::Rewind, Action::Slower,
                             Action::Faster};
  if (desk_.retroHost->showsPicker() && std::ranges::count(typed, action) != 0) return;
  switch (action) {
  case Action::SaveGame: desk_.saveGame(); break;
  case Action::LoadGame: desk_.loadGame(); break;
  default: actOnRun(action);
  }
}

} // namespace adjoin

#include "viewer/panels/panel.hpp"

namespace adjoin {

void drawHelp(const Desk& desk) {
  std::vector<std::pair<std::string_view, std::string_view>> rows{
      {"W A S D", "Move"},
      {"Space, C", "Up and down; jump and crouch"},
      {"Shift", "Faster"},
      {"Right button", "Hold it to look around"},
      {"Click", "Keep looking; or inspect"},
      {"Arrows", "Turn"},
      {"Wheel", "Flying speed"}};
  if (desk.retroHost) {
    rows.clear();
    for (const auto& [keys, help] : retro::viewKindOf(*desk.content->game->pack->kind).keys)
      rows.emplace_back(keys, help);
  }
  for (const Binding& binding : bindings()) {
    if (binding.scope != (desk.retroHost ? Scope::Level : Scope::Game))
      rows.emplace_back(binding.keyName, binding.help);
  }

  if (ImGui::BeginTable("keys", 4, ImGuiTableFlags_SizingFixedFit)) {
    const std::size_t half = (rows.size() + 1) / 2;
    for (std::size_t i = 0; i < half; ++i) {
      ImGui::TableNextRow();
      for (std::size_t at = i; at < rows.size(); at += half) {
        ImGui::TableNextColumn();
        ui::text(rows[at].first, theme::accent);
        ImGui::TableNextColumn();
        ui::text(fmt::format("{}      ", rows[at].second));
      }
    }
    ImGui::EndTable();
  }
  ImGui::Separator();
  ui::text(
      desk.retroHost
          ? "Gamepad: A confirms, B cancels, Start pauses, Back lists the levels."
          : "Gamepad: sticks move and look, A and B rise and sink, X uses, Y walks, RB shoots.",
      theme::dim);
  ui::text("Drop a file or folder on the window to open it.", theme::dim);
}

} // namespace adjoin

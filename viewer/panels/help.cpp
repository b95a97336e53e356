#include "viewer/panels/panels.hpp"

#include "viewer/window/keyboard_layout.hpp"

namespace adjoin {
namespace {

using KeyRows = std::vector<std::pair<std::string_view, std::string_view>>;

void drawKeys(KeyRows rows, Scope scope, std::string_view gamepad) {
  for (const Binding& binding : bindings()) {
    if (binding.scope == scope || binding.scope == Scope::Both)
      rows.emplace_back(binding.keyName, binding.help);
  }
  if (ImGui::BeginTable("keys", 4, ImGuiTableFlags_SizingFixedFit)) {
    const std::size_t half = (rows.size() + 1) / 2;
    for (std::size_t i = 0; i < half; ++i) {
      ImGui::TableNextRow();
      for (std::size_t at = i; at < rows.size(); at += half) {
        ImGui::TableNextColumn();
        ui::text(KeyboardLayout{}.relabel(rows[at].first), theme::accent);
        ImGui::TableNextColumn();
        ui::text(fmt::format("{}      ", rows[at].second));
      }
    }
    ImGui::EndTable();
  }
  ImGui::Separator();
  ui::text(gamepad, theme::dim);
  ui::text("Drop a file or folder on the window to open it.", theme::dim);
}

} // namespace

void drawLevelHelp() {
  drawKeys({{"W A S D", "Move"},
            {"Space, C", "Up and down; jump and crouch"},
            {"Shift", "Faster"},
            {"Right button", "Hold it to look around"},
            {"Click", "Keep looking; or inspect"},
            {"Arrows", "Turn"},
            {"Wheel", "Flying speed"}},
           Scope::Level,
           "Gamepad: sticks move and look, A and B rise and sink, X uses, Y walks, RB shoots.");
}

void drawGameHelp(const retro::GameType& type) {
  KeyRows rows;
  for (const auto& [keys, help] : retro::viewTypeOf(type).keys) rows.emplace_back(keys, help);
  drawKeys(std::move(rows), Scope::Game,
           "Gamepad: A confirms, B cancels, Start pauses, Back lists the levels.");
}

} // namespace adjoin

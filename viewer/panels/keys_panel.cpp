#include "viewer/panels/keys_panel.hpp"

#include "viewer/window/keyboard_layout.hpp"

namespace adjoin {

std::string keyLabel(const KeyChoices& choices, Action action) {
  return KeyboardLayout{}.relabel(nameOf(keyOf(action, choices)));
}

std::string helpWithKey(const KeyChoices& choices, Action action) {
  return fmt::format("{} ({})", bindingOf(action).help, keyLabel(choices, action));
}

void KeysPanel::takeKey(ModeRef<Mode> mode, Input& input) {
  if (!awaited_) return;
  input.actions.clear();
  for (const int key : std::exchange(input.keyPresses, {})) {
    const KeyPress press{key, input.control};
    if (nameOf(press).empty()) continue; // such as Ctrl, on its way down
    const Action action = *std::exchange(awaited_, {});
    if (press == keyOf(Action::Back, {})) return;
    KeyChoices& choices = mode.settings().keys;
    Notices& notices = mode->services().notices;
    const auto holder = actionOn(press, choices);
    if (!bindKey(action, press, choices))
      return notices.notify("Keys that move the camera cannot be held with Ctrl");
    if (holder && holder != action) notices.notify("Swapped with " + helpWithKey(choices, *holder));
    return;
  }
}

void KeysPanel::drawRow(ModeRef<Mode> mode, const Row& row) {
  const std::string label =
      row.action ? keyLabel(mode->keyChoices(), *row.action) : KeyboardLayout{}.relabel(row.name);
  ImGui::TableNextColumn();
  if (!row.action || row.action == Action::Back || mode->content().game) {
    ui::text(label, theme::accent);
  } else if (ui::link(awaited_ == row.action ? "Press a key" : label)) {
    awaited_ = row.action;
  }
  ImGui::TableNextColumn();
  ui::text(fmt::format("{}   ", row.help));
}

void KeysPanel::draw(ModeRef<Mode> mode, Input& input) {
  if (ImGui::IsWindowAppearing()) awaited_.reset();
  takeKey(mode, input);
  const auto& game = mode->content().game;
  std::vector<Row> rows;
  if (game) {
    for (const auto& [keys, help] : retro::viewTypeOf(*game->campaign->type).keys)
      rows.push_back({keys, help});
  } else {
    for (const auto& [name, help] : fixedControls()) rows.push_back({name, help});
  }
  for (const Binding& binding : bindings()) {
    if (binding.scope != (game ? Scope::Level : Scope::Game))
      rows.push_back({{}, binding.help, binding.action});
  }

  const int columns = game || ImGui::GetIO().DisplaySize.x < ui::em(66) ? 2 : 3;
  if (ImGui::BeginTable("keys", columns * 2, ImGuiTableFlags_SizingFixedFit)) {
    const std::size_t height = (rows.size() + columns - 1) / columns;
    for (std::size_t i = 0; i < height; ++i) {
      ImGui::TableNextRow();
      for (std::size_t at = i; at < rows.size(); at += height) drawRow(mode, rows[at]);
    }
    ImGui::EndTable();
  }
  ImGui::Separator();
  if (!game) {
    ImGui::AlignTextToFramePadding();
    ui::text("Click a blue key to change it.", theme::dim);
    ImGui::SameLine();
    if (ImGui::Button("Restore the usual keys")) mode.settings().keys.clear();
  }
  std::vector<std::string> buttons;
  for (const auto& [name, help] : gamepadControls())
    buttons.push_back(fmt::format("{}: {}", name, help));
  ImGui::PushTextWrapPos(ui::em(20) * static_cast<float>(columns));
  ui::text(game ? "Gamepad: A confirms, B cancels, Start pauses, Back lists the levels."
                : fmt::format("Gamepad. {}.", fmt::join(buttons, ". ")),
           theme::dim);
  ImGui::PopTextWrapPos();
  ui::text("Drop a file or folder on the window to open it.", theme::dim);
}

} // namespace adjoin

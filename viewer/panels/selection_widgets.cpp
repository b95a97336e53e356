#include "viewer/panels/panels.hpp"

namespace adjoin {

bool isAnalysed(LevelRef mode) {
  if (!mode->analysis()) ui::text("Reading the level...", theme::dim);
  return mode->analysis() != nullptr;
}

void selectOnClick(LevelRef mode, const Element& element) {
  if (!ImGui::IsItemClicked()) return;
  mode.request(ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left) ? &LevelMode::goTo
                                                                  : &LevelMode::select,
               element);
}

void drawElementLink(LevelRef mode, const Element& element) {
  if (ui::link(nameOf(mode->world().levelAssets(), element)))
    mode.request(&LevelMode::select, element);
}

void drawCopyItems(LevelRef mode, const Element& element, const std::vector<std::string>& others) {
  std::vector<std::string> forms = others;
  for (std::string& form : scriptFormsOf(mode->world(), element)) {
    if (std::ranges::count(forms, form) == 0) forms.push_back(std::move(form));
  }
  ui::text("Copy", theme::dim);
  ImGui::PushFont(theme::codeFont());
  for (int id = 0; const std::string& form : forms) {
    if (ui::row(++id, false)) mode.request(&Mode::copy, form);
    ui::text(form);
  }
  ImGui::PopFont();
  if (lacksScriptName(mode->world().levelAssets(), element))
    ui::text("For a script to address it, the sector needs a name of its own.", theme::dim);
}

void drawSelectionBar(LevelRef mode) {
  const auto step = [&](ImGuiDir direction, Action action, bool isPossible) {
    ImGui::BeginDisabled(!isPossible);
    if (ImGui::ArrowButton(direction == ImGuiDir_Left ? "back" : "forward", direction))
      mode.request(&Mode::handle, action);
    ImGui::EndDisabled();
    ui::tip(helpWithKey(mode->keyChoices(), action));
    ImGui::SameLine();
  };
  step(ImGuiDir_Left, Action::EarlierSelection, mode->selections().canGoBack());
  step(ImGuiDir_Right, Action::LaterSelection, mode->selections().canGoForward());
  const Element& element = mode->selection().element;
  if (element == Element{}) return ui::text("Nothing is selected", theme::dim);
  if (ImGui::Button("Go there")) mode.request(&LevelMode::goTo, element);
  ImGui::SameLine();
  if (sectorPointOf(mode->world(), element) || std::holds_alternative<ItemId>(element)) {
    ui::popupButton("Copy...", [&] { drawCopyItems(mode, element, {}); });
    ImGui::SameLine();
  }
  ui::wrapped(nameOf(mode->world().levelAssets(), element), theme::selection);
}

} // namespace adjoin

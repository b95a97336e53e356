#include "script/words.hpp"
#include "viewer/panels/panel.hpp"

#include <imgui_stdlib.h>

namespace adjoin {
namespace {

class Menus {
public:
  Menus(Desk& desk, std::vector<Action>& actions) : desk_{desk}, actions_{actions} {}

  void draw() {
    menu("File", true, &Menus::file);
    const bool runs = desk_.playback() != nullptr;
    menu("Level", runs, desk_.retroHost ? &Menus::gameLevel : &Menus::level);
    menu("View", runs, &Menus::view);
    menu("Run", runs, &Menus::run);
    menu("Options", true, &Menus::options);
    if (ImGui::MenuItem("Keys")) actions_.push_back(Action::Help);
  }

private:
  void menu(const char* name, bool enabled, void (Menus::*contents)()) {
    if (!ImGui::BeginMenu(name, enabled)) return;
    (this->*contents)();
    ImGui::EndMenu();
  }

  void item(Action action, bool ticked = false) {
    const Binding& binding = bindingOf(action);
    if (binding.scope == (desk_.retroHost ? Scope::Level : Scope::Game)) return;
    if (ImGui::MenuItem(std::string{binding.help}.c_str(), std::string{binding.keyName}.c_str(),
                        ticked)) {
      actions_.push_back(action);
    }
  }

  void file() {
    item(Action::Open);
    if (desk_.playback() != nullptr) {
      for (const Action action :
           {Action::SaveGame, Action::LoadGame, Action::SaveScenario, Action::CopyView})
        item(action);
    }
    item(Action::Screenshot);
    ImGui::Separator();
    item(Action::Quit);
  }

  void gameLevel() {
    if (ImGui::MenuItem("All levels", "Esc")) desk_.retroHost->showPicker();
    item(Action::NextLevel);
    item(Action::PreviousLevel);
  }

  void level() {
    const ProjectLevel* current = desk_.content->level();
    int id = 0;
    for (const ProjectLevel& entry : desk_.content->project->levels()) {
      if (ui::row(++id, &entry == current)) desk_.openLevel(entry);
      ui::text(entry.name);
      ImGui::SameLine(ui::em(7));
      ui::text(entry.title.empty() ? baseName(entry.source) : entry.title, theme::dim);
    }
    ImGui::Separator();
    const ObjectOptions objects = desk_.content->options.objects;
    for (const Difficulty difficulty : {Difficulty::Easy, Difficulty::Medium, Difficulty::Hard}) {
      const auto name = fmt::format("Objects: {}", nameIn(difficultyNames, difficulty));
      if (ImGui::MenuItem(name.c_str(), nullptr,
                          objects.withObjects && objects.difficulty == difficulty)) {
        desk_.loader.reloadObjects(*desk_.content, {true, difficulty});
      }
    }
  }

  void view() {
    item(Action::Workbench, desk_.showsWorkbench());
    item(Action::Map, desk_.showsMap);
    if (desk_.session) {
      ImGui::MenuItem("Message arrows", nullptr, &desk_.settings.arrows);
      ImGui::MenuItem("Outlines at each stop", nullptr, &desk_.settings.stopOutlines);
    }
    ImGui::Separator();
    item(Action::Look, desk_.settings.look == Look::Smooth);
    item(Action::Lamp, desk_.camera.lamp);
    item(Action::HideInterface);
    item(Action::FullScreen);
  }

  void run() {
    item(Action::Pause, desk_.playback()->isPaused());
    for (const Action action : {Action::Step, Action::NextMessage, Action::Slower, Action::Faster,
                                Action::Rewind, Action::Restart})
      item(action);
    if (desk_.session) ImGui::Separator();
    item(Action::ToggleWalking, desk_.cameraController.isWalking());
    item(Action::ToggleEvents, desk_.cameraController.raisesEvents);
  }

  void options() {
    item(Action::Mute, desk_.settings.muted);
    ImGui::SliderFloat("Volume", &desk_.settings.volume, 0, 1, "%.2f",
                       ImGuiSliderFlags_AlwaysClamp);
    ImGui::InputTextWithHint("Editor", platform::usualEditorCommand().c_str(),
                             &desk_.settings.editor);
    ui::tip("The command that opens a file at a line, such as: code -g {file}:{line}");
  }

  Desk& desk_;
  std::vector<Action>& actions_;
};

} // namespace

float drawMenuBar(Desk& desk, std::vector<Action>& actions) {
  if (ImGui::BeginMainMenuBar()) {
    Menus{desk, actions}.draw();
    ImGui::EndMainMenuBar();
  }
  return ImGui::GetFrameHeight();
}

} // namespace adjoin

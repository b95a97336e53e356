#include "script/words.hpp"
#include "viewer/editor_command.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/window/keyboard_layout.hpp"

#include <imgui_stdlib.h>

namespace adjoin {
namespace {

class Menus {
public:
  explicit Menus(std::vector<Action>& actions) : actions_{actions} {}

  void drawOwn(ModeRef<AssetMode> /*mode*/) {
    file({});
    for (const char* name : {"Level", "View", "Run"}) ImGui::BeginMenu(name, false);
  }

  void drawOwn(LevelRef mode) {
    file({Action::SaveScenario, Action::CopyView});
    menu("Level", [&] { levels(mode); });
    menu("View", [&] {
      item(Action::Workbench, mode->showsWorkbench());
      item(Action::Map, mode->showsMap());
      ImGui::MenuItem("Message arrows", nullptr, &mode.settings().arrows);
      ImGui::MenuItem("Outlines at each stop", nullptr, &mode.settings().stopOutlines);
      ImGui::Separator();
      item(Action::Look, mode.settings().look == Look::Smooth);
      item(Action::Lamp, mode->camera().lamp);
      items({Action::HideInterface, Action::FullScreen});
    });
    menu("Run", [&] {
      item(Action::Pause, mode->playback().isPaused());
      items({Action::Step, Action::NextMessage, Action::Slower, Action::Faster, Action::Rewind,
             Action::Restart});
      ImGui::Separator();
      item(Action::ToggleWalking, mode->cameraController().isWalking());
      item(Action::ToggleEvents, mode->cameraController().raisesEvents);
      ImGui::Separator();
      item(Action::Solve);
    });
  }

  void drawOwn(ModeRef<RetroMode> mode) {
    file({Action::SaveGame, Action::LoadGame, Action::SaveScenario, Action::CopyView});
    menu("Level", [&] {
      if (ImGui::MenuItem("All levels", "Esc")) mode.request(&RetroMode::showPicker);
      items({Action::NextLevel, Action::PreviousLevel});
    });
    menu("View", [&] {
      item(Action::Workbench, mode->showsWorkbench());
      ImGui::Separator();
      item(Action::FullScreen);
    });
    menu("Run", [&] {
      item(Action::Pause, mode->playback().isPaused());
      items({Action::Step, Action::Slower, Action::Faster, Action::Rewind, Action::Restart});
    });
  }

  void drawShared(Settings& settings) {
    menu("Options", [&] {
      item(Action::Mute, settings.muted);
      ImGui::SliderFloat("Volume", &settings.volume, 0, 1, "%.2f", ImGuiSliderFlags_AlwaysClamp);
      ImGui::InputTextWithHint("Editor", usualEditorCommand().c_str(), &settings.editor);
      ui::tip("The command that opens a file at a line, such as: code -g {file}:{line}");
    });
    if (ImGui::MenuItem("Keys")) actions_.push_back(Action::Help);
  }

private:
  static void menu(const char* name, const std::function<void()>& drawContents) {
    if (!ImGui::BeginMenu(name)) return;
    drawContents();
    ImGui::EndMenu();
  }

  void item(Action action, bool ticked = false) {
    const Binding& binding = bindingOf(action);
    if (ImGui::MenuItem(std::string{binding.help}.c_str(),
                        KeyboardLayout{}.relabel(binding.keyName).c_str(), ticked))
      actions_.push_back(action);
  }

  void items(std::initializer_list<Action> actions) {
    for (const Action action : actions) item(action);
  }

  void file(std::initializer_list<Action> saving) {
    menu("File", [&] {
      item(Action::Open);
      items(saving);
      item(Action::Screenshot);
      ImGui::Separator();
      item(Action::Quit);
    });
  }

  static void levels(LevelRef mode) {
    const Content& content = mode->content();
    const ProjectLevel* current = content.level();
    int id = 0;
    for (const ProjectLevel& entry : content.project->levels()) {
      if (ui::row(++id, &entry == current)) mode.request(&Mode::openLevel, std::cref(entry));
      ui::text(entry.name);
      ImGui::SameLine(ui::em(7));
      ui::text(entry.title.empty() ? baseName(entry.source) : entry.title, theme::dim);
    }
    ImGui::Separator();
    const ObjectOptions loaded = content.options.objects;
    const auto offer = [&](const std::string& label, ObjectOptions objects) {
      if (ImGui::MenuItem(label.c_str(), nullptr, objects == loaded))
        mode.request(&LevelMode::chooseObjects, objects);
    };
    for (const Difficulty difficulty : {Difficulty::Easy, Difficulty::Medium, Difficulty::Hard})
      offer(fmt::format("Objects: {}", nameIn(difficultyNames, difficulty)), {true, difficulty});
    if (mode->loadedLevel().dialect().game != Game::Outlaws) return;
    for (std::size_t game = 1; game < multiplayerNames.size(); ++game) {
      offer(fmt::format("Objects: multiplayer, {}", multiplayerNames.at(game)),
            {true, loaded.difficulty, static_cast<Multiplayer>(game)});
    }
  }

  std::vector<Action>& actions_;
};

} // namespace

template <typename M> float drawMenuBar(ModeRef<M> mode, std::vector<Action>& actions) {
  if (ImGui::BeginMainMenuBar()) {
    Menus menus{actions};
    menus.drawOwn(mode);
    menus.drawShared(mode.settings());
    ImGui::EndMainMenuBar();
  }
  return ImGui::GetFrameHeight();
}

template float drawMenuBar(ModeRef<AssetMode>, std::vector<Action>&);
template float drawMenuBar(ModeRef<LevelMode>, std::vector<Action>&);
template float drawMenuBar(ModeRef<RetroMode>, std::vector<Action>&);

} // namespace adjoin

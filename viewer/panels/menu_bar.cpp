#include "script/words.hpp"
#include "viewer/cli/command_line.hpp"
#include "viewer/editor_command.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/platform.hpp"

#include <imgui_stdlib.h>

namespace adjoin {
namespace {

class Menus {
public:
  Menus(ModeRef<Mode> mode, std::vector<Action>& actions)
      : settings_{mode.settings()}, keys_{mode->keyChoices()}, actions_{actions} {}

  void drawOwn(ModeRef<AssetMode> /*mode*/) {
    file({});
    for (const char* name : {"Level", "View", "Run"}) ImGui::BeginMenu(name, false);
  }

  void drawOwn(LevelRef mode) {
    file({Action::SaveScenario, Action::CopyView}, [&] { drawLevelExports(mode, std::nullopt); });
    menu("Level", [&] { levels(mode); });
    menu("View", [&] {
      item(Action::Workbench, mode->showsWorkbench());
      item(Action::Map, mode->mapPlace() == MapPlace::Alone);
      item(Action::MapBeside, mode->mapPlace() == MapPlace::BesideView);
      ImGui::MenuItem("Small map while walking", nullptr, &mode.settings().cornerMap);
      ImGui::Separator();
      items(
          {Action::Search, Action::FindInScript, Action::EarlierSelection, Action::LaterSelection});
      ImGui::Separator();
      ImGui::MenuItem("Arrows for what is ahead", nullptr, &mode.settings().arrows);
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

  void drawShared(ModeRef<Mode> mode) {
    menu("Options", [&] { options(); });
    menu("Help", [&] {
      item(Action::Help);
      if constexpr (platform::isBrowser) {
        if (ImGui::MenuItem("Manual")) platform::showManual();
      } else {
        if (ImGui::MenuItem("Manual"))
          mode.request(&Mode::edit, platform::manualFile().string(), 1U);
        ui::tip("Opens the manual's first page in your editor.");
      }
      ImGui::Separator();
      ui::text(fmt::format("Adjoin {}", programVersion()), theme::dim);
    });
  }

private:
  static void menu(const char* name, const std::function<void()>& drawContents) {
    if (!ImGui::BeginMenu(name)) return;
    drawContents();
    ImGui::EndMenu();
  }

  void options() {
    const auto slider = [](const char* name, float& value, Settings::Range range,
                           const char* form) {
      ImGui::SliderFloat(name, &value, range.low, range.high, form, ImGuiSliderFlags_AlwaysClamp);
    };
    ImGui::PushItemWidth(ui::em(17));
    slider("Mouse speed", settings_.mouseSpeed, Settings::mouseSpeeds, "%.2f");
    ImGui::Checkbox("Invert the mouse", &settings_.invertMouse);
    slider("Field of view", settings_.fieldOfView, Settings::fieldsOfView, "%.0f");
    // A slider would move from under the mouse as the text grew.
    ui::dropDown("Text size", 17, settings_.textSize,
                 std::array{0.8F, 0.9F, 1.0F, 1.15F, 1.3F, 1.5F, 1.75F, 2.0F},
                 [](float size) { return fmt::format("{:.0f}%", size * 100); });
    if (ImGui::MenuItem("Keys...")) actions_.push_back(Action::Help);
    ImGui::Separator();
    item(Action::Mute, settings_.muted);
    slider("Volume", settings_.volume, {0, 1}, "%.2f");
    if constexpr (!platform::isBrowser) {
      ImGui::InputTextWithHint("Editor", usualEditorCommand().c_str(), &settings_.editor);
      ui::tip("The command that opens a file at a line, such as: code -g {file}:{line}");
    }
    ImGui::PopItemWidth();
  }

  void item(Action action, bool ticked = false) {
    if (ImGui::MenuItem(std::string{bindingOf(action).help}.c_str(),
                        keyLabel(keys_, action).c_str(), ticked))
      actions_.push_back(action);
  }

  void items(std::initializer_list<Action> actions) {
    for (const Action action : actions) item(action);
  }

  void file(std::initializer_list<Action> saving, const std::function<void()>& drawExports = {}) {
    menu("File", [&] {
      item(Action::Open);
      items(saving);
      items({Action::Screenshot, Action::WindowScreenshot, Action::Record});
      if (drawExports) drawExports();
      if constexpr (platform::isBrowser) return;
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

  Settings& settings_;
  const KeyChoices& keys_;
  std::vector<Action>& actions_;
};

} // namespace

template <typename M>
float drawMenuBar(ModeRef<M> mode, std::vector<Action>& actions, std::string_view atRight) {
  if (ImGui::BeginMainMenuBar()) {
    Menus menus{mode, actions};
    menus.drawOwn(mode);
    menus.drawShared(mode);
    const float width = ImGui::CalcTextSize(atRight.data(), atRight.data() + atRight.size()).x;
    ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX() + ui::em(1),
                                  std::round(ImGui::GetWindowWidth() - width - ui::em(0.6F))));
    ui::text(atRight, theme::dim);
    ImGui::EndMainMenuBar();
  }
  return ImGui::GetFrameHeight();
}

template float drawMenuBar(ModeRef<AssetMode>, std::vector<Action>&, std::string_view);
template float drawMenuBar(ModeRef<LevelMode>, std::vector<Action>&, std::string_view);
template float drawMenuBar(ModeRef<RetroMode>, std::vector<Action>&, std::string_view);

} // namespace adjoin

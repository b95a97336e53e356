#include "formats/core/path.hpp"
#include "formats/core/real_path.hpp"
#include "formats/core/text.hpp"
#include "formats/image/decode.hpp"
#include "viewer/assets/zoom_pane.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/platform.hpp"

#include <imgui_stdlib.h>

namespace adjoin {
namespace fs = std::filesystem;
namespace {

constexpr std::array<std::string_view, 10> openable{"LAB", "GOB", "ZIP", "LVT", "LVB",
                                                    "LEV", "INF", "ATX", "3DO", "SCENARIO"};

bool isGameLevel(const fs::path& file) {
  return std::ranges::any_of(retro::gameTypes(), [&](const retro::GameType* type) {
    return type->recognises(looseEntry(file), false);
  });
}

/// Something that ships with the program.
struct Demo {
  std::string_view title;
  std::string_view note;
  fs::path path;
  std::optional<PanelPicture> picture;
};

std::vector<Demo> shippedDemos() {
  std::vector<Demo> demos;
  demos.push_back({"Lantern Creek", "Outlaws level", "demo"});
  demos.push_back({"Farside Relay", "Dark Forces level", "dark-forces"});
  demos.push_back({"ATX player", "Animated textures", "demo/ADVERT.ATX"});
  for (const retro::GameType* type : retro::gameTypes())
    demos.push_back({type->title, "2D game", toPath(type->name)});
  for (Demo& demo : demos) {
    const fs::path picture =
        platform::contentFolder() / "start" / toPath(demo.path.stem().string() + ".png");
    if (fs::exists(picture)) demo.picture.emplace(decodePicture(readFile(picture)));
    demo.path = platform::contentFolder() / demo.path;
  }
  return demos;
}

/// The demos, the user's games, recent files and a file browser.
class StartPanel : public Panel<Mode> {
public:
  void draw(ModeRef<Mode> mode) override {
    if (std::error_code ignored; ImGui::IsWindowAppearing())
      browse(folder_.empty() ? fs::current_path(ignored) : folder_);
    drawDemos(mode);
    ImGui::BeginChild("shortcuts", {ImGui::GetContentRegionAvail().x * 0.38F, 0});
    drawShortcuts(mode);
    ImGui::EndChild();
    ImGui::SameLine(0, ui::em(1));
    ImGui::BeginChild("browser");
    drawBrowser(mode);
    ImGui::EndChild();
  }

private:
  struct Item {
    bool isFile = false;
    std::string name;
  };

  static void open(ModeRef<Mode> mode, std::vector<fs::path> paths) {
    mode.request(&Mode::open, OpenOptions{std::move(paths)});
  }

  void drawDemos(ModeRef<Mode> mode) {
    if constexpr (platform::isBrowser) {
      if (!platform::fetchDemos()) {
        mode.requestFrame();
        return ui::text("The demos have not been fetched yet.", theme::dim);
      }
    }
    if (demos_.empty()) mode->services().notices.reportErrors([&] { demos_ = shippedDemos(); });
    if (!ImGui::BeginTable("demos", std::max(static_cast<int>(demos_.size()), 1))) return;
    for (const Demo& demo : demos_) {
      ImGui::TableNextColumn();
      const glm::vec2 corner = ui::vec(ImGui::GetCursorScreenPos());
      const glm::vec2 picture = ImGui::GetContentRegionAvail().x * glm::vec2{1, 9.0F / 16};
      ImGui::PushID(&demo);
      if (ImGui::Selectable("##demo", false, 0, {picture.x, picture.y + ui::em(2.9F)}))
        open(mode, {demo.path});
      ImGui::PopID();
      if (demo.picture) demo.picture->drawWithin({corner, corner + picture});
      ImGui::SetCursorScreenPos({corner.x, corner.y + picture.y + ui::em(0.3F)});
      ui::text(demo.title);
      ui::text(demo.note, theme::dim);
    }
    ImGui::EndTable();
  }

  static void drawShortcuts(ModeRef<Mode> mode) {
    int id = 0;
    const auto offer = [&](std::string_view name, const std::vector<std::string>& paths) {
      // A page has the user's files only until it is closed.
      if (platform::isBrowser && !pathExists(toPath(paths.back()))) return;
      if (ui::row(++id, false)) open(mode, toPaths(paths));
      ui::tip(paths.back());
      ui::text(name);
    };
    ui::heading("Your games");
    for (const auto& [kind, folder] : mode.settings().installs)
      offer(kind == outlawsLevel.kind ? "Outlaws" : "Dark Forces", {folder});
    if (mode.settings().installs.size() < 2) {
      ui::wrapped("Open a game's folder once, and its maps will use its art from then on.",
                  theme::dim);
    }
    if (!mode.settings().recent.empty()) ui::heading("Recent");
    for (const auto& paths : mode.settings().recent) {
      if (paths.empty()) continue;
      const fs::path last = toPath(paths.back());
      offer((last.has_filename() ? last : last.parent_path()).filename().string(), paths);
    }
  }

  void browse(const fs::path& folder) {
    folder_ = folder;
    typed_ = folder_.string();
    items_.clear();
    for (const fs::directory_entry& item : entriesOf(folder_)) {
      const auto name = item.path().filename().string();
      const bool isFile = !isFolder(item.path());
      if (!name.starts_with('.') &&
          (!isFile || std::ranges::count(openable, extensionOf(name)) != 0 ||
           isGameLevel(item.path())))
        items_.push_back({isFile, name});
    }
    std::ranges::sort(items_, {}, [](const Item& item) {
      return std::pair{item.isFile, upperCase(item.name)};
    });
  }

  void choose(ModeRef<Mode> mode, const fs::path& path) {
    isFolder(path) ? browse(path) : open(mode, {path});
  }

  void drawDialogButtons([[maybe_unused]] ModeRef<Mode> mode) const {
    if constexpr (platform::isWindows || platform::isBrowser) {
      const auto ask = [](Mode& live, const platform::OpenDialog& dialog) {
        if (auto paths = showOpenDialog(dialog); !paths.empty()) live.open({std::move(paths)});
      };
      if (ImGui::Button("Choose files..."))
        mode.request(ask, platform::OpenDialog{.extensions = openable, .folder = folder_});
      ImGui::SameLine();
      if (ImGui::Button("Choose a folder..."))
        mode.request(ask, platform::OpenDialog{.choosesFolder = true, .folder = folder_});
    }
  }

  void drawBrowser(ModeRef<Mode> mode) {
    ui::heading("Open a folder, an archive or a file");
    drawDialogButtons(mode);
    if constexpr (platform::isBrowser)
      ui::wrapped("Or drop them on the page. Your files stay on this machine.", theme::dim);
    if (ImGui::Button("Up"))
      browse((folder_.has_filename() ? folder_ : folder_.parent_path()).parent_path());
    ImGui::SameLine();
    if (ImGui::Button("Home")) browse(platform::homeFolder());
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-FLT_MIN);
    if (ImGui::InputText("##path", &typed_, ImGuiInputTextFlags_EnterReturnsTrue))
      choose(mode, toPath(typed_));

    std::optional<fs::path> chosen;
    ImGui::BeginChild("items", {0, -ImGui::GetFrameHeightWithSpacing()}, true);
    ui::visibleRows(items_.size(), [&](std::size_t i) {
      if (ui::row(0, false)) chosen = folder_ / toPath(items_[i].name);
      ui::text(items_[i].name + (items_[i].isFile ? "" : "/"),
               items_[i].isFile ? theme::text : theme::link);
    });
    ImGui::EndChild();
    if (chosen) choose(mode, *chosen);
    if (ImGui::Button("Open this folder")) open(mode, {folder_});
  }

  std::vector<Demo> demos_;
  fs::path folder_;
  std::string typed_;
  std::vector<Item> items_;
};

} // namespace

std::unique_ptr<Panel<Mode>> makeStartPanel() { return std::make_unique<StartPanel>(); }

} // namespace adjoin

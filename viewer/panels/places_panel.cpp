#include "formats/core/path.hpp"
#include "formats/core/ranges.hpp"
#include "formats/core/text.hpp"
#include "viewer/panels/panels.hpp"

#include <imgui_stdlib.h>

namespace adjoin {
namespace {

/// Saved views, and the sectors that have names.
class PlacesPanel : public Panel<LevelMode> {
public:
  void draw(LevelRef mode) override {
    drawViews(mode);
    const Level& level = mode->world().levelAssets().level;
    if (ui::searchBox(query_, "Search the named sectors")) list(level);
    ImGui::BeginChild("sectors");
    const auto* address = std::get_if<Address>(&mode->selection().element);
    const SectorIndex selected = address != nullptr ? address->sector : SectorIndex{};
    const auto drawRow = [&](std::size_t i) {
      if (ui::row(0, sectors_[i] == selected))
        mode.request(&LevelMode::goTo, Address::of(sectors_[i]));
      const bool isHere = sectors_[i] == mode->cameraController().pose().sector;
      ui::text(level.info[sectors_[i]].name, isHere ? theme::good : theme::text);
    };
    ui::visibleRows(sectors_.size(), drawRow,
                    ui::rowToShow(followed_, selected, sectors_, std::identity{}));
    ImGui::EndChild();
  }

private:
  void contentChanged(LevelRef mode) override { list(mode->world().levelAssets().level); }

  void list(const Level& level) {
    std::vector<std::pair<std::string, SectorIndex>> byName;
    for (const SectorIndex sector : level.info.indices()) {
      const auto& name = level.info[sector].name;
      if (!name.empty() && matchesSearch(name, query_))
        byName.emplace_back(upperCase(name), sector);
    }
    std::ranges::sort(byName);
    sectors_ = transformed(byName, [](const auto& each) { return each.second; });
  }

  void drawViews(LevelRef mode) {
    const LevelAssets& levelAssets = mode->world().levelAssets();
    // Missions reuse level names, so the archive or folder is part of the key.
    const auto key =
        fmt::format("{}/{}", baseName(toPath(levelAssets.level.file).parent_path().string()),
                    levelAssets.level.name);
    auto& all = mode.settings().views;

    ImGui::SetNextItemWidth(ui::em(11));
    bool saves = ImGui::InputTextWithHint("##name", "A name for this view", &name_,
                                          ImGuiInputTextFlags_EnterReturnsTrue);
    ImGui::SameLine();
    saves |= ImGui::Button("Save");
    ImGui::SameLine();
    if (ImGui::Button("Copy this view")) mode.request(&Mode::handle, Action::CopyView);
    ui::tip("Copies an adjoin command line that opens this very view.");
    if (saves) {
      std::string name = std::exchange(name_, {});
      for (int number = 1; name.empty(); ++number) {
        if (const auto free = fmt::format("View {}", number); !all[key].contains(free)) name = free;
      }
      all[key][name] = describe(mode->poseInFile());
    }
    if (!all.contains(key)) return;

    int id = 0;
    for (const auto& view : std::map{all[key]}) {
      ImGui::PushID(++id);
      if (ImGui::SmallButton("Remove")) all[key].erase(view.first);
      ImGui::SameLine();
      if (ui::link(view.first))
        mode.request([text = view.second](LevelMode& live) {
          live.jumpTo(inLevel(text, live.world().levelAssets().level));
        });
      ImGui::PopID();
    }
  }

  /// The level may have lost sectors since the view was saved.
  static Pose inLevel(const std::string& text, const Level& level) {
    Pose pose = parsePose(text);
    if (!level.sectors.has(pose.sector)) pose.sector = {};
    return convertPose(pose, level);
  }

  std::string name_;
  std::string query_;
  std::vector<SectorIndex> sectors_;
  SectorIndex followed_;
};

} // namespace

std::unique_ptr<Panel<LevelMode>> makePlacesPanel() { return std::make_unique<PlacesPanel>(); }

} // namespace adjoin

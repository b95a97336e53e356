#include "script/words.hpp"
#include "viewer/panels/panels.hpp"
#include "world/inf/drives.hpp"
#include "world/inf/trace_text.hpp"

namespace adjoin {
namespace {

/// The level's elevators and triggers.
class ScriptsPanel : public Panel<LevelMode> {
public:
  void draw(LevelRef mode) override {
    bool refiltered = ui::searchBox(query_, "Search by name or class");
    refiltered |= ImGui::Checkbox("Elevators", &elevators_);
    ImGui::SameLine();
    refiltered |= ImGui::Checkbox("Triggers", &triggers_);
    ImGui::SameLine();
    ui::popupButton("Give...", [&] { drawItemsToGive(mode); });
    if (refiltered) list(mode);
    drawTable(mode);
  }

private:
  struct Row {
    Listener listener;
    std::string address;
    std::string_view kind;
    std::pair<bool, std::string> order;
  };

  void contentChanged(LevelRef mode) override { list(mode); }

  void list(LevelRef mode) {
    const LoadedLevel& loadedLevel = mode->loadedLevel();
    rows_.clear();
    const auto add = [&](Listener listener, std::string_view kind) {
      const auto address = loadedLevel.levelAssets->addresses.describe(
          listeningOf(loadedLevel.program, listener)->address);
      // Named things first: they are what an author is looking for.
      if (query_.empty() || matchesSearch(fmt::format("{} {}", address, kind), query_))
        rows_.push_back({listener, address, kind, {address.starts_with('@'), upperCase(address)}});
    };
    for (const ElevatorIndex i : loadedLevel.program.elevators.indices()) {
      if (elevators_) add(i, loadedLevel.program.elevators[i].className);
    }
    for (const TriggerIndex i : loadedLevel.program.triggers.indices()) {
      if (triggers_) add(i, nameIn(triggerKindNames, loadedLevel.program.triggers[i].kind));
    }
    std::ranges::stable_sort(rows_, {}, &Row::order);
  }

  void drawTable(LevelRef mode) {
    const World& world = mode->world();
    const std::optional<Listener>& selected = mode->selection().listener;
    if (!ui::beginWideTable("listeners", {"On", "Class", "State", "Value"})) return;
    const auto drawRow = [&](std::size_t i) {
      const Row& row = rows_[i];
      const auto* elevator = std::get_if<ElevatorIndex>(&row.listener);
      ImGui::TableNextColumn();
      if (ui::row(0, selected == row.listener))
        mode.request(&LevelMode::selectListener, row.listener);
      if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
        mode.request(&LevelMode::goTo,
                     listeningOf(world.loadedLevel->program, row.listener)->address);
      }
      ui::text(row.address);
      ImGui::TableNextColumn();
      ui::text(row.kind, theme::dim);
      ImGui::TableNextColumn();
      const bool moving = elevator != nullptr && world.elevators[*elevator].isTravelling;
      ui::text(describeState(world, row.listener), moving ? theme::good : theme::dim);
      ImGui::TableNextColumn();
      ui::text(elevator != nullptr ? fmt::format("{:.1f}", valueOf(world, *elevator)) : "");
    };
    ui::visibleRows(rows_.size(), drawRow,
                    ui::rowToShow(followed_, selected, rows_,
                                  [](const Row& row) { return std::optional{row.listener}; }));
    ImGui::EndTable();
  }

  void drawItemsToGive(LevelRef mode) {
    if (!isAnalysed(mode)) return;
    std::set<ItemId> items = mode->analysis()->graph.items();
    if (mode->loadedLevel().dialect().game == Game::DarkForces)
      items.insert({ItemId::Red, ItemId::Yellow, ItemId::Blue});
    for (const ItemId item : items) {
      if (ui::row(static_cast<int>(item), mode->world().carries(item)))
        mode.request(&LevelMode::execute, commands::Give{item});
      ui::text(nameOf(mode->world().levelAssets(), item));
    }
    ImGui::SetNextItemWidth(ui::em(5));
    if (ImGui::InputInt("Another number", &otherItem_, 0, 0,
                        ImGuiInputTextFlags_EnterReturnsTrue)) {
      mode.request(&LevelMode::execute, commands::Give{ItemId{std::max(otherItem_, 0)}});
    }
  }

  std::string query_;
  bool elevators_ = true;
  bool triggers_ = true;
  int otherItem_ = 0;
  std::vector<Row> rows_;
  std::optional<Listener> followed_;
};

} // namespace

std::unique_ptr<Panel<LevelMode>> makeScriptsPanel() { return std::make_unique<ScriptsPanel>(); }

} // namespace adjoin

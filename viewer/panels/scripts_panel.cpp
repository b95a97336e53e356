#include "script/words.hpp"
#include "viewer/panels/panels.hpp"
#include "world/inf/drives.hpp"
#include "world/inf/trace_text.hpp"

namespace adjoin {
namespace {

/// The level's elevators and triggers, with the chosen one in detail below.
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

    const float height = ImGui::GetContentRegionAvail().y;
    drawTable(mode,
              mode->chosenListener()
                  ? std::min(height * 0.35F, ui::em(1.2F) * static_cast<float>(rows_.size() + 2))
                  : height);
    if (!mode->chosenListener()) return;
    ImGui::Separator();
    ImGui::BeginChild("details");
    drawListenerDetails(mode, *mode->chosenListener());
    ImGui::EndChild();
  }

private:
  struct Row {
    Listener listener;
    std::string address;
    std::string kind;
  };

  void contentChanged(LevelRef mode) override { list(mode); }

  void list(LevelRef mode) {
    const LoadedLevel& loadedLevel = mode->loadedLevel();
    rows_.clear();
    const auto add = [&](Listener listener, std::string_view kind) {
      const auto address = loadedLevel.levelAssets->addresses.describe(
          listeningOf(loadedLevel.program, listener)->address);
      if (matchesSearch(fmt::format("{} {}", address, kind), query_))
        rows_.push_back({listener, address, std::string{kind}});
    };
    for (const ElevatorIndex i : loadedLevel.program.elevators.indices()) {
      if (elevators_) add(i, loadedLevel.program.elevators[i].className);
    }
    for (const TriggerIndex i : loadedLevel.program.triggers.indices()) {
      if (triggers_) add(i, nameIn(triggerKindNames, loadedLevel.program.triggers[i].kind));
    }
    // Named things first: they are what an author is looking for.
    std::ranges::stable_sort(rows_, {}, [](const Row& row) {
      return std::pair{row.address.starts_with('@'), upperCase(row.address)};
    });
  }

  void drawTable(LevelRef mode, float height) {
    const World& world = mode->world();
    if (!ImGui::BeginTable("listeners", 4,
                           ImGuiTableFlags_ScrollY | ImGuiTableFlags_Resizable |
                               ImGuiTableFlags_NoBordersInBody,
                           {0, height}))
      return;
    for (const auto& [name, weight] :
         {std::pair{"On", 3.3F}, {"Class", 2.9F}, {"Value", 1.2F}, {"State", 2.9F}}) {
      ImGui::TableSetupColumn(name, ImGuiTableColumnFlags_WidthStretch, weight);
    }
    ImGui::TableSetupScrollFreeze(0, 1);
    ImGui::TableHeadersRow();
    ui::visibleRows(rows_.size(), [&](std::size_t i) {
      const Row& row = rows_[i];
      const auto* elevator = std::get_if<ElevatorIndex>(&row.listener);
      ImGui::TableNextColumn();
      if (ui::row(0, mode->chosenListener() == row.listener))
        mode.request(&LevelMode::chooseListener, row.listener);
      if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
        mode.request(&LevelMode::goTo,
                     listeningOf(world.loadedLevel->program, row.listener)->address);
      }
      ui::text(row.address);
      ImGui::TableNextColumn();
      ui::text(row.kind, theme::dim);
      ImGui::TableNextColumn();
      ui::text(elevator != nullptr ? fmt::format("{:.1f}", valueOf(world, *elevator)) : "");
      ImGui::TableNextColumn();
      const bool moving = elevator != nullptr && world.elevators[*elevator].isTravelling;
      ui::text(describeState(world, row.listener), moving ? theme::good : theme::dim);
    });
    ImGui::EndTable();
  }

  /// Every item that a lock, a key or a pickup in this level names.
  static std::set<ItemId> itemsIn(const LoadedLevel& loadedLevel) {
    std::set<ItemId> items;
    const auto note = [&](const Listening& listening) {
      for (const auto& rule : {listening.lock, listening.exclusion}) {
        if (rule) items.insert(rule->item);
      }
    };
    for (const ElevatorDef& def : loadedLevel.program.elevators) note(def.listening);
    for (const TriggerDef& def : loadedLevel.program.triggers) note(def.listening);
    for (const ObjectDef& def : loadedLevel.levelAssets->objects.defs) {
      if (const auto* pickup = def.as<Pickup>()) {
        for (const Pickup::Gift& gift : pickup->gifts) items.insert(gift.item);
      }
    }
    if (loadedLevel.dialect().game == Game::DarkForces)
      items.insert({ItemId::Red, ItemId::Yellow, ItemId::Blue});
    return items;
  }

  void drawItemsToGive(LevelRef mode) {
    for (const ItemId item : itemsIn(mode->loadedLevel())) {
      if (ImGui::MenuItem(describe(item).c_str(), nullptr, mode->world().carries(item)))
        mode.request(&LevelMode::execute, commands::Give{item});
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
};

} // namespace

std::unique_ptr<Panel<LevelMode>> makeScriptsPanel() { return std::make_unique<ScriptsPanel>(); }

} // namespace adjoin

#include "viewer/panels/panels.hpp"

namespace adjoin {
namespace {

/// The level's objects, each with what it is and does.
class ObjectsPanel : public Panel<LevelMode> {
public:
  void draw(LevelRef mode) override {
    const bool refiltered = ui::searchBox(query_, "Search: officer, key, boss, a sector's name");
    if (!isAnalysed(mode)) return;
    if (std::exchange(analysis_, mode->analysis()).lock() != mode->analysis() || refiltered)
      rows_ = mode->analysis()->search.find(query_, SIZE_MAX, SearchIndex::Kind::OfObject);
    if (rows_.empty()) return ui::text("No object was found.", theme::dim);

    const Element& selected = mode->selection().element;
    const auto elementOf = [](const SearchIndex::Entry* row) {
      return std::get<Element>(row->target);
    };
    if (!ui::beginWideTable("objects", {"In", "What it is and does", "Number and file"})) return;
    ui::visibleRows(
        rows_.size(),
        [&](std::size_t i) {
          const Element element = elementOf(rows_[i]);
          const ObjectDef& def = mode->world().defOf(std::get<ObjectIndex>(element));
          const Body& body = mode->world().bodies[std::get<ObjectIndex>(element)];
          ImGui::TableNextColumn();
          ui::row(0, element == selected);
          selectOnClick(mode, element);
          if (ImGui::GetScrollMaxX() > 0 && ImGui::IsItemHovered())
            ui::tip(titleOf(mode->world(), element));
          ui::text(nameOf(mode->world().levelAssets(), Address::of(def.sector)), theme::dim);
          ImGui::TableNextColumn();
          ui::text(rows_[i]->name,
                   body.sector && body.life == Life::Alive ? theme::text : theme::dim);
          ImGui::TableNextColumn();
          ui::text(def.number() + " " + def.placed.name, theme::dim);
        },
        ui::rowToShow(followed_, selected, rows_, elementOf));
    ImGui::EndTable();
  }

private:
  std::string query_;
  std::weak_ptr<const LevelAnalysis> analysis_; // which owns the rows
  std::vector<const SearchIndex::Entry*> rows_;
  Element followed_;
};

} // namespace

std::unique_ptr<Panel<LevelMode>> makeObjectsPanel() { return std::make_unique<ObjectsPanel>(); }

} // namespace adjoin

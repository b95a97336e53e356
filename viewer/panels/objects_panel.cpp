#include "viewer/panels/panels.hpp"

namespace adjoin {
namespace {

/// The level's objects, each with what it is and does.
class ObjectsPanel : public Panel<LevelMode> {
public:
  void draw(LevelRef mode) override {
    const bool refiltered = ui::searchBox(query_, "Search: officer, key, boss, a sector's name");
    if (!isAnalysed(mode)) return;
    if (std::exchange(analysis_, mode->analysis()).lock() != mode->analysis() || refiltered) {
      rows_.clear();
      for (const SearchIndex::Entry* entry :
           mode->analysis()->search.find(query_, SIZE_MAX, SearchIndex::Kind::OfObject))
        rows_.push_back({entry, ImGui::GetTextLineHeightWithSpacing()});
    }
    if (rows_.empty()) return ui::text("No object was found.", theme::dim);

    ImGui::BeginChild("objects", {}, false, ImGuiWindowFlags_AlwaysVerticalScrollbar);
    ui::visibleWrappedRows(
        std::span{rows_}, [&](const Row& row) { drawRow(mode, row); },
        ui::rowToShow(followed_, mode->selection().element, rows_, &Row::element));
    ImGui::EndChild();
  }

private:
  struct Row {
    const SearchIndex::Entry* entry = nullptr;
    float height = 0;

    [[nodiscard]] Element element() const { return std::get<Element>(entry->target); }
  };

  static void drawRow(LevelRef mode, const Row& row) {
    const Body& body = mode->world().bodies[std::get<ObjectIndex>(row.element())];
    const bool isThere = body.sector && body.life == Life::Alive;
    const float half = ImGui::GetContentRegionAvail().x / 2;
    const auto cells =
        std::to_array<ui::Cell>({{row.entry->name, isThere ? theme::text : theme::dim, half},
                                 {row.entry->detail, theme::dim, half}});
    ui::wrappedRow(cells, row.element() == mode->selection().element);
    selectOnClick(mode, row.element());
  }

  std::string query_;
  std::weak_ptr<const LevelAnalysis> analysis_; // which owns the rows
  std::vector<Row> rows_;
  Element followed_;
};

} // namespace

std::unique_ptr<Panel<LevelMode>> makeObjectsPanel() { return std::make_unique<ObjectsPanel>(); }

} // namespace adjoin

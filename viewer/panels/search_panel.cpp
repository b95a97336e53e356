#include "script/words.hpp"
#include "viewer/panels/panels.hpp"

#include <imgui_stdlib.h>

namespace adjoin {
namespace {

/// One box that finds anything in the level, and any command.
class SearchPanel : public Panel<LevelMode> {
public:
  void draw(LevelRef mode) override {
    if (ImGui::IsWindowAppearing()) query_.clear();
    const std::size_t before = chosen_;
    const bool hasEntered = drawBox(mode);
    if (!isAnalysed(mode)) return;
    constexpr std::size_t maxOfKind = 50;
    const bool isNew = std::exchange(analysis_, mode->analysis()).lock() != mode->analysis();
    if (std::exchange(answered_, query_) != query_ || isNew) {
      found_ = mode->analysis()->search.find(query_, maxOfKind);
      chosen_ = 0;
    }
    if (found_.empty()) return ui::text("Nothing was found.", theme::dim);
    if (hasEntered) choose(mode, *found_[chosen_]);

    ImGui::BeginChild("found");
    ui::visibleRows(
        found_.size(), [&](std::size_t i) { drawRow(mode, *found_[i], i == chosen_); },
        chosen_ != before || ImGui::IsWindowAppearing() ? std::optional{chosen_} : std::nullopt);
    ImGui::EndChild();
  }

private:
  /// Returns whether Enter was pressed.
  bool drawBox(LevelRef mode) {
    const auto onArrow = [](ImGuiInputTextCallbackData* data) {
      auto& self = *static_cast<SearchPanel*>(data->UserData);
      const std::size_t count = std::max<std::size_t>(self.found_.size(), 1);
      self.chosen_ = (self.chosen_ + (data->EventKey == ImGuiKey_UpArrow ? count - 1 : 1)) % count;
      return 0;
    };
    if (!ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown()) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-FLT_MIN);
    const bool hasEntered = ImGui::InputTextWithHint(
        "##query", "A sector, object, goal, texture, script line or command", &query_,
        ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_CallbackHistory, onArrow, this);
    // The box keeps Esc to itself.
    if (ImGui::IsItemDeactivated() && !hasEntered && !ImGui::IsAnyMouseDown())
      mode.request(&LevelMode::closeSearch);
    return hasEntered;
  }

  static void drawRow(LevelRef mode, const SearchIndex::Entry& entry, bool isChosen) {
    constexpr std::array<std::string_view, 6> kinds{"command", "goal",    "sector",
                                                    "object",  "texture", "script"};
    if (ui::row(0, isChosen)) choose(mode, entry);
    ui::text(nameIn(kinds, entry.kind), theme::dim);
    ImGui::SameLine(ui::em(5.5F));
    ui::text(entry.name);
    ImGui::SameLine(0, ui::em(1));
    const auto* action = std::get_if<Action>(&entry.target);
    ui::text(action != nullptr ? keyLabel(mode->keyChoices(), *action) : entry.detail, theme::dim);
  }

  static void choose(LevelRef mode, const SearchIndex::Entry& entry) {
    mode.request(&LevelMode::showFound, entry);
  }

  std::string query_;
  std::string answered_;                        // the query that `found_` is for
  std::weak_ptr<const LevelAnalysis> analysis_; // which owns the entries
  std::vector<const SearchIndex::Entry*> found_;
  std::size_t chosen_ = 0;
};

} // namespace

std::unique_ptr<Panel<LevelMode>> makeSearchPanel() { return std::make_unique<SearchPanel>(); }

} // namespace adjoin

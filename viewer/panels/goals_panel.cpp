#include "formats/core/text.hpp"
#include "viewer/panels/panels.hpp"

namespace adjoin {
namespace {

/// The level's goals, its endings and its keys, with what gives each.
class GoalsPanel : public Panel<LevelMode> {
public:
  void draw(LevelRef mode) override {
    if (!isAnalysed(mode)) return;
    const LevelGoals& all = mode->analysis()->goals;
    ImGui::BeginChild("goals");
    for (const GoalSummary& goal : all.goals) drawSummary(mode, goal, "ticked", "by");
    for (const std::string& line : all.skipped) {
      ui::wrapped(capitalised(line), theme::bad);
      ImGui::Spacing();
    }
    drawSummary(mode, all.ending, "reached", "by");
    for (const GoalSummary& key : all.keys) drawSummary(mode, key, "carried", "from");
    ImGui::EndChild();
  }

private:
  static void drawRow(LevelRef mode, const Element& element, const std::string& text,
                      ImU32 colour) {
    ui::wrappedRow(text, mode->selection().element == element, colour);
    selectOnClick(mode, element);
  }

  static void drawMentions(LevelRef mode, std::string_view word, std::span<const Mention> mentions,
                           std::size_t maxListed = 5) {
    ImGui::PushID(word.data(), word.data() + word.size());
    for (int id = 0;
         const Mention& mention : mentions.first(std::min(mentions.size(), maxListed))) {
      ImGui::PushID(++id);
      ImGui::SetCursorPosX(ui::em(0.8F));
      ui::text(id == 1 ? word : "", theme::dim);
      ImGui::SameLine(ui::em(3.9F + 0.8F * static_cast<float>(mention.depth)));
      drawRow(mode, mention.element, mention.text, theme::link);
      ImGui::PopID();
    }
    ImGui::PopID();
    if (mentions.size() <= maxListed) return;
    ImGui::SetCursorPosX(ui::em(3.9F));
    ui::text(fmt::format("and {} more, which its graph shows", mentions.size() - maxListed),
             theme::dim);
  }

  static void drawSummary(LevelRef mode, const GoalSummary& summary, std::string_view done,
                          std::string_view sourceWord) {
    const bool isDone = isAchieved(mode->world(), summary.element);
    const auto* key = std::get_if<ItemId>(&summary.element);
    ImGui::PushID(&summary);
    drawRow(mode, summary.element,
            fmt::format("{}  ({}{})", capitalised(summary.title), isDone ? "" : "not ", done),
            isDone           ? theme::good
            : key != nullptr ? mode->analysis()->map.keyColours.at(*key)
                             : theme::text);
    drawMentions(mode, sourceWord, summary.sources);
    if (summary.sources.empty()) {
      ImGui::SetCursorPosX(ui::em(0.8F));
      ui::text(fmt::format("{} nothing in this level", sourceWord), theme::bad);
    }
    drawMentions(mode, "after", summary.acts, summary.acts.size());
    drawMentions(mode, "opens", summary.locks);
    ImGui::PopID();
    ImGui::Spacing();
  }
};

} // namespace

std::unique_ptr<Panel<LevelMode>> makeGoalsPanel() { return std::make_unique<GoalsPanel>(); }

} // namespace adjoin

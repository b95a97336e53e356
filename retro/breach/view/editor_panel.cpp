#include "retro/breach/view/editor_panel.hpp"

#include "formats/core/path.hpp"
#include "renderer/ui/widgets.hpp"
#include "retro/breach/rules/edit.hpp"
#include "retro/breach/rules/goals.hpp"

#include <fmt/format.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <utility>

namespace adjoin::retro::breach {
namespace {

/// Edits one number of the victory conditions.
template <typename Number>
void numberField(Editor& editor, const char* label, Number Victory::*field, int step, int maximum) {
  int value = editor.level().victory.*field;
  ImGui::SetNextItemWidth(ui::em(8));
  if (!ImGui::InputInt(label, &value, step, step)) return;
  editor.change([&](Level& level) {
    level.victory.*field = static_cast<Number>(std::clamp(value, 0, maximum));
  });
}

void drawGoals(Editor& editor) {
  for (const Goal goal : allGoals) {
    bool wanted = editor.level().victory.has(goal);
    if (ImGui::Checkbox(std::string{descriptionOf(goal)}.c_str(), &wanted)) {
      editor.change([&](Level& level) { level.victory.set(goal, wanted); });
    }
    if (!wanted) continue;
    ImGui::Indent();
    if (goal == Goal::Kill) numberField(editor, "per cent", &Victory::killPercent, 5, 100);
    if (goal == Goal::Occupy) numberField(editor, "squares", &Victory::squaresToOccupy, 1, 10);
    ImGui::Unindent();
  }
  numberField(editor, "seconds; 0 is no limit", &Victory::timeLimitSeconds, secondsPerRound,
              65'535);
  ui::tip(fmt::format("A round takes {} seconds.", secondsPerRound));
}

void drawSquad(Editor& editor) {
  const auto squad = edit::commandos(editor.level());
  const Battle battle = startBattle(editor.level());
  for (std::size_t i = 0; i < squad.size(); ++i) {
    const std::string name = battle.nameOf(FigureIndex{i + 1});
    if (i % 3 != 0) ImGui::SameLine(ui::em(6.8F) * static_cast<float>(i % 3));
    if (ImGui::RadioButton(name.c_str(), editor.figure == squad[i])) editor.figure = squad[i];
  }
  if (squad.size() < edit::maxCommandos && ImGui::Button("Add a commando")) {
    editor.change(edit::addCommando);
  }
}

void drawInventory(Editor& editor) {
  drawSquad(editor);
  const RecordIndex figure = editor.figure;
  const Record record = figure ? editor.level().records[figure.slot()] : Record{};
  if (!record.used() || !isFigure(record.kind)) {
    return ui::wrapped("Choose a commando, or click an enemy with Move. The leader starts "
                       "empty-handed.",
                       theme::dim);
  }
  ui::heading(record.cell()
                  ? fmt::format("The {} at {}", nameOf(record.kind), describe(*record.cell()))
                  : "He carries");
  for (const RecordIndex item : edit::carriedBy(editor.level(), figure)) {
    const std::string_view name = nameOf(editor.level().records[item.slot()].kind);
    ImGui::PushID(item.value());
    if (ImGui::SmallButton("Remove")) editor.change([&](Level& l) { edit::remove(l, item); });
    ImGui::PopID();
    ImGui::SameLine();
    ui::text(name);
  }
  ImGui::SetNextItemWidth(ui::em(11));
  if (ImGui::BeginCombo("##add", "Add an item", ImGuiComboFlags_HeightLargest)) {
    for (std::size_t i = 0; i < itemRules().size(); ++i) {
      if (ImGui::Selectable(fmt::format("{}##{}", itemRules()[i].name, i).c_str())) {
        editor.change([&](Level& level) { edit::give(level, figure, static_cast<Kind>(i)); });
      }
      ui::tip(itemRules()[i].help);
    }
    ImGui::EndCombo();
  }
  ImGui::SameLine();
  if (ImGui::Button("Remove figure")) editor.change([&](Level& l) { edit::remove(l, figure); });
}

void drawEnd(Editor& editor, std::optional<Cell> cell) {
  ImGui::SameLine();
  if (!cell) return ui::text("nowhere", theme::bad);
  if (ui::link(fmt::format("{}, {} on {}", cell->x, cell->y, cell->floor)))
    editor.scrollTarget = cell;
}

void drawTransporters(Editor& editor) {
  for (std::size_t i = 0; i < transporterCount; ++i) {
    const Transporter link = editor.level().transporters.at(i);
    if (!link.used()) continue;
    if (ImGui::SmallButton(fmt::format("Remove {0}##{0}", i + 1).c_str())) {
      editor.change([&](Level& level) { level.transporters.at(i) = {}; });
    }
    drawEnd(editor, link.from.cell());
    ImGui::SameLine();
    ui::text("to", theme::dim);
    drawEnd(editor, link.to.cell());
  }
  if (ImGui::Button("Add a transporter")) {
    editor.choose(Tool::Link);
    editor.status = "Choose its pad on the map.";
  }
  ui::wrapped("Each goes one way. Under the port's own rules they do nothing.", theme::dim);
}

void drawProblems(Editor& editor) {
  const auto records = std::ranges::count_if(editor.level().records, &Record::used);
  ui::heading("Check");
  ImGui::SameLine();
  ui::text(fmt::format("{} of {} records used", records, recordCount), theme::dim);
  if (editor.findings().empty()) ui::text("No problems", theme::good);
  constexpr std::array colours{theme::dim, theme::accent, theme::bad};
  constexpr std::size_t maxShown = 40;
  for (const Finding& finding : editor.findings() | std::views::take(maxShown)) {
    ImGui::Bullet();
    ui::wrapped(finding.message, colours.at(static_cast<std::size_t>(finding.severity)));
    if (!finding.cell || !ImGui::IsItemHovered()) continue;
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    if (ImGui::IsItemClicked()) editor.scrollTarget = finding.cell;
  }
  if (editor.findings().size() > maxShown) {
    ui::text(fmt::format("and {} more", editor.findings().size() - maxShown), theme::dim);
  }
}

/// Asks while `asking`, and returns whether the answer is yes.
bool confirm(bool& asking, std::string_view question, const char* yes) {
  if (!asking) return false;
  ui::wrapped(question, theme::bad);
  ImGui::PushID(yes);
  const bool agreed = ImGui::Button(yes);
  ImGui::SameLine();
  asking = !ImGui::Button("Cancel") && !agreed;
  ImGui::PopID();
  return agreed;
}

} // namespace

std::optional<Overwrite> EditorPanel::drawFile(Editor& editor, Host& host) {
  const std::filesystem::path savedPath = editor.draft().savedPath();
  const bool isSavedPath = !savedPath.empty() && savedPath == toPath(editor.fileName);
  ui::heading("File");
  ImGui::SameLine();
  if (editor.isUnsaved()) {
    ui::text("unsaved changes", theme::bad);
  } else {
    ui::text(isSavedPath ? "saved" : "saving makes a new file", theme::dim);
  }
  ImGui::SetNextItemWidth(-FLT_MIN);
  if (ImGui::InputText("##file", &editor.fileName)) editor.asksToReplace = false;
  if (!ImGui::IsItemActive()) ui::tip(editor.fileName);

  std::optional<Overwrite> saving;
  if (ImGui::Button("Save")) saving = Overwrite::No;
  ImGui::SameLine();
  ImGui::BeginDisabled(!isSavedPath || editor.isUnsaved());
  if (ImGui::Button("Open")) host.open(savedPath);
  ui::tip("Leave the editor, and play the saved file from its start.");
  ImGui::EndDisabled();
  ImGui::SameLine();
  const bool wantsNew = ImGui::Button("New level");
  ImGui::SameLine();
  if (ImGui::Button("Play from...")) editor.askWhereToPlay();
  ui::tip("Choose a cell for the squad to arrive on, or point at one and press H.");

  if (wantsNew) asksToDiscard_ = editor.isUnsaved();
  if ((wantsNew && !asksToDiscard_) ||
      confirm(asksToDiscard_, "This level has unsaved changes.", "Discard them")) {
    editor.startNewLevel();
    syncedBriefing_.reset();
  }
  if (confirm(editor.asksToReplace, "That file holds something else, which would be lost.",
              "Replace it")) {
    saving = Overwrite::Yes;
  }
  return saving;
}

void EditorPanel::drawBriefing(Editor& editor) {
  ImGui::PushFont(theme::codeFont());
  const bool typed = ImGui::InputTextMultiline("##briefing", &editor.typedBriefing,
                                               {-FLT_MIN, ui::em(briefingRows) + ui::em(0.8F)});
  ImGui::PopFont();
  if (typed) {
    editor.change([&](Level& level) {
      editor.briefingProblem = setBriefing(level, editor.typedBriefing).value_or("");
    });
    syncedBriefing_ = editor.level().briefing;
  }
  // Refills the text box, to show how the lines were wrapped.
  if (ImGui::IsItemDeactivated() && editor.briefingProblem.empty()) syncedBriefing_.reset();
  if (!editor.briefingProblem.empty()) return ui::wrapped(editor.briefingProblem, theme::bad);
  ui::text(fmt::format("{} of {} rows, once long lines are broken",
                       briefingLines(editor.level()).size(), briefingRows),
           theme::dim);
}

void EditorPanel::draw(Editor& editor, Host& host) {
  const auto saving = drawFile(editor, host);
  if (!syncedBriefing_ && !editor.briefingProblem.empty())
    syncedBriefing_ = editor.level().briefing; // restored
  if (syncedBriefing_ != editor.level().briefing) {
    syncedBriefing_ = editor.level().briefing;
    editor.typedBriefing = fmt::format("{}", fmt::join(briefingLines(editor.level()), "\n"));
    editor.briefingProblem.clear();
  }
  const bool hasNewFigure = std::exchange(shownFigure_, editor.figure) != editor.figure;
  const auto tab = [&](const char* name, const auto& fill, bool wanted = false) {
    if (!ImGui::BeginTabItem(name, nullptr, wanted ? ImGuiTabItemFlags_SetSelected : 0)) return;
    fill(editor);
    ImGui::EndTabItem();
  };
  ImGui::Spacing();
  if (ImGui::BeginTabBar("parts")) {
    tab("Goals", drawGoals);
    tab("Briefing", [&](Editor&) { drawBriefing(editor); });
    tab("Inventory", drawInventory, hasNewFigure);
    tab("Transporters", drawTransporters);
    ImGui::EndTabBar();
  }
  ImGui::Separator();
  drawProblems(editor);
  if (!ImGui::IsAnyItemActive()) editor.endStep();
  if (saving) editor.save(host, *saving); // last, since it may throw
}

} // namespace adjoin::retro::breach

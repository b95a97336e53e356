#include "formats/core/text.hpp"
#include "script/inf/syntax.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/panels/script_text.hpp"

#include <imgui_stdlib.h>

#include <cmath>

namespace adjoin {
namespace {

/// The INF that is running, with where each elevator stands.
class SourcePanel : public Panel<LevelMode> {
public:
  void draw(LevelRef mode) override {
    const InfSyntax& script = *mode->loadedLevel().program.syntax;
    if (script.file().bytes.empty()) return ui::wrapped("This level has no INF file.", theme::dim);
    drawFind(mode);

    ImGui::BeginChild("text", {}, false, ImGuiWindowFlags_HorizontalScrollbar);
    ImGui::PushFont(theme::codeFont());
    // ImGui rounds each row to whole pixels, and any remainder would add up over a long script.
    const float gap = std::ceil(ui::em(1.1F)) - ui::em(1);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {ui::em(0.4F), gap});
    const std::uint32_t selected = mode->selection().line;
    const InfSyntax::Block item = script.itemAt(selected);
    const auto drawRow = [&](std::size_t i) {
      const auto line = static_cast<std::uint32_t>(i + 1);
      const bool isInItem =
          !item.empty() && line >= item.front().at.line && line <= item.back().at.line;
      if (line == selected || isInItem)
        tintRow(withOpacity(theme::selection, line == selected ? 60 : 18));
      if (std::ranges::binary_search(matches_, line)) tintRow(withOpacity(theme::accent, 45));
      drawLine(mode, line);
    };
    if (std::exchange(followed_, selected) != selected && selected != 0) rowToShow_ = selected - 1;
    ui::visibleRows(script.lineCount(), drawRow, std::exchange(rowToShow_, {}));
    ImGui::PopStyleVar();
    ImGui::PopFont();
    ImGui::EndChild();
  }

private:
  /// A line on which a breakpoint can stand.
  struct BreakableLine {
    Listener listener;
    StopIndex stop;
  };

  void contentChanged(LevelRef mode) override {
    const InfProgram& program = mode->loadedLevel().program;
    breakable_.clear();
    findings_.clear();
    for (const ElevatorIndex index : program.elevators.indices()) {
      const auto& stops = program.elevators[index].stops;
      for (const StopIndex stop : stops.indices()) breakable_[stops[stop].line] = {index, stop};
    }
    for (const TriggerIndex index : program.triggers.indices())
      breakable_[program.triggers[index].listening.line] = {index};
    for (const Diagnostic& finding : mode->content().scriptFindings.all()) {
      if (finding.file == program.file) findings_[finding.at.line] = finding;
    }
    findMatches(*program.syntax);
  }

  void findMatches(const InfSyntax& script) {
    matches_.clear();
    const std::string wanted = upperCase(toLatin1(query_).value_or(query_));
    for (std::uint32_t line = 1; !wanted.empty() && line <= script.lineCount(); ++line) {
      if (upperCase(script.lineText(line)).find(wanted) != std::string::npos)
        matches_.push_back(line);
    }
  }

  void drawFind(LevelRef mode) {
    const InfProgram& program = mode->loadedLevel().program;
    const std::uint32_t here = mode->selection().line;
    if (std::exchange(mode.uiRequests().focusesScriptFind, false)) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x * 0.45F);
    const std::string before = query_;
    const bool hasEntered = ImGui::InputTextWithHint(
        "##find", fmt::format("Find in {}", baseName(program.file)).c_str(), &query_,
        ImGuiInputTextFlags_EnterReturnsTrue);
    if (hasEntered) ImGui::SetKeyboardFocusHere(-1);
    if (query_ != before) findMatches(*program.syntax);
    if (query_ != before && !matches_.empty()) rowToShow_ = matchAfter(here) - 1;
    ImGui::SameLine();
    const bool goesUp =
        ImGui::ArrowButton("previous", ImGuiDir_Up) || (hasEntered && ImGui::GetIO().KeyShift);
    ImGui::SameLine();
    const bool goesDown = ImGui::ArrowButton("next", ImGuiDir_Down) || hasEntered;
    ImGui::SameLine();
    if (ImGui::Button("Edit")) mode.request(&Mode::edit, program.file, here);
    ui::tip("Opens the script in your editor. So does a click on a line's number.");
    if (query_.empty()) return;
    ImGui::SameLine();
    ui::text(counted(matches_.size(), "line"), matches_.empty() ? theme::bad : theme::dim);
    if (matches_.empty() || !(goesUp || goesDown)) return;
    const auto previous = std::ranges::lower_bound(matches_, here);
    mode.request(&LevelMode::selectLine, !goesUp                        ? matchAfter(here)
                                         : previous == matches_.begin() ? matches_.back()
                                                                        : previous[-1]);
  }

  /// After the last comes the first. There must be one.
  [[nodiscard]] std::uint32_t matchAfter(std::uint32_t line) const {
    const auto next = std::ranges::upper_bound(matches_, line);
    return next == matches_.end() ? matches_.front() : *next;
  }

  static void tintRow(ImU32 colour) {
    const glm::vec2 corner = ui::vec(ImGui::GetCursorScreenPos());
    ImGui::GetWindowDrawList()->AddRectFilled(
        ui::im(corner),
        ui::im(corner + glm::vec2{ui::em(200), ImGui::GetTextLineHeightWithSpacing()}), colour);
  }

  void drawWords(LevelRef mode, std::uint32_t line) {
    constexpr std::size_t maxIndent = 8;
    constexpr std::array colours{theme::text,
                                 theme::dim,
                                 IM_COL32(196, 166, 250, 255),
                                 theme::accent,
                                 IM_COL32(150, 210, 190, 255),
                                 theme::link};
    auto spans = spansOf(mode->loadedLevel(), line);
    // Some scripts are indented half a screen, which would hide them in a narrow pane.
    if (!spans.empty()) {
      std::string& start = spans.front().text;
      const std::size_t indent = std::min(start.find_first_not_of(' '), start.size());
      start.erase(0, indent - std::min(indent, maxIndent));
    }
    const bool isHeading =
        std::ranges::count(spans, ScriptSpan::Kind::ItemKeyword, &ScriptSpan::kind) != 0;
    bool hasFollowedLink = false;
    ImGui::BeginGroup();
    for (const ScriptSpan& span : spans) {
      if (span.kind != ScriptSpan::Kind::AddressLink) {
        ui::text(span.text, colours.at(static_cast<std::size_t>(span.kind)));
      } else if (ui::link(span.text) && !isHeading) {
        mode.request(&LevelMode::select, span.target);
        hasFollowedLink = true;
      }
      ImGui::SameLine(0, 0);
    }
    ImGui::Dummy({0, ImGui::GetTextLineHeight()});
    ImGui::EndGroup();
    if (ImGui::IsItemClicked() && !hasFollowedLink) mode.request(&LevelMode::selectLine, line);
  }

  void drawLine(LevelRef mode, std::uint32_t line) {
    const World& world = mode->world();
    const auto found = breakable_.find(line);
    const StopIndex stop = found == breakable_.end() ? StopIndex{} : found->second.stop;
    const Elevator* elevator =
        stop ? &world.elevators[std::get<ElevatorIndex>(found->second.listener)] : nullptr;
    const bool isMarked =
        elevator != nullptr &&
        (elevator->isTravelling ? elevator->target : elevator->lastReached) == stop;
    if (found != breakable_.end()) {
      drawBreakpointToggle(mode, Breakpoint::on(*world.loadedLevel, found->second.listener, stop));
    } else {
      ImGui::Dummy({ImGui::GetTextLineHeight(), 1});
      ImGui::SameLine();
    }
    ui::text(fmt::format("{:4}", line), theme::dim);
    if (ImGui::IsItemHovered()) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    if (ImGui::IsItemClicked()) mode.request(&Mode::edit, world.loadedLevel->program.file, line);
    ImGui::SameLine();
    drawWords(mode, line);
    if (const auto finding = findings_.find(line); finding != findings_.end()) {
      const ImVec2 end = ImGui::GetItemRectMax();
      const bool isError = finding->second.severity == Severity::Error;
      ImGui::GetWindowDrawList()->AddLine({ImGui::GetItemRectMin().x, end.y}, end,
                                          isError ? theme::bad : theme::accent);
      ui::tip(finding->second.message);
    }
    if (!isMarked) return;
    ImGui::SameLine();
    ui::text(elevator->isTravelling ? "< heading here" : "< here", theme::good);
  }

  std::map<std::uint32_t, BreakableLine> breakable_;
  std::map<std::uint32_t, Diagnostic> findings_;
  std::string query_;
  std::vector<std::uint32_t> matches_;
  std::uint32_t followed_ = 0; // the selected line that was last scrolled to
  std::optional<std::size_t> rowToShow_;
};

} // namespace

std::unique_ptr<Panel<LevelMode>> makeSourcePanel() { return std::make_unique<SourcePanel>(); }

} // namespace adjoin

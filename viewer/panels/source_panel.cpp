#include "formats/core/text.hpp"
#include "script/inf/syntax.hpp"
#include "viewer/panels/panels.hpp"
#include "world/inf/drives.hpp"

#include <cmath>

namespace adjoin {
namespace {

/// The INF that is running, with where each elevator stands.
class SourcePanel : public Panel<LevelMode> {
public:
  void draw(LevelRef mode) override {
    const InfProgram& program = mode->loadedLevel().program;
    if (lines_.empty()) return ui::wrapped("This level has no INF file.", theme::dim);

    ui::text(baseName(program.file));
    ImGui::SameLine();
    ui::text("Click a line's number to edit it", theme::dim);
    ImGui::BeginChild("text", {}, false, ImGuiWindowFlags_HorizontalScrollbar);
    ImGui::PushFont(theme::codeFont());
    // ImGui rounds each row to whole pixels, and any remainder would add up over a long script.
    const float gap = std::ceil(ui::em(1.1F)) - ui::em(1);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {ui::em(0.4F), gap});
    if (const auto line = std::exchange(mode.uiRequests().scriptLine, {})) {
      marked_ = *line;
      ImGui::SetScrollY(ImGui::GetTextLineHeightWithSpacing() * (static_cast<float>(marked_) - 5));
    }
    ui::visibleRows(lines_.size(), [&](std::size_t i) {
      drawLine(mode, static_cast<std::uint32_t>(i + 1), lines_[i]);
    });
    ImGui::PopStyleVar();
    ImGui::PopFont();
    ImGui::EndChild();
  }

private:
  struct Line {
    std::string text;
    ImU32 colour = 0;                 // unless it has a finding
    std::optional<Listener> listener; // whose stop or class it is
    StopIndex stop;
    std::optional<Diagnostic> finding;
  };

  void contentChanged(LevelRef mode) override {
    constexpr std::size_t maxIndent = 8;
    const InfProgram& program = mode->loadedLevel().program;
    lines_.clear();
    if (program.text().empty()) return;
    for (std::uint32_t number = 1; number <= program.syntax->lineCount(); ++number) {
      std::string text;
      for (const char c : program.syntax->lineText(number))
        text += c == '\t' ? "  " : fromLatin1({&c, 1});
      // Some scripts are indented half a screen, which would hide them in a narrow pane.
      if (const auto indent = text.find_first_not_of(' '); indent > maxIndent)
        text.erase(0, indent - maxIndent);
      lines_.push_back({text, colourOf(program.syntax->statementOn(number))});
    }
    Line unused;
    const auto at = [&](std::uint32_t line) -> Line& {
      return line >= 1 && line <= lines_.size() ? lines_[line - 1] : unused;
    };
    for (const ElevatorIndex index : program.elevators.indices()) {
      const auto& stops = program.elevators[index].stops;
      for (const StopIndex stop : stops.indices()) {
        at(stops[stop].line).listener = index;
        at(stops[stop].line).stop = stop;
      }
    }
    for (const TriggerIndex index : program.triggers.indices())
      at(program.triggers[index].listening.line).listener = index;
    for (const Diagnostic& finding : mode->content().scriptFindings.all()) {
      if (finding.file == program.file) at(finding.at.line).finding = finding;
    }
  }

  static ImU32 colourOf(const Line& line) {
    if (line.finding) return line.finding->severity == Severity::Error ? theme::bad : theme::accent;
    return line.colour;
  }

  static ImU32 colourOf(const SyntaxLine* statement) {
    if (statement == nullptr || statement->text.starts_with('#')) return theme::dim;
    if (isItemLine(*statement)) return theme::link;
    const Keyword keyword = statement->keyword();
    return keyword == Keyword::Seq || keyword == Keyword::Seqend ? theme::dim : theme::text;
  }

  void drawLine(LevelRef mode, std::uint32_t number, const Line& line) const {
    const World& world = mode->world();
    const Elevator* elevator =
        line.stop ? &world.elevators[std::get<ElevatorIndex>(*line.listener)] : nullptr;
    const bool isHere =
        elevator != nullptr && elevator->lastReached == line.stop && !elevator->isTravelling;
    const bool isGoal =
        elevator != nullptr && elevator->target == line.stop && elevator->isTravelling;
    if (isHere || isGoal || number == marked_) {
      const glm::vec2 corner = ui::vec(ImGui::GetCursorScreenPos());
      ImGui::GetWindowDrawList()->AddRectFilled(
          ui::im(corner), ui::im(corner + glm::vec2{ui::em(200), ImGui::GetTextLineHeight()}),
          number == marked_ ? ImGui::GetColorU32(ImGuiCol_Header) : IM_COL32(60, 110, 70, 110));
    }

    if (line.listener) {
      drawBreakpointToggle(mode, Breakpoint::on(*world.loadedLevel, *line.listener, line.stop));
    } else {
      ImGui::Dummy({ImGui::GetTextLineHeight(), 1});
      ImGui::SameLine();
    }
    ui::text(fmt::format("{:4}", number), theme::dim);
    if (ImGui::IsItemHovered()) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    if (ImGui::IsItemClicked()) mode.request(&Mode::edit, world.loadedLevel->program.file, number);
    ImGui::SameLine();
    ui::text(line.text, colourOf(line));
    if (line.finding) ui::tip(line.finding->message);
    if (!isHere && !isGoal) return;
    ImGui::SameLine();
    ui::text(isHere ? " < here" : " < heading here", theme::good);
  }

  std::vector<Line> lines_;
  std::uint32_t marked_ = 0;
};

} // namespace

std::unique_ptr<Panel<LevelMode>> makeSourcePanel() { return std::make_unique<SourcePanel>(); }

} // namespace adjoin

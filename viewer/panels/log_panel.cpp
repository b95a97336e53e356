#include "viewer/panels/panels.hpp"
#include "world/inf/trace_text.hpp"

#include <imgui_stdlib.h>

namespace adjoin {
namespace {

constexpr Wording wording = Wording::Plain;

/// Every message with its cause and its outcome.
class LogPanel : public Panel<LevelMode> {
public:
  void draw(LevelRef mode) override {
    ImGui::SetNextItemWidth(ui::em(9));
    bool refiltered = ImGui::InputTextWithHint("##search", "Search", &query_);
    ImGui::SameLine();
    refiltered |= ImGui::Checkbox("Only what I set off", &onlyMine_);
    ImGui::SameLine();
    refiltered |= ImGui::Checkbox("Only what mattered", &onlyWhatMattered_);
    ui::tip("Leaves out the events that nothing listens for, and the refusals of an act that "
            "something else took.");
    ImGui::SameLine();
    refiltered |= ImGui::Checkbox("Only ignored", &onlyIgnored_);
    drawBreakpoints(mode);
    filter(mode, refiltered);

    const float width = ImGui::GetContentRegionAvail().x;
    drawTable(mode, chosen_ ? width * 0.5F : width);
    if (!chosen_) return;
    ImGui::SameLine();
    ImGui::BeginChild("why");
    drawChain(mode);
    ImGui::EndChild();
  }

private:
  struct Row {
    std::size_t position = 0; // in the log
    float height = 0;         // when it was last in sight, since its text wraps
  };

  void contentChanged(LevelRef /*mode*/) override {
    chosen_.reset();
    logVersion_.reset();
  }

  static void drawBreakpoints(LevelRef mode) {
    int id = 0;
    for (const Breakpoint& breakpoint : mode->playback().breakpoints()) {
      ImGui::SameLine(0, ui::em(1));
      ImGui::PushID(++id);
      drawBreakpointToggle(mode, breakpoint);
      ui::text(describe(breakpoint), theme::dim);
      ImGui::PopID();
    }
  }

  void filter(LevelRef mode, bool fromScratch) {
    const MessageLog& log = mode->playback().log();
    if (std::exchange(logVersion_, log.contentVersion()) != log.contentVersion() || fromScratch) {
      shown_.clear();
      filtered_ = 0;
    }
    for (; filtered_ < log.entries().size(); ++filtered_) {
      const auto& [trace, fromUser] = log.entries()[filtered_];
      if ((onlyMine_ && !fromUser) || (onlyIgnored_ && !wasIgnored(trace.outcome))) continue;
      if (onlyWhatMattered_ && !log.matters(filtered_)) continue;
      if (query_.empty() || matchesSearch(describe(mode->loadedLevel(), trace, wording), query_))
        shown_.push_back({filtered_, ImGui::GetTextLineHeightWithSpacing()});
    }
  }

  void drawTable(LevelRef mode, float width) {
    const auto& entries = mode->playback().log().entries();
    const auto timeOf = [&](const Row& row) { return entries[row.position].trace.time; };
    const auto count = static_cast<std::size_t>(
        std::ranges::upper_bound(shown_, mode->world().now, {}, timeOf) - shown_.begin());
    if (count == 0) {
      chosen_.reset();
      return ui::wrapped(
          "Messages appear here with what became of each. Try E on a door or a switch.",
          theme::dim);
    }

    ImGui::BeginChild("log", {width, 0}, false, ImGuiWindowFlags_AlwaysVerticalScrollbar);
    const bool atEnd = ImGui::GetScrollY() >= ImGui::GetScrollMaxY();
    ui::visibleWrappedRows(std::span{shown_}.first(count),
                           [&](const Row& row) { drawRow(mode, row); });
    if (atEnd) ImGui::SetScrollY(ImGui::GetCursorPosY());
    ImGui::EndChild();
  }

  void drawRow(LevelRef mode, const Row& row) {
    const LoadedLevel& loadedLevel = mode->loadedLevel();
    const TraceEntry& entry = mode->playback().log().entries()[row.position].trace;
    const bool isSelected = Element{entry.posted.to} == mode->selection().element;
    const float timeWidth = ui::em(4);
    const float rest = ImGui::GetContentRegionAvail().x - timeWidth;
    const double seconds = inSeconds(loadedLevel.dialect().tickRate.timeOf(entry.time));
    const auto cells = std::to_array<ui::Cell>(
        {{fmt::format("{:.2f}", seconds), theme::dim, timeWidth},
         {describeMessage(loadedLevel, entry.posted, wording),
          isSelected ? theme::selection : theme::text, rest * 0.27F},
         {describeOutcome(loadedLevel, entry, wording),
          wasIgnored(entry.outcome) ? theme::bad : theme::good, rest * 0.49F},
         {describeCause(loadedLevel, entry.posted, wording), theme::dim, rest * 0.24F}});
    const bool isChosen = chosen_ && chosen_->posted == entry.posted &&
                          chosen_->listener == entry.listener && chosen_->time == entry.time &&
                          chosen_->object == entry.object;
    if (ui::wrappedRow(cells, isChosen))
      choose(mode, isChosen ? std::nullopt : std::optional{entry});
  }

  void choose(LevelRef mode, const std::optional<TraceEntry>& entry) {
    chosen_ = entry;
    if (!entry) return;
    if (entry->listener) return mode.request(&LevelMode::selectListener, *entry->listener);
    mode.request(&LevelMode::select, entry->object ? Element{entry->object} : entry->posted.to);
  }

  void drawChain(LevelRef mode) const {
    const LoadedLevel& loadedLevel = mode->loadedLevel();
    const TraceEntry& entry = *chosen_;
    ui::wrapped(describeOutcome(loadedLevel, entry, wording),
                wasIgnored(entry.outcome) ? theme::bad : theme::good);
    if (ImGui::SmallButton("Go there")) mode.request(&LevelMode::goTo, entry.posted.to);
    ImGui::SameLine();
    if (ImGui::SmallButton("Rewind to it")) mode.request(&PlayMode::scrubTo, entry.time);
    if (const Listening* listening =
            entry.listener ? listeningOf(loadedLevel.program, *entry.listener) : nullptr) {
      ImGui::SameLine();
      if (ImGui::SmallButton("Listener")) mode.request(&LevelMode::showListener, *entry.listener);
      if (listening->line != 0) ImGui::SameLine();
      if (listening->line != 0 && ImGui::SmallButton("Edit"))
        mode.request(&Mode::edit, loadedLevel.program.file, listening->line);
    }

    std::vector<TraceEntry> chain = mode->playback().log().causesOf(entry);
    chain.insert(chain.begin(), entry);
    for (const TraceEntry& step : chain) {
      ui::wrapped(fmt::format("{}{} {}", &step == chain.data() ? "" : "after ",
                              describeMessage(loadedLevel, step.posted, wording),
                              describeCause(loadedLevel, step.posted, wording)));
      const std::uint32_t line = step.posted.origin.line;
      if (line != 0 && ImGui::IsItemClicked()) mode.request(&LevelMode::showScriptLine, line);
    }
  }

  std::string query_;
  bool onlyMine_ = true;
  bool onlyWhatMattered_ = true;
  bool onlyIgnored_ = false;
  std::optional<std::uint64_t> logVersion_;
  std::size_t filtered_ = 0;
  std::vector<Row> shown_;
  std::optional<TraceEntry> chosen_;
};

} // namespace

std::unique_ptr<Panel<LevelMode>> makeLogPanel() { return std::make_unique<LogPanel>(); }

} // namespace adjoin

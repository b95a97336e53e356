#include "formats/core/text.hpp"
#include "viewer/assets/preview.hpp"
#include "viewer/panels/panels.hpp"
#include "world/check/check.hpp"

namespace adjoin {
namespace {

constexpr std::array severities{Severity::Error, Severity::Warning, Severity::Note};

/// What loading, the checker and running the level have found.
class ProblemsPanel : public Panel<PlayMode> {
public:
  void draw(PlayRef mode) override {
    refresh(mode);
    drawFilters(mode);
    if (isStale_ || silenced_ != mode.settings().silencedCodes) filter(mode);
    if (rows_.empty() && !checking_.isPending()) {
      if (mode->services().loader.rejected())
        return ui::text("Nothing to show in the version that is running.");
      return ui::text("Nothing to show.", theme::good);
    }

    ImGui::BeginChild("findings", {}, false, ImGuiWindowFlags_HorizontalScrollbar);
    ui::visibleRows(rows_.size(), [&](std::size_t i) {
      const auto& [finding, more] = rows_[i];
      more != 0 ? drawFold(finding, more) : drawRow(mode, finding);
    });
    ImGui::EndChild();
  }

private:
  struct Row {
    Diagnostic finding;
    std::size_t more = 0; // when the row stands for that many others like it
  };

  void contentChanged(PlayRef /*mode*/) override { needsCheck_ = true; }

  /// Checks in the background, one version at a time and only while the panel shows.
  void refresh(PlayRef mode) {
    if (auto found = checking_.take(); found && !needsCheck_) {
      findings_ = std::move(*found);
      isStale_ = true;
    }
    if (!checking_.isPending() && std::exchange(needsCheck_, false)) {
      checking_ = {mode->services().jobs, [content = mode->content()](const std::stop_token&) {
                     return checkContent(content);
                   }};
    }
    const std::size_t faults = mode->faults().all().size();
    isStale_ |= std::exchange(faults_, faults) != faults;
    if (checking_.isPending()) mode.requestFrame();
  }

  void filter(PlayRef mode) {
    isStale_ = false;
    silenced_ = mode.settings().silencedCodes;
    rows_.clear();
    counts_.clear();
    std::vector<const Diagnostic*> matching;
    for (const auto* list : {&mode->faults().all(), &std::as_const(findings_)}) {
      for (const Diagnostic& finding : *list) {
        if (std::ranges::count(silenced_, finding.code.name) != 0) continue;
        ++counts_[finding.severity];
        if (!hidden_.contains(finding.severity) && matchesSearch(describe(finding), query_)) {
          matching.push_back(&finding);
        }
      }
    }
    const auto isUnfolded = [&](Code code) {
      return !query_.empty() || unfolded_.contains(code.name);
    };
    for (const auto& [finding, more] : folded(matching, isUnfolded)) {
      rows_.push_back({*finding});
      if (more != 0) rows_.push_back({*finding, more});
    }
  }

  void drawFilters(PlayRef mode) {
    for (const Severity severity : severities) {
      const std::string_view name = nameOf(severity);
      const std::string label = fmt::format("{}###{}", counted(counts_[severity], name), name);
      bool shown = !hidden_.contains(severity);
      ImGui::PushStyleColor(ImGuiCol_Text, colourOf(severity));
      if (ImGui::Checkbox(label.c_str(), &shown)) {
        if (hidden_.erase(severity) == 0) hidden_.insert(severity);
        isStale_ = true;
      }
      ImGui::PopStyleColor();
      ImGui::SameLine();
    }
    drawSilenced(mode.settings().silencedCodes);
    if (checking_.isPending()) {
      ui::text("Checking...", theme::dim);
      ImGui::SameLine();
    }
    isStale_ |= ui::searchBox(query_, "Search");
  }

  static void drawSilenced(std::vector<std::string>& codes) {
    if (codes.empty()) return;
    ui::popupButton(fmt::format("{} silenced###silenced", codes.size()).c_str(), [&] {
      ui::text("Click a code to hear from it again.", theme::dim);
      std::erase_if(codes, ui::link);
    });
    ImGui::SameLine();
  }

  void drawFold(const Diagnostic& finding, std::size_t more) {
    ImGui::SetCursorPosX(ui::em(22));
    if (!ui::link(fmt::format("... and {} more like this", more))) return;
    unfolded_.insert(finding.code.name);
    isStale_ = true;
  }

  static void drawRow(PlayRef mode, const Diagnostic& finding) {
    drawEditLink(mode, finding);
    ui::tip("Open in your editor");
    ImGui::SameLine(ui::em(11));
    if (ui::link(finding.code.name)) mode.settings().silencedCodes.emplace_back(finding.code.name);
    ui::tip("Silence this code");
    ImGui::SameLine(ui::em(22));
    ui::text(finding.message, colourOf(finding.severity));
    if (ImGui::GetScrollMaxX() > 0) ui::tip(finding.message);

    if (!ImGui::IsItemHovered() || !mode->canLocate(finding)) return;
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) mode.request(&PlayMode::locate, finding);
  }

  Job<std::vector<Diagnostic>> checking_;
  bool needsCheck_ = false;
  std::vector<Diagnostic> findings_;
  std::size_t faults_ = 0;

  std::set<Severity> hidden_;
  std::vector<std::string> silenced_;
  std::set<std::string_view> unfolded_; // codes
  std::string query_;
  bool isStale_ = false;
  std::vector<Row> rows_;
  std::map<Severity, std::size_t> counts_;
};

} // namespace

std::unique_ptr<Panel<PlayMode>> makeProblemsPanel() { return std::make_unique<ProblemsPanel>(); }

} // namespace adjoin

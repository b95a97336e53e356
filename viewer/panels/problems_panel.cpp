#include "formats/core/text.hpp"
#include "viewer/assets/preview.hpp"
#include "viewer/panels/panel.hpp"
#include "world/check/check.hpp"

namespace adjoin {
namespace {

constexpr std::array severities{Severity::Error, Severity::Warning, Severity::Note};

std::vector<Diagnostic> findingsOn(const Content& content) {
  Diagnostics found = checkerDiagnostics();
  for (Diagnostic& finding : content.findings()) found.add(std::move(finding));
  try {
    content.game ? content.game->pack->campaign->check(content.game->level, found)
                 : checkLoadedLevel(content.loadedLevel, found);
  } catch (const std::exception& error) {
    const auto& file =
        content.game ? content.game->listing().file : content.loadedLevel->levelAssets->level.file;
    found.add({Severity::Error, codes::unreadable, file, {}, error.what()});
  }
  return sortedUnique(found.all(), content.loadedLevel.get());
}

/// An object may lie outside every sector, so the camera goes to the object itself.
void flyTo(Desk& desk, const Subject& subject) {
  const LevelAssets& levelAssets = desk.session->world().levelAssets();
  if (levelAssets.level.sectors.has(subject.sector)) {
    const WallRef wall{subject.sector, subject.wall};
    desk.goTo(levelAssets.level.has(wall) ? Address::of(wall) : Address::of(subject.sector));
  }
  if (!subject.object) return;
  Diagnostics reportedAlready;
  const auto objects = levelAssets.files.readObjects(reportedAlready);
  if (!subject.object.isBelow(objects.size())) return;
  constexpr double standOff = 8;
  Pose pose{.eye = objects[subject.object.slot()].position, .pitch = -30};
  pose.eye -= pose.forward() * standOff;
  desk.showsMap = false;
  desk.attempt([&] { desk.cameraController.jumpTo(*desk.session, pose); });
}

/// What loading, the checker and running the level have found.
class ProblemsPanel : public Panel {
public:
  void draw(Desk& desk) override {
    refresh(desk);
    drawFilters(desk);
    if (isStale_ || silenced_ != desk.settings.silencedCodes) filter(desk);
    if (rows_.empty() && !checking_.valid()) return ui::text("Nothing to show.", theme::good);

    ImGui::BeginChild("findings", {}, false, ImGuiWindowFlags_HorizontalScrollbar);
    ui::visibleRows(rows_.size(), [&](std::size_t i) {
      const auto& [finding, more] = rows_[i];
      more != 0 ? drawFold(finding, more) : drawRow(desk, finding);
    });
    ImGui::EndChild();
  }

private:
  struct Row {
    Diagnostic finding;
    std::size_t more = 0; // when the row stands for that many others like it
  };

  /// Checks on another thread, and only while the panel shows, so a reload never waits for it.
  void refresh(Desk& desk) {
    if (checking_.valid() &&
        checking_.wait_for(std::chrono::seconds{0}) == std::future_status::ready) {
      auto result = checking_.get();
      if (edition_ == desk.contentVersion) findings_ = std::move(result);
      isStale_ = true;
    }
    if (!checking_.valid() && std::exchange(edition_, desk.contentVersion) != desk.contentVersion) {
      checking_ = std::async(std::launch::async, findingsOn, *desk.content);
    }
    isStale_ |= std::exchange(faults_, desk.faults.all().size()) != desk.faults.all().size();
    desk.animates |= checking_.valid();
  }

  void filter(const Desk& desk) {
    isStale_ = false;
    silenced_ = desk.settings.silencedCodes;
    rows_.clear();
    counts_.clear();
    std::vector<const Diagnostic*> matching;
    for (const auto* list : {&desk.faults.all(), &std::as_const(findings_)}) {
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

  void drawFilters(Desk& desk) {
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
    drawSilenced(desk.settings.silencedCodes);
    if (checking_.valid()) {
      ui::text("Checking...", theme::dim);
      ImGui::SameLine();
    }
    isStale_ |= ui::searchBox(query_, "Search");
  }

  static void drawSilenced(std::vector<std::string>& codes) {
    if (codes.empty()) return;
    if (ImGui::Button(fmt::format("{} silenced###silenced", codes.size()).c_str())) {
      ImGui::OpenPopup("codes");
    }
    if (ImGui::BeginPopup("codes")) {
      ui::text("Click a code to hear from it again.", theme::dim);
      std::erase_if(codes, ui::link);
      ImGui::EndPopup();
    }
    ImGui::SameLine();
  }

  void drawFold(const Diagnostic& finding, std::size_t more) {
    ImGui::SetCursorPosX(ui::em(22));
    if (!ui::link(fmt::format("... and {} more like this", more))) return;
    unfolded_.insert(finding.code.name);
    isStale_ = true;
  }

  static void drawRow(Desk& desk, const Diagnostic& finding) {
    const auto file = baseName(finding.file);
    const std::uint32_t line = finding.at.line;
    if (ui::link(line != 0 ? fmt::format("{}:{}", file, line) : std::string{file})) {
      desk.edit(finding.file, line);
    }
    ui::tip("Open in your editor");
    ImGui::SameLine(ui::em(11));
    if (ui::link(finding.code.name)) desk.settings.silencedCodes.emplace_back(finding.code.name);
    ui::tip("Silence this code");
    ImGui::SameLine(ui::em(22));
    ui::text(finding.message, colourOf(finding.severity));

    if (!desk.session) return;
    const bool hasPlace = finding.subject.sector || finding.subject.object;
    const bool isInScript = line != 0 && finding.file == desk.session->loadedLevel().program.file;
    if (!ImGui::IsItemHovered() || (!hasPlace && !isInScript)) return;
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    if (!ImGui::IsMouseClicked(ImGuiMouseButton_Left)) return;
    flyTo(desk, finding.subject);
    if (isInScript) desk.showScriptLine(line);
  }

  std::future<std::vector<Diagnostic>> checking_;
  std::uint64_t edition_ = 0; // of the content last sent to be checked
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

std::unique_ptr<Panel> makeProblemsPanel() { return std::make_unique<ProblemsPanel>(); }

} // namespace adjoin

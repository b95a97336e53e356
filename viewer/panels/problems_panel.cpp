#include "formats/core/text.hpp"
#include "viewer/panels/panel.hpp"

namespace adjoin {
namespace {

/// What loading and running the level have found.
class ProblemsPanel : public Panel {
public:
  void draw(Desk& desk) override {
    const std::pair editions{desk.edition, desk.faults.all().size()};
    if (std::exchange(editions_, editions) != editions) {
      findings_ = desk.content->findings();
      findings_.insert(findings_.end(), desk.faults.all().begin(), desk.faults.all().end());
      std::ranges::stable_sort(findings_, std::greater{}, &Diagnostic::severity);
    }
    if (findings_.empty()) return ui::text("Nothing found.", theme::good);

    constexpr std::array colours{theme::dim, theme::accent, theme::bad};
    ImGui::BeginChild("findings", {}, false, ImGuiWindowFlags_HorizontalScrollbar);
    ui::visibleRows(findings_.size(), [&](std::size_t i) {
      const Diagnostic& finding = findings_[i];
      if (ui::link(fmt::format("{}:{}", baseName(finding.file), finding.at.line)))
        desk.edit(finding.file, finding.at.line);
      ImGui::SameLine(ui::em(11));
      ui::text(finding.message, colours.at(static_cast<std::size_t>(finding.severity)));
    });
    ImGui::EndChild();
  }

private:
  std::pair<std::uint64_t, std::size_t> editions_;
  std::vector<Diagnostic> findings_;
};

} // namespace

std::unique_ptr<Panel> makeProblemsPanel() { return std::make_unique<ProblemsPanel>(); }

} // namespace adjoin

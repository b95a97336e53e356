// Notices, and the bar at the foot of the window that keeps them off the content.

#include "formats/core/text.hpp"
#include "viewer/panels/panels.hpp"

namespace adjoin {
namespace {

/// Stays until the file is saved again, since the level on screen is not the one in the editor.
void drawRejectedSave(ModeRef<Mode> mode, const ContentLoader::Result& rejected) {
  constexpr std::size_t maxListed = 3;
  const auto& errors = rejected.errors;
  ui::text("That save has errors. The last good version is still running.", theme::bad);
  if (rejected.content) {
    ui::flowButtonAfter("Run it anyway, as the game would");
    if (ImGui::SmallButton("Run it anyway, as the game would")) mode.request(&Mode::forceRejected);
  }
  for (const Diagnostic& error : std::span{errors}.first(std::min(errors.size(), maxListed))) {
    drawEditLink(mode, error);
    ImGui::SameLine();
    ui::wrapped(error.message);
  }
  if (errors.size() > maxListed)
    ui::text(fmt::format("and {} more", errors.size() - maxListed), theme::dim);
}

} // namespace

void drawEditLink(ModeRef<Mode> mode, const Diagnostic& finding) {
  const std::uint32_t line = finding.at.line;
  if (ui::link(std::string{baseName(finding.file)} + (line == 0 ? "" : fmt::format(":{}", line))))
    mode.request(&Mode::edit, finding.file, line);
}

float drawStatusBar(ModeRef<Mode> mode, ui::Rect area, std::string_view hint) {
  const float padding = std::round(ui::em(0.25F));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {ui::em(0.5F), padding});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowMinSize, {1, 1});
  ImGui::PushStyleColor(ImGuiCol_WindowBg, ImGui::GetColorU32(ImGuiCol_MenuBarBg));
  ui::beginPane("##status", area);
  ImGui::PopStyleColor();
  ImGui::PopStyleVar(2);

  if (const auto& rejected = mode->services().loader.rejected()) drawRejectedSave(mode, *rejected);
  // Other notices share the last line, so that the view keeps its size as they come and go.
  std::vector<std::string_view> others;
  for (const Notice& notice : mode->services().notices.all() | std::views::reverse) {
    if (notice.kind == Notice::Kind::Problem) ui::wrapped(notice.text, theme::bad);
    if (notice.kind == Notice::Kind::Info || notice.kind == Notice::Kind::Hint)
      others.emplace_back(notice.text);
  }
  if (others.empty()) {
    ui::text(hint, theme::dim);
  } else {
    ui::text(others.front(), theme::accent);
    ui::tip(fmt::format("{}", fmt::join(others, "\n")));
  }
  const float height = ImGui::GetItemRectMax().y - area.low.y + padding;
  ImGui::End();
  return std::round(height);
}

void drawOpening(ui::Rect view) {
  const ui::Rect plate = ui::plate("Opening...", view.centre(), {0.5F, 0.5F});
  // How long it will take is not known, so this only shows that the viewer is at work.
  const float part = 0.5F - static_cast<float>(std::cos(ImGui::GetTime() * 3)) / 2;
  const glm::vec2 size{plate.size().x / 4, ui::em(0.2F)};
  const glm::vec2 corner{plate.low.x + (plate.size().x - size.x) * part, plate.high.y};
  ImGui::GetWindowDrawList()->AddRectFilled(ui::im(corner), ui::im(corner + size), theme::accent);
}

void drawViewTexts(ModeRef<Mode> mode, ui::Rect view, std::optional<double> progress) {
  const ContentLoader& loader = mode->services().loader;
  ImGui::SetNextWindowPos(ui::im(view.low));
  ImGui::SetNextWindowSize(ui::im(view.size()));
  ImGui::Begin("##notices", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoInputs |
                   ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoFocusOnAppearing);
  const float width = view.size().x - ui::em(3);
  float middle = view.centre().y + view.size().y / 6;
  for (const Notice& notice : mode->services().notices.all() | std::views::reverse) {
    if (notice.kind == Notice::Kind::GameText) {
      const glm::vec2 place{view.centre().x, middle};
      middle = ui::plate(notice.text, place, {0.5F, 0}, theme::accent, width).high.y + 2;
    }
  }
  if (loader.isOpening()) drawOpening(view);
  if (progress) {
    ui::plate(fmt::format("Catching up: {:.0f}%", *progress * 100), view.centre(), {0.5F, 2});
  }
  ImGui::End();
}

} // namespace adjoin

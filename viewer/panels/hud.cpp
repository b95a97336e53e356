#include "formats/core/text.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/window/keyboard_layout.hpp"
#include "world/player/death.hpp"
#include "world/player/secrets.hpp"

namespace adjoin {
namespace {

void drawCrosshair(ui::Rect view) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddCircleFilled(ui::im(view.centre()), ui::em(0.2F), theme::veil);
  list.AddCircleFilled(ui::im(view.centre()), ui::em(0.12F), theme::text);
}

std::string positionText(LevelRef mode) {
  const Pose pose = mode->poseInFile();
  const Level& level = mode->world().levelAssets().level;
  const auto sector =
      !pose.sector ? "outside"
                   : fmt::format("sector {} {}", pose.sector.value(), level.info[pose.sector].name);
  return fmt::format("{:.1f}, {:.1f}, {:.1f}   yaw {:.0f}  pitch {:.0f}   {}", pose.eye.x,
                     pose.eye.y, pose.eye.z, pose.yaw, pose.pitch + 0.0, sector);
}

std::string statusText(LevelRef mode, double frameMilliseconds) {
  const LevelPlayback& playback = mode->playback();
  const CameraController& camera = mode->cameraController();
  std::string words =
      camera.isWalking() ? "Walking" : fmt::format("Flying at {:.0f}", camera.speed());
  if (!camera.isWalking() && !camera.raisesEvents) words += ", no triggers";
  if (playback.isPaused()) words += "   Paused";
  if (playback.speed() != 1) words += fmt::format("   {}x", playback.speed());
  return words + fmt::format("   {:.1f} ms", frameMilliseconds);
}

std::string inventoryText(LevelRef mode) {
  const World& world = mode->world();
  std::string words = "Carrying";
  for (const ItemId item : world.inventory.items()) {
    words += item == mode->cameraController().item(world) ? " [" + describe(item) + "]"
                                                          : " " + describe(item);
    if (const int count = world.inventory.count(item); count > 1)
      words += fmt::format(" x{}", count);
  }
  return words;
}

/// Begins a window with a border, whose top edge has its middle at `top`. A width of 0 fits.
void beginBanner(const char* name, glm::vec2 top, float width) {
  ImGui::SetNextWindowPos(ui::im(top), ImGuiCond_Always, {0.5F, 0});
  ImGui::SetNextWindowSize({width, 0});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1);
  ImGui::Begin(name, nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoFocusOnAppearing);
  ImGui::PopStyleVar();
}

void drawDeath(LevelRef mode, const Death& death, ui::Rect view) {
  beginBanner("##death", {view.centre().x, view.low.y + view.size().y / 4}, 0);
  ui::text(fmt::format("Killed by {} in {}", describe(death.cause),
                       mode->world().levelAssets().addresses.describe(Address::of(death.sector))),
           theme::bad);
  const std::string key = KeyboardLayout{}.relabel(bindingOf(Action::RewindDeath).keyName);
  if (ImGui::Button(fmt::format("Rewind to just before ({})", key).c_str()))
    mode.request(&Mode::handle, Action::RewindDeath);
  ImGui::SameLine();
  ui::text("or walk on", theme::dim);
  ImGui::End();
}

/// Stays until the file is saved again, since the level on screen is not the one in the editor.
void drawRejectedSave(ModeRef<Mode> mode, const ContentLoader::Result& rejected, ui::Rect view) {
  constexpr std::size_t maxListed = 4;
  beginBanner("##rejected", {view.centre().x, view.low.y + ui::em(2.5F)},
              std::min(view.size().x - ui::em(2), ui::em(46)));
  ui::text("That save has errors. The last good version is still running.", theme::bad);
  const auto& errors = rejected.errors;
  for (const Diagnostic& error : std::span{errors}.first(std::min(errors.size(), maxListed))) {
    drawEditLink(mode, error);
    ImGui::SameLine();
    ui::wrapped(error.message);
  }
  if (errors.size() > maxListed)
    ui::text(fmt::format("and {} more", errors.size() - maxListed), theme::dim);
  if (rejected.content && ImGui::Button("Run it anyway, as the game would"))
    mode.request(&Mode::forceRejected);
  ImGui::End();
}

} // namespace

void drawEditLink(ModeRef<Mode> mode, const Diagnostic& finding) {
  const std::uint32_t line = finding.at.line;
  if (ui::link(std::string{baseName(finding.file)} + (line == 0 ? "" : fmt::format(":{}", line))))
    mode.request(&Mode::edit, finding.file, line);
}

void drawHud(LevelRef mode, ui::Rect view, double frameMilliseconds) {
  const float margin = ui::em(0.4F);
  const World& world = mode->world();
  drawCrosshair(view);
  const ui::Rect place = ui::plate(positionText(mode), view.low + margin, {0, 0});
  const bool fitsBeside = view.high.x - place.high.x > ui::em(17);
  ui::plate(statusText(mode, frameMilliseconds),
            {view.high.x - margin, fitsBeside ? place.low.y : place.high.y + 2}, {1, 0});
  if (!world.inventory.empty())
    ui::plate(inventoryText(mode), view.high - margin, {1, 1}, theme::accent);
  if (secretCount(world.levelAssets().level) != 0)
    ui::plate("Secrets " + describeSecrets(world), view.high - glm::vec2{margin, ui::em(2.2F)},
              {1, 1});
  if (const auto death = mode->death()) drawDeath(mode, *death, view);
  drawTourCaption(mode, view);
  if (world.complete)
    ui::plate("Level complete", {view.centre().x, view.low.y + ui::em(3)}, {0.5F, 0}, theme::good);
  if (!mode->showsWorkbench()) {
    ui::plate(KeyboardLayout{}.relabel(
                  "W A S D fly     Click to look     E use     G walk     Tab workbench     Ctrl+O "
                  "more to see     F1 all keys"),
              {view.centre().x, view.high.y - margin}, {0.5F, 1});
  }
}

void drawOpening(ui::Rect view) {
  const ui::Rect plate = ui::plate("Opening...", view.centre(), {0.5F, 0.5F});
  // How long it will take is not known, so this only shows that the viewer is at work.
  const float part = 0.5F - static_cast<float>(std::cos(ImGui::GetTime() * 3)) / 2;
  const glm::vec2 size{plate.size().x / 4, ui::em(0.2F)};
  const glm::vec2 corner{plate.low.x + (plate.size().x - size.x) * part, plate.high.y};
  ImGui::GetWindowDrawList()->AddRectFilled(ui::im(corner), ui::im(corner + size), theme::accent);
}

void drawNotices(ModeRef<Mode> mode, ui::Rect view, std::optional<double> progress) {
  const ContentLoader& loader = mode->services().loader;
  ImGui::SetNextWindowPos(ui::im(view.low));
  ImGui::SetNextWindowSize(ui::im(view.size()));
  ImGui::Begin("##notices", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoInputs |
                   ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoFocusOnAppearing);
  const float width = view.size().x - ui::em(3);
  const float left = view.low.x + ui::em(0.4F);
  float bottom = view.high.y - ui::em(2.2F);
  float middle = view.centre().y + view.size().y / 6;
  for (const Notice& notice : mode->services().notices.all() | std::views::reverse) {
    if (notice.kind == Notice::Kind::GameText) {
      const glm::vec2 place{view.centre().x, middle};
      middle = ui::plate(notice.text, place, {0.5F, 0}, theme::accent, width).high.y + 2;
    } else {
      const ImU32 colour = notice.kind == Notice::Kind::Problem ? theme::bad : theme::text;
      bottom = ui::plate(notice.text, {left, bottom}, {0, 1}, colour, width).low.y - 2;
    }
  }
  if (loader.isOpening()) drawOpening(view);
  if (progress) {
    ui::plate(fmt::format("Catching up: {:.0f}%", *progress * 100), view.centre(), {0.5F, 2});
  }
  ImGui::End();
  if (loader.rejected()) drawRejectedSave(mode, *loader.rejected(), view);
}

} // namespace adjoin

#include "viewer/panels/panels.hpp"
#include "world/player/death.hpp"
#include "world/player/secrets.hpp"

namespace adjoin {
namespace {

void drawCrosshair(ui::Rect view) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddCircleFilled(ui::im(view.centre()), ui::em(0.2F), theme::veil);
  list.AddCircleFilled(ui::im(view.centre()), ui::em(0.12F), theme::text);
}

std::string inventoryText(LevelRef mode) {
  const World& world = mode->world();
  std::vector<std::string> names;
  for (const ItemId item : world.inventory.items()) {
    names.push_back(nameOf(world.levelAssets(), item));
    if (const int count = world.inventory.count(item); count > 1)
      names.back() += fmt::format(" x{}", count);
    // Only Outlaws has a use for the chosen item.
    if (item >= ItemId{0} && item == mode->cameraController().item(world) &&
        world.inventory.items().size() > 1)
      names.back() += ", chosen";
  }
  return fmt::format("Carrying {}", fmt::join(names, "; "));
}

void drawDeath(LevelRef mode, const Death& death, ui::Rect view) {
  ImGui::SetNextWindowPos({view.centre().x, view.low.y + view.size().y / 4}, ImGuiCond_Always,
                          {0.5F, 0});
  ImGui::Begin("##death", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoFocusOnAppearing);
  ui::text(fmt::format("Killed by {} in {}", describe(death.cause),
                       mode->world().levelAssets().addresses.describe(Address::of(death.sector))),
           theme::bad);
  const std::string key = keyLabel(mode->keyChoices(), Action::RewindDeath);
  if (ImGui::Button(fmt::format("Rewind to just before ({})", key).c_str()))
    mode.request(&Mode::handle, Action::RewindDeath);
  ImGui::SameLine();
  ui::text("or walk on", theme::dim);
  ImGui::End();
}

} // namespace

std::string describeCamera(LevelRef mode, double frameMilliseconds) {
  const Pose pose = mode->poseInFile();
  const LevelPlayback& playback = mode->playback();
  const CameraController& camera = mode->cameraController();
  std::string words = playback.isPaused() ? "Paused    " : "";
  if (playback.speed() != 1) words += fmt::format("{}x    ", playback.speed());
  words += camera.isWalking() ? "Walking" : fmt::format("Flying at {:.0f}", camera.speed());
  if (!camera.isWalking() && !camera.raisesEvents) words += ", no triggers";
  const std::string sector =
      pose.sector ? "in " + nameOf(mode->world().levelAssets(), Address::of(pose.sector))
                  : "outside";
  return fmt::format("{}    {}    {:.1f}, {:.1f}, {:.1f}    yaw {:.0f}  pitch {:.0f}    {:.1f} ms",
                     words, sector, pose.eye.x, pose.eye.y, pose.eye.z, pose.yaw, pose.pitch + 0.0,
                     frameMilliseconds);
}

std::string hintFor(LevelRef mode) {
  using enum Action;
  const auto key = [&](Action action) { return keyLabel(mode->keyChoices(), action); };
  const std::string others = fmt::format("{} search     {} all keys", key(Search), key(Help));
  if (mode->mapPlace() == MapPlace::Alone) {
    return fmt::format("Drag to pan     Wheel to zoom     Click to select     Double-click to go "
                       "there     Right-click to copy     {} workbench     {}",
                       key(Workbench), others);
  }
  if (mode->showsWorkbench()) {
    return fmt::format("Click to select     Hold the right button to look     {} map     {} map "
                       "beside     {} select nothing     {}",
                       key(Map), key(MapBeside), key(Back), others);
  }
  return fmt::format(
      "{} {} {} {} move     Click to look     {} use     {} walk or fly     {} map     "
      "{} workbench     {} more to see     {}",
      key(Forward), key(Left), key(Backward), key(Right), key(Use), key(ToggleWalking), key(Map),
      key(Workbench), key(Open), others);
}

void drawHud(LevelRef mode, ui::Rect view) {
  const float margin = ui::em(0.4F);
  const World& world = mode->world();
  drawCrosshair(view);
  if (!world.inventory.empty())
    ui::plate(inventoryText(mode), view.high - margin, {1, 1}, theme::accent, view.size().x * 0.7F);
  if (mode->secretTotal() != 0)
    ui::plate("Secrets " + describeSecrets(world, mode->secretTotal()),
              {view.low.x + margin, view.high.y - margin}, {0, 1});
  if (const auto death = mode->death()) drawDeath(mode, *death, view);
  drawTourCaption(mode, view);
  if (world.complete)
    ui::plate("Level complete", {view.centre().x, view.low.y + ui::em(3)}, {0.5F, 0}, theme::good);
}

} // namespace adjoin

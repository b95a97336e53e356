#include "viewer/panels/panels.hpp"

namespace adjoin {
namespace {

void drawTrack(PlayRef mode, float width) {
  const Playback& playback = mode->playback();
  const glm::vec2 corner = ui::vec(ImGui::GetCursorScreenPos());
  const float height = ImGui::GetFrameHeight();
  const auto length = static_cast<double>(std::max<std::int64_t>(playback.horizon().count, 1));
  ImGui::InvisibleButton("track", {std::max(width, 1.0F), height});
  if (ImGui::IsItemActive()) {
    const double part = std::clamp((ImGui::GetIO().MousePos.x - corner.x) / width, 0.0F, 1.0F);
    mode.request(&PlayMode::scrubTo, Ticks{std::llround(part * length)});
  }
  ui::tip("Drag to any moment. Each mark is something you did; acting in the past drops what "
          "followed.");

  ImDrawList& list = *ImGui::GetWindowDrawList();
  const auto at = [&](Ticks tick, float down) {
    return ImVec2{
        corner.x + std::round(width * static_cast<float>(static_cast<double>(tick.count) / length)),
        corner.y + height * down};
  };
  const Ticks now = playback.destination();
  list.AddRectFilled(at({}, 0.35F), {corner.x + width, corner.y + height * 0.65F},
                     ImGui::GetColorU32(ImGuiCol_FrameBg));
  list.AddRectFilled(at({}, 0.35F), at(now, 0.65F), ImGui::GetColorU32(ImGuiCol_ButtonActive));
  float lastMark = -1;
  for (const Ticks tick : playback.commandMarks()) {
    if (std::exchange(lastMark, at(tick, 0).x) == at(tick, 0).x) continue;
    list.AddLine(at(tick, 0.15F), at(tick, 0.85F), theme::link);
  }
  list.AddCircleFilled(at(now, 0.5F), height * 0.3F, theme::accent);
}

} // namespace

void drawTimeline(PlayRef mode) {
  const Playback& playback = mode->playback();
  const auto button = [&](const char* label, Action action, float width = 0) {
    if (ImGui::Button(label, {ui::em(width), 0})) mode.request(&Mode::handle, action);
    ui::tip(helpWithKey(mode->keyChoices(), action));
    ImGui::SameLine();
  };
  button(playback.isPaused() ? "Play###pause" : "Pause###pause", Action::Pause, 4);
  button("Tick", Action::Step);
  if (mode->sendsMessages()) button("Next message", Action::NextMessage);
  button("Restart", Action::Restart);
  button("-", Action::Slower);
  ui::text(fmt::format("{}x", playback.speed()));
  ImGui::SameLine();
  button("+", Action::Faster);

  const TickRate rate = playback.tickRate();
  if (ImGui::GetContentRegionAvail().x < ui::em(16)) ImGui::NewLine();
  drawTrack(mode, ImGui::GetContentRegionAvail().x - ui::em(9.5F));
  ImGui::SameLine(0, ui::em(0.8F));
  ui::text(fmt::format("{:.2f} / {:.1f} s", inSeconds(rate.timeOf(playback.now())),
                       inSeconds(rate.timeOf(playback.horizon()))));
}

} // namespace adjoin

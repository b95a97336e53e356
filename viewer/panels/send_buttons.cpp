#include "viewer/panels/panels.hpp"

namespace adjoin {
namespace {

/// The numbers typed into a popup, which it keeps for as long as it is on the same panel.
int& remembered(const char* name) {
  return *ImGui::GetStateStorage()->GetIntRef(ImGui::GetID(name));
}

int numberBox(const char* name) {
  int& number = remembered(name);
  ImGui::SetNextItemWidth(ui::em(7));
  ImGui::InputInt(name, &number, 0);
  return number;
}

void drawMessages(LevelRef mode, const std::string& target) {
  const int number = numberBox("Stop, flag word, goal or text");
  const auto bits = static_cast<std::uint32_t>(numberBox("Bits, or event"));
  ImGui::Separator();
  for (std::size_t i = 0; i < messageNames.size(); ++i) {
    const auto kind = static_cast<MessageKind>(i);
    if (!mode->loadedLevel().dialect().knows(kind) || traitsOf(kind).takesName) continue;
    const std::size_t count = traitsOf(kind).numbers;
    const Message message{
        kind, {count == 0 ? bits : 0}, count >= 1 ? number : 0, count == 2 ? bits : 0};
    const bool isForSystem = traitsOf(kind).forSystem;
    if (ImGui::Selectable(describe(message).c_str()))
      mode.request(&LevelMode::execute, commands::Send{message, isForSystem ? "SYSTEM" : target});
  }
}

void drawEvents(LevelRef mode, const std::string& target) {
  int& chosen = remembered("actor");
  const auto actor = static_cast<Actor>((chosen + 1) % actorNames.size()); // the player comes first
  for (int i = 0; i < std::ssize(actorNames); ++i) {
    if (i != 0) ImGui::SameLine();
    ImGui::RadioButton(std::string{actorNames.at((i + 1) % actorNames.size())}.c_str(), &chosen, i);
  }
  const EventBits other{static_cast<std::uint32_t>(numberBox("Any other event"))};
  ImGui::Separator();
  std::vector<EventBits> offered;
  if (!other.none()) offered.push_back(other);
  for (const NamedEvent& event : namedEvents()) {
    if (std::ranges::count(offered, event.bits) == 0) offered.push_back(event.bits);
  }
  for (const EventBits event : offered) {
    if (ImGui::Selectable(describe(event).c_str()))
      mode.request(&LevelMode::execute, commands::Event{event, target, actor});
  }
}

} // namespace

void drawSendButtons(LevelRef mode, Address address) {
  const auto target = mode->world().levelAssets().addresses.describe(address);
  ui::popupButton("Send...", [&] { drawMessages(mode, target); });
  ImGui::SameLine();
  ui::popupButton("Event...", [&] { drawEvents(mode, target); });
  ImGui::SameLine();
  ImGui::AlignTextToFramePadding();
  drawBreakpointToggle(mode, Breakpoint::onReceiver(mode->loadedLevel(), address));
  ImGui::NewLine();
}

} // namespace adjoin

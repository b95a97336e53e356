#include "script/words.hpp"
#include "viewer/panels/panels.hpp"
#include "world/explain/player_events.hpp"
#include "world/inf/drives.hpp"
#include "world/inf/trace_text.hpp"

namespace adjoin {
namespace {

double secondsOf(const World& world, Ticks ticks) {
  return inSeconds(world.tickRate().timeOf(ticks));
}

std::string elevatorState(const World& world, ElevatorIndex index) {
  const Elevator& elevator = world.elevators[index];
  if (elevator.removed) return "removed";
  if (!elevator.enabled) return "master off";
  if (!elevator.target) return "endless";
  const int target = elevator.target.value();
  if (elevator.wake == Ticks::never()) return fmt::format("holds, next {}", target);
  if (elevator.wake > world.now)
    return fmt::format("waits {:.1f} s, next {}", secondsOf(world, elevator.wake - world.now),
                       target);
  if (elevator.stride <= 0) return fmt::format("to {}", target);
  const double ticks =
      std::abs(elevator.stopValues[elevator.target] - valueOf(world, index)) / elevator.stride;
  return fmt::format("to {} in {:.1f} s", target, ticks * secondsOf(world, {1}));
}

void drawListening(const World& world, const Listening& listening, bool locked) {
  ui::field("Hears", eventsInWords(listening.events, listening.address));
  ui::tip(fmt::format("EVENT_MASK: {}", listening.events.raw));
  if (!listening.events.none()) {
    ui::field("From", entitiesInWords(listening.entities, world.loadedLevel->dialect()));
    ui::tip(fmt::format("ENTITY_MASK: {}", listening.entities.raw));
  }
  const auto rule = [&](const ItemRule& item) {
    return fmt::format("{}, {}{}", nameOf(world.levelAssets(), item.item),
                       item.carryingCounts ? "carried or used" : "used",
                       world.carries(item.item) ? "; you have it" : "");
  };
  if (listening.lock) ui::field(locked ? "Locked by" : "Unlocked", rule(*listening.lock));
  if (listening.exclusion) ui::field("Refuses", rule(*listening.exclusion));
}

void drawSend(LevelRef mode, const Send& send) {
  ui::text(describe(send.message) + " to", theme::dim);
  ImGui::SameLine();
  drawElementLink(mode, send.to);
}

std::string waitName(const World& world, Wait wait) {
  constexpr std::array<std::string_view, 5> names{"", "no wait", "HOLD", "TERMINATE", "COMPLETE"};
  return wait.kind == Wait::Kind::Timed ? fmt::format("{:.1f} s", secondsOf(world, wait.length))
                                        : std::string{nameIn(names, wait.kind)};
}

void drawStopList(LevelRef mode, ElevatorIndex index) {
  const World& world = mode->world();
  const ElevatorDef& def = world.loadedLevel->program.elevators[index];
  const Elevator& elevator = world.elevators[index];
  for (const StopIndex stop : elevator.stopValues.indices()) {
    ImGui::PushID(stop.value());
    drawBreakpointToggle(mode, Breakpoint::on(*world.loadedLevel, index, stop));
    const auto words =
        fmt::format("Stop {}:  {:g}  {}", stop.value(), roundedForScript(elevator.stopValues[stop]),
                    waitName(world, def.stops[stop].wait));
    const bool isHere =
        stop == elevator.lastReached && elevator.stopValues[stop] == valueOf(world, index);
    ui::text(words + (isHere                    ? "   (here)"
                      : stop == elevator.target ? "   (next)"
                                                : ""),
             isHere ? theme::accent : theme::text);
    ImGui::Indent(ui::em(2.2F));
    for (const Send& send : def.stops[stop].sends) drawSend(mode, send);
    ImGui::Unindent(ui::em(2.2F));
    ImGui::PopID();
  }
}

void drawElevator(LevelRef mode, ElevatorIndex index) {
  const World& world = mode->world();
  const ElevatorDef& def = world.loadedLevel->program.elevators[index];
  const Elevator& elevator = world.elevators[index];
  constexpr std::array<std::string_view, 3> modes{"sets off for its next stop",
                                                  "goes to its last stop", "acts as NEXT_STOP"};
  ui::field("Value", fmt::format("{:.2f}", valueOf(world, index)));
  ui::field("Speed", def.speed == 0 ? "jumps at once" : fmt::format("{:g} a second", def.speed));
  if (def.drive == Drive::Spin) {
    const std::string hinge = scriptFormOf(def.directionOrCentre);
    ui::label("Hinge");
    if (ui::link(hinge)) mode.request(&Mode::copy, "CENTER: " + hinge);
    ui::tip("Click to copy it");
  }
  ui::field("Triggered", nameIn(modes, def.mode));
  drawListening(world, def.listening, elevator.locked);
  if (def.key)
    ui::field("Key", nameOf(world.levelAssets(), *def.key) +
                         (world.carries(*def.key) ? "; you have it" : "; you do not have it"));
  if (def.drive == Drive::Slide || def.drive == Drive::Spin || def.drive == Drive::ScrollFloor) {
    std::string carried;
    for (const auto& [bit, name] : {std::pair{carries::floor, "floor "},
                                    {carries::secondAltitude, "second-altitude "},
                                    {carries::ceiling, "ceiling"}}) {
      if (def.carries.has(bit)) carried += name;
    }
    const bool isGuess =
        world.loadedLevel->dialect().game == Game::Outlaws && def.className.ends_with('2');
    ui::field("Carries", !carried.empty() ? carried
                         : isGuess        ? "nothing (a guess: LawMaker says it carries the player)"
                                          : "nothing");
  }
  for (const Slave& slave : def.slaves) {
    ui::label("Slave");
    drawElementLink(mode, Address::of(slave.sector));
  }
  drawStopList(mode, index);
}

void drawTrigger(LevelRef mode, TriggerIndex index) {
  const World& world = mode->world();
  const TriggerDef& def = world.loadedLevel->program.triggers[index];
  drawListening(world, def.listening, world.triggers[index].locked);
  if (def.text) ui::field("Text", world.loadedLevel->textOf(*def.text));
  drawBreakpointToggle(mode, Breakpoint::on(*world.loadedLevel, index));
  ui::text("When it fires");
  ImGui::Indent(ui::em(2.2F));
  for (const Client& client : def.clients) drawSend(mode, client.send);
  for (const Send& send : def.toSystem) drawSend(mode, send);
  ImGui::Unindent(ui::em(2.2F));
}

} // namespace

std::string describeState(const World& world, const Listener& listener) {
  if (const auto* elevator = std::get_if<ElevatorIndex>(&listener))
    return elevatorState(world, *elevator);
  const auto* trigger = std::get_if<TriggerIndex>(&listener);
  return trigger == nullptr || world.triggers[*trigger].enabled ? "armed" : "master off";
}

void drawBreakpointToggle(LevelRef mode, const Breakpoint& breakpoint) {
  const float side = ImGui::GetTextLineHeight();
  const ImVec2 centre = ui::im(ui::vec(ImGui::GetCursorScreenPos()) + side / 2);
  if (ImGui::InvisibleButton("breakpoint", {side, side}))
    mode.request(&LevelMode::toggleBreakpoint, breakpoint);
  ui::tip("Pause on " + describe(breakpoint));
  if (mode->playback().breakpoints().contains(breakpoint)) {
    ImGui::GetWindowDrawList()->AddCircleFilled(centre, side * 0.35F, theme::bad);
  } else {
    ImGui::GetWindowDrawList()->AddCircle(centre, side * 0.3F,
                                          ImGui::IsItemHovered() ? theme::bad : theme::dim);
  }
  ImGui::SameLine();
}

void drawListenerDetails(LevelRef mode, const Listener& listener) {
  const LoadedLevel& loadedLevel = mode->loadedLevel();
  const Listening* listening = listeningOf(loadedLevel.program, listener);
  ui::wrapped(describe(loadedLevel, listener), theme::accent);
  if (listening == nullptr) return;
  if (listening->line != 0) {
    if (ImGui::Button("Edit")) mode.request(&Mode::edit, loadedLevel.program.file, listening->line);
    ImGui::SameLine();
  }
  drawSendButtons(mode, listening->address);

  ui::field("State", describeState(mode->world(), listener));
  const auto log = mode->playback().log().entries() | std::views::reverse;
  const auto last = std::ranges::find_if(log, [&](const LogEntry& entry) {
    return entry.trace.listener == listener && entry.trace.time <= mode->world().now;
  });
  if (last != log.end()) {
    ui::label("Last heard");
    ui::wrapped(describeMessage(loadedLevel, last->trace.posted, Wording::Plain) + ": " +
                    describeOutcome(loadedLevel, last->trace, Wording::Plain),
                wasIgnored(last->trace.outcome) ? theme::bad : theme::good);
  }
  if (const auto* elevator = std::get_if<ElevatorIndex>(&listener)) drawElevator(mode, *elevator);
  if (const auto* trigger = std::get_if<TriggerIndex>(&listener)) drawTrigger(mode, *trigger);
}

} // namespace adjoin

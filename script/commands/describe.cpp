#include "script/commands/command.hpp"

#include "script/commands/tokens.hpp"
#include "script/words.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace adjoin {
namespace {

std::string eventWord(EventBits event) {
  const auto names = namedEvents();
  const auto found = std::ranges::find(names, event, &NamedEvent::bits);
  return found == names.end() ? std::to_string(event.raw) : std::string{found->name};
}

std::string textOf(const commands::Send& send) {
  return markedIfEscaped(
      fmt::format("send {} to {}", describe(send.message), quotedIfNeeded(send.target)));
}

std::string textOf(const commands::Event& event) {
  return markedIfEscaped(fmt::format("event {} on {} by {}{}", eventWord(event.event),
                                     quotedIfNeeded(event.target), nameIn(actorNames, event.actor),
                                     event.item ? " using " + describe(*event.item) : ""));
}

std::string textOf(const commands::Give& give) { return "give " + describe(give.item); }

std::string textOf(const commands::Goto& go) {
  return markedIfEscaped("goto " + quotedIfNeeded(describe(go.pose)));
}

std::string effortWords(double effort, std::string_view positive, std::string_view negative) {
  if (effort == 0) return {};
  const auto direction = fmt::format(" {}", effort > 0 ? positive : negative);
  return std::abs(effort) == 1 ? direction : fmt::format("{} {}", direction, std::abs(effort));
}

std::string textOf(const commands::Walk& given) {
  const commands::Walk walk = given.limited();
  auto words =
      effortWords(walk.forward, "forward", "back") + effortWords(walk.strafe, "right", "left");
  if (walk.run) words += " run";
  if (walk.crouch) words += " crouch";
  if (walk.jump) words += " jump";
  if (words.empty()) words = " stop";
  if (walk.yaw) words += fmt::format(" yaw {}", *walk.yaw);
  if (walk.pitch) words += fmt::format(" pitch {}", *walk.pitch);
  return "walk" + words;
}

std::string textOf(const commands::Use& use) {
  return use.item ? "use " + describe(*use.item) : "use";
}

std::string textOf(const commands::Shoot& /*shoot*/) { return "shoot"; }

std::string textOf(const commands::Explode& explode) {
  const auto& place = explode.place;
  return place ? fmt::format("explode {},{},{}", place->x, place->y, place->z) : "explode";
}

std::string objectText(std::string_view verb, const std::string& object) {
  const bool isNumber = object.starts_with('#') && object.size() > 1 && object[1] != '.' &&
                        object.find_first_not_of("0123456789.", 1) == std::string::npos;
  return markedIfEscaped(fmt::format("{} {}", verb, isNumber ? object : quotedIfNeeded(object)));
}

std::string textOf(const commands::Kill& kill) { return objectText("kill", kill.object); }

std::string textOf(const commands::Nudge& nudge) { return objectText("nudge", nudge.object); }

} // namespace

std::string describe(const Command& command) {
  return std::visit([](const auto& specific) { return textOf(specific); }, command);
}

} // namespace adjoin

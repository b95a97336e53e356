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

std::string textOf(const commands::Move& move) { return move.line; }

} // namespace

std::string describe(const Command& command) {
  return std::visit([](const auto& specific) { return textOf(specific); }, command);
}

std::string describe(GameTime time) {
  constexpr std::chrono::seconds second{1};
  auto text = fmt::format("{}.{:09}", time / second, (time % second).count());
  text.erase(text.find_last_not_of('0') + 1);
  if (text.back() == '.') text.pop_back();
  return text;
}

std::string quotedIfNeeded(std::string_view word) {
  const auto isPlain = [](unsigned char c) {
    return c > ' ' && c != '#' && c != '=' && c != '"' && c != '\\';
  };
  if (!word.empty() && std::ranges::all_of(word, isPlain)) return std::string{word};
  std::string text = "\"";
  for (const char c : word) {
    if (c == '"' || c == '\\' || c == '\n' || c == '\r') text += '\\';
    text += c == '\n' ? 'n' : c == '\r' ? 'r' : c;
  }
  return text + '"';
}

} // namespace adjoin

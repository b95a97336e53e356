#include "script/commands/command.hpp"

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
  return fmt::format("send {} to {}", describe(send.message), quotedIfNeeded(send.target));
}

std::string textOf(const commands::Event& event) {
  return fmt::format("event {} on {} by {}{}", eventWord(event.event), quotedIfNeeded(event.target),
                     nameIn(actorNames, event.actor),
                     event.item ? " using " + describe(*event.item) : "");
}

std::string textOf(const commands::Give& give) { return "give " + describe(give.item); }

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
  const bool plain = !word.empty() && word.find_first_of(" \t#=") == std::string_view::npos;
  return plain ? std::string{word} : fmt::format("\"{}\"", word);
}

} // namespace adjoin

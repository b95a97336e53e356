#include "script/message.hpp"

#include "formats/text/word_lines.hpp"
#include "script/words.hpp"

#include <utility>

namespace adjoin {

std::span<const NamedEvent> namedEvents() {
  static constexpr auto names = std::to_array<NamedEvent>({
      {"cross", events::crossFront},
      {"cross_back", events::crossBack},
      {"enter", events::enter},
      {"leave", events::leave},
      {"nudge", events::nudge},
      {"nudge_back", events::nudgeBack},
      {"nudge_outside", events::nudgeBack},
      {"explosion", events::explosion},
      {"shot", events::shot},
      {"shoot", events::shot},
      {"shot_back", events::shotBack},
      {"land", events::land},
  });
  return names;
}

std::string describe(EventBits event) {
  if (event == EventBits::all()) return "*";
  std::string names;
  EventBits unnamed = event;
  for (const auto& [name, bits] : namedEvents()) {
    if (unnamed.has(bits)) names += fmt::format("{}{}", names.empty() ? "" : ", ", name);
    unnamed.clear(bits);
  }
  if (names.empty()) return std::to_string(event.raw);
  return fmt::format("{} ({}{})", event.raw, names,
                     unnamed.none() ? "" : fmt::format(", {}", unnamed.raw));
}

std::optional<ItemId> itemNamed(std::string_view word) {
  if (const auto position = enumNamed<int>(itemNames, word)) return ItemId{-1 - *position};
  const auto number = leadingInteger(word);
  if (!number || *number < 0 || *number > INT32_MAX || std::to_string(*number) != word) {
    return std::nullopt;
  }
  return static_cast<ItemId>(*number);
}

std::string describe(ItemId item) {
  const auto number = static_cast<std::int32_t>(item);
  const bool named = number < 0 && std::cmp_less(-1 - number, itemNames.size());
  return named ? std::string{nameIn(itemNames, -1 - number)} : std::to_string(number);
}

std::optional<MessageKind> messageNamed(std::string_view word) {
  if (sameIgnoringCase(word, "TRIGGER")) return MessageKind::Trigger;
  return enumNamed<MessageKind>(messageNames, word);
}

MessageTraits traitsOf(MessageKind kind) {
  using enum MessageKind;
  using enum MessageTraits::Games;
  switch (kind) {
  case Trigger:
  case MasterOn:
  case MasterOff: return {.forElevators = true};
  case NextStop:
  case PrevStop: return {.forElevators = true, .choosesStop = true};
  case GotoStop: return {.numbers = 1, .forElevators = true, .choosesStop = true};
  case SetBits:
  case ClearBits: return {.numbers = 2, .changesFlags = true};
  case Done: return {};
  case Wakeup:
  case Camera: return {.games = DarkForces};
  case Complete: return {.games = DarkForces, .numbers = 1, .forElevators = true};
  case Lights: return {.games = DarkForces, .forSystem = true};
  case UserMessage: return {.games = Outlaws, .numbers = 1, .forSystem = true};
  case EndLevel: return {.games = Outlaws, .forSystem = true};
  case SpawnLevel:
  case TriggerMovie: return {.games = Outlaws, .takesName = true, .forSystem = true};
  }
  return {};
}

std::string describe(const Message& message) {
  const auto name = nameIn(messageNames, message.kind);
  switch (traitsOf(message.kind).numbers) {
  case 2: return fmt::format("{} {} {}", name, message.number, message.bits);
  case 1: return fmt::format("{} {}", name, message.number);
  default:
    return message.event.none() ? std::string{name} : fmt::format("{} {}", name, message.event.raw);
  }
}

} // namespace adjoin

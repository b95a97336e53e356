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

std::size_t argumentCount(MessageKind kind) {
  switch (kind) {
  case MessageKind::SetBits:
  case MessageKind::ClearBits: return 2;
  case MessageKind::GotoStop:
  case MessageKind::Complete:
  case MessageKind::UserMessage: return 1;
  default: return 0;
  }
}

std::string describe(const Message& message) {
  const auto name = nameIn(messageNames, message.kind);
  switch (argumentCount(message.kind)) {
  case 2: return fmt::format("{} {} {}", name, message.number, message.bits);
  case 1: return fmt::format("{} {}", name, message.number);
  default:
    return message.event.none() ? std::string{name} : fmt::format("{} {}", name, message.event.raw);
  }
}

} // namespace adjoin

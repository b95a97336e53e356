#pragma once

#include "script/inf/dialect.hpp"
#include "script/keywords.hpp"

/// What each keyword takes and does. docs/inf.md and docs/atx.md say the same at more length.
namespace adjoin::lsp {

/// What a word is, going by where it stands.
// clang-format off
enum class Role : std::uint8_t {
  None, Keyword, ItemLabel, ItemKind, ClassKind, ElevatorClass, TriggerClass, TeleporterClass,
  Sector, Receiver, Wall, StopValue, Wait, OwnStop, ReceiverStop, Message, Events, Entities,
  FlagWord, FlagBits, Text, Sound, SoundSlot, Picture, Item, ItemRule, Key, Carries, Flat, Master,
  Instruction, Number, Property, Comment,
};
// clang-format on

struct KeywordHelp {
  std::string_view name;
  Scopes scopes;
  std::array<Role, 5> arguments;
  std::string_view usage;
  std::string_view text;
};

[[nodiscard]] std::span<const KeywordHelp> keywordHelp();
/// The keyword's row for that scope, or else for any. Null for no keyword.
[[nodiscard]] const KeywordHelp* helpFor(const KeywordInfo& keyword, Scopes scope);

/// A word that can stand in some role, such as HOLD for a wait.
struct WordHelp {
  Role role;
  std::string_view name;
  std::string_view text;
  std::optional<Game> only;
};

/// For every role that has a fixed list, except keywords and the classes of elevator.
[[nodiscard]] std::span<const WordHelp> wordHelp();

/// What the class moves.
[[nodiscard]] std::string_view describe(Drive drive);

} // namespace adjoin::lsp

#pragma once

#include "formats/level/placed_object.hpp"
#include "script/commands/tokens.hpp"
#include "script/time.hpp"

#include <array>
#include <variant>

/// The lines of scenarios and the console, which are the same for a level and for a 2D game.
namespace adjoin {

namespace statements {

struct Open {
  std::vector<std::string> paths;
  std::string level;
  bool withObjects = true;
  Difficulty difficulty = Difficulty::Medium;
  Multiplayer multiplayer = Multiplayer::None;
};

struct At {
  GameTime time;
};

struct Wait {
  GameTime length;
};

struct Expect {
  std::string target; // empty for the level's own properties
  std::string property;
  std::vector<std::string> values; // one, or those between brackets
  double tolerance = 0.01;
};

/// A command, which the running simulation parses.
struct Act {
  std::string line;
};

} // namespace statements

using Statement = std::variant<statements::Open, statements::At, statements::Wait,
                               statements::Expect, statements::Act>;

inline constexpr std::array<std::string_view, 3> difficultyNames{"easy", "medium", "hard"};
inline constexpr std::array<std::string_view, 7> multiplayerNames{
    "none", "deathmatch", "flag", "tag", "chicken", "document", "team"};

/// The commands that one simulation takes.
struct CommandSet {
  std::span<const std::string_view> verbs;
  /// Throws CommandError for a malformed command. Null when only running a command can tell.
  void (*checkForm)(std::string_view line) = nullptr;
};

/// Nothing for a blank line or a comment. Throws CommandError.
[[nodiscard]] std::optional<Statement> parseStatement(std::string_view line,
                                                      const CommandSet& commands);
/// The words that a statement can start with.
[[nodiscard]] std::vector<std::string_view> statementNames(const CommandSet& commands);
/// The parts of `a`, `(a, b)` or `[a, b, ...]`. Throws CommandError.
[[nodiscard]] std::vector<std::string> parseValues(std::string_view text);
/// Exact seconds such as "2.5". Throws CommandError.
[[nodiscard]] GameTime parseTime(std::string_view word);

/// These parse back to what they were given.
[[nodiscard]] std::string describe(GameTime time);
[[nodiscard]] std::string quotedIfNeeded(std::string_view word);

} // namespace adjoin

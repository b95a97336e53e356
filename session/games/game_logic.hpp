#pragma once

#include "formats/core/diagnostics.hpp"
#include "formats/core/strong_types.hpp"
#include "script/commands/tokens.hpp"
#include "script/time.hpp"

#include <memory>

namespace adjoin::retro {

struct Listing;
/// A level's place in its campaign.
using LevelIndex = Index<Listing>;

enum class Ending : std::uint8_t { NotYet, Won, Lost };

/// How play stands, for the result screen and the player's progress.
struct GameStatus {
  Ending ending = Ending::NotYet;
  std::vector<std::string> summary; // lines for the result screen, once it has ended
  std::optional<std::int64_t> score;
  /// For a game that moves from level to level by itself: where it is, and what it last cleared.
  LevelIndex level;
  LevelIndex cleared;
};

/// Something that `expect` can ask about, such as `saved` or `commando3.health`.
struct Property {
  std::string name;
  std::string value; // a word, a whole number, a decimal, or `(x, y)`
};

/// What comes out of a 2D game. The game only adds, and its runner takes and clears.
struct GameOutput {
  std::vector<std::string> sounds; // by their names in GameViewType::sounds
  std::vector<Diagnostic> faults;

  void clear() {
    sounds.clear();
    faults.clear();
  }
};

/// A 2D game being played. The same commands at the same ticks must give the same state.
class GameLogic {
public:
  virtual ~GameLogic() = default;
  [[nodiscard]] virtual std::unique_ptr<GameLogic> clone() const = 0;

  [[nodiscard]] virtual TickRate tickRate() const = 0;
  /// It is still called after the game has ended.
  virtual void tick(GameOutput& out) = 0;
  /// `verb` is a position in GameType::verbs, and `words` the rest of the line. Throws
  /// CommandError, having changed nothing, so it calls `words.requireEnd()` before it acts.
  virtual void execute(std::size_t verb, Tokens& words, GameOutput& out) = 0;

  /// True only when ticks will change nothing that can be seen or heard, until the next command.
  [[nodiscard]] virtual bool isAtRest() const { return false; }
  [[nodiscard]] virtual GameStatus status() const = 0;
  /// A saved scenario expects all those with no dot in their name.
  [[nodiscard]] virtual std::vector<Property> properties() const = 0;
  /// For properties too many to list, such as one for each cell. Nothing when there is none such.
  [[nodiscard]] virtual std::optional<std::string> property(std::string_view /*name*/) const {
    return std::nullopt;
  }
};

/// Derive a game from this, and its copy is its snapshot.
template <typename Self> class CopyableLogic : public GameLogic {
public:
  [[nodiscard]] std::unique_ptr<GameLogic> clone() const final {
    return std::make_unique<Self>(static_cast<const Self&>(*this));
  }

private:
  CopyableLogic() = default;
  friend Self;
};

} // namespace adjoin::retro

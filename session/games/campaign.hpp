#pragma once

#include "session/games/game_files.hpp"
#include "session/games/game_logic.hpp"

#include <fmt/format.h>

#include <variant>

namespace adjoin::retro {

/// Sixteen hexadecimal digits that tell contents apart. Users' files hold them, so the hash
/// (FNV-1a) must stay the same on every system and in every release.
[[nodiscard]] inline std::string fingerprintOf(std::string_view bytes) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const unsigned char byte : bytes) hash = (hash ^ byte) * 0x100000001b3;
  return fmt::format("{:016x}", hash);
}

/// A level as `info` and the picker list it.
struct Listing {
  std::string name;  // what --level takes; unique in its campaign
  std::string title; // UTF-8
  std::string group; // a heading in the picker, such as a rating
  std::string code;  // its password, which --level takes too
  std::string file;  // as findings call it
  std::string entry; // its name inside a file that is a whole campaign, and otherwise empty
  std::optional<std::string> oldTitle; // where 0.2.0, which filed saves by title, had another
};

/// Something that `info` says of a level. The name is a JSON key: lower case, with underscores.
struct Fact {
  std::string name;
  std::variant<std::int64_t, std::string, std::vector<std::string>> value;
};

/// The levels of one game that the user's paths hold. A damaged level is listed all the same, and
/// throws InputError when it is used.
class Campaign {
public:
  virtual ~Campaign() = default;

  /// Reports what is wrong with the level, where it can be played nonetheless.
  [[nodiscard]] virtual std::unique_ptr<GameLogic> start(LevelIndex level,
                                                         Diagnostics& diagnostics) const = 0;
  [[nodiscard]] virtual std::vector<Fact> facts(LevelIndex level) const = 0;
  /// A hash of what is played, leaving out the level's name, title, number and place.
  [[nodiscard]] virtual std::string fingerprint(LevelIndex level) const = 0;
  /// What `adjoin check` finds beyond what `start` reports.
  virtual void check(LevelIndex level, Diagnostics& diagnostics) const = 0;

  IndexedVector<LevelIndex, Listing> levels; // in the order of play; never empty
  LevelIndex named;                          // the one that GameFiles::named selects, if any
  LevelIndex first{0};                       // what opens when nothing selects one
};

/// All that the shared runtime knows of one 2D game.
struct GameType {
  std::string_view name; // `kind` in `info`, and the folder of its levels in data/
  std::string_view title;
  std::span<const std::string_view> verbs;
  std::span<const Code> codes; // this game's own, which `check` can report
  /// Mounted beneath each folder, and the folder of each named file, where they exist. One
  /// that starts with `..` may be a single file.
  std::span<const std::string_view> subfolders;
  std::string_view conversions; // for help, such as "MAP to RON; RON to MAP"

  /// Whether a file is a level of this game. Every file in a folder is tried, so it must be quick.
  /// A doubtful file that the user has named should pass, and get a clear error later.
  bool (*recognises)(const Source::Entry& file, bool isNamed);
  /// Throws InputError.
  std::shared_ptr<const Campaign> (*open)(const GameFiles& gameFiles, Diagnostics& diagnostics);
  /// Nothing when the job is not this game's. Reports what is lost. Throws InputError.
  std::optional<std::vector<OutputFile>> (*convert)(const ConversionJob& job,
                                                    Diagnostics& diagnostics);
};

/// Makes a game known. Call it before anything is opened.
void registerGame(const GameType& type);
/// Every registered game. When a path would suit two, the earlier takes it.
[[nodiscard]] std::span<const GameType* const> gameTypes();

} // namespace adjoin::retro

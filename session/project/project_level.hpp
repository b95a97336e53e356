#pragma once

#include "formats/archive/library.hpp"
#include "session/games/retro_world.hpp"
#include "session/playback/playback.hpp"
#include "world/loading/level_objects.hpp"

#include <nlohmann/json_fwd.hpp>

namespace adjoin {

struct LoadedLevel;

/// A level at its start, in one of the two simulations.
using LevelStart =
    std::variant<std::shared_ptr<const LoadedLevel>, std::shared_ptr<const retro::RetroWorld>>;

/// What loading does about a script that is there but cannot be read at all.
enum class LostScript : bool { Report, Throw };

struct LoadOptions {
  ObjectOptions objects;
  LostScript lostScript = LostScript::Report;
  ReadCallback onRead; // when set, is shown the files that a 3D level reads, now and later
  Diagnostics* scriptFindings = nullptr; // when set, takes what is found in the script
};

/// A level of any game, and all that can be done with it. Each function that reads files throws
/// InputError.
struct ProjectLevel {
  std::string name;
  std::string title;
  std::string_view kind; // the game, as `info` names it
  std::string source;    // as findings call it
  std::string location;  // the `locationOf` of the source

  // A level of Outlaws or Dark Forces has these two, which its project owns.
  const Library* library = nullptr;
  const LevelEntry* entry = nullptr;
  // A level of a 2D game has these two.
  std::shared_ptr<const retro::LoadedCampaign> campaign;
  retro::LevelIndex index;

  /// The files that the level can draw on.
  [[nodiscard]] FileStack files() const;
  [[nodiscard]] CommandSet commands() const;
  /// What `adjoin info` says of the level, beyond its heading.
  [[nodiscard]] nlohmann::ordered_json details(ObjectOptions objects,
                                               Diagnostics& diagnostics) const;
  [[nodiscard]] LevelStart load(const LoadOptions& options, Diagnostics& diagnostics) const;
};

/// Finds the mistakes that loading does not report. Throws InputError.
void checkLevel(const LevelStart& start, Diagnostics& diagnostics);
/// Starts a run with no debugger, as the commands without a window do.
[[nodiscard]] std::unique_ptr<Playback> startPlayback(const LevelStart& start,
                                                      TraceSink trace = {});

} // namespace adjoin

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
};

/// What can be done with any level that a project lists, be it Outlaws', Dark Forces' or a 2D
/// game's. Each function that reads files throws InputError.
class Playable {
public:
  virtual ~Playable() = default;

  /// The files that the level can draw on.
  [[nodiscard]] virtual FileStack files() const = 0;
  [[nodiscard]] virtual CommandSet commands() const = 0;
  /// What `adjoin info` says of the level, beyond its heading.
  [[nodiscard]] virtual nlohmann::ordered_json details(ObjectOptions objects,
                                                       Diagnostics& diagnostics) const = 0;
  [[nodiscard]] virtual LevelStart load(LoadOptions options, Diagnostics& diagnostics) const = 0;
};

/// Finds the mistakes that loading does not report. Throws InputError.
void checkLevel(const LevelStart& start, Diagnostics& diagnostics);
/// Starts a run with no debugger, as the commands without a window do.
[[nodiscard]] std::unique_ptr<Playback> startPlayback(const LevelStart& start,
                                                      TraceSink trace = {});

/// The library must outlive the result.
[[nodiscard]] std::shared_ptr<const Playable> playableOf(const Library& library,
                                                         const LevelEntry& entry);
[[nodiscard]] std::shared_ptr<const Playable>
playableOf(std::shared_ptr<const retro::LoadedCampaign> campaign, retro::LevelIndex level);

} // namespace adjoin

#pragma once

#include "session/scenario/scenario.hpp"
#include "world/scheduler.hpp"

namespace adjoin {

/// What a scenario does from its last `open` on, for playing it again.
struct ScenarioRecording {
  statements::Open open; // its paths start from the current folder
  std::vector<Recorded> commands;
  GameTime length{};
  std::vector<Diagnostic> failures; // as in ScenarioResult
};

/// Runs a scenario as far as it will go. Throws InputError when it opens no level.
[[nodiscard]] ScenarioRecording recordScenario(const File& file, const ScenarioOptions& options);

} // namespace adjoin

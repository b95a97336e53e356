#pragma once

#include "session/playback/playback.hpp"

#include <memory>

namespace adjoin {

struct ScenarioResult {
  std::size_t expectations = 0;
  std::vector<Diagnostic> failures;   // unmet expectations, and the mistake that ended the run
  Diagnostics findings;               // about the level and its scripts; they fail nothing
  std::shared_ptr<Playback> playback; // as the scenario left it; null when nothing is open
  // What the scenario did from its last `open` on, for playing it again.
  statements::Open open; // its paths start from the current folder
  std::vector<Recorded<std::string>> commands;

  [[nodiscard]] bool passed() const { return failures.empty(); }
};

struct ScenarioOptions {
  std::filesystem::path demo; // what `open` opens when it names no path
  TraceSink trace;
  std::function<void(const File&)> onRead; // when set, is shown the files that are read
};

/// Paths in the scenario are relative to `file.name`. Never throws for bad input.
[[nodiscard]] ScenarioResult runScenario(const File& file, const ScenarioOptions& options = {});
/// Runs a scenario on `playback`, whatever the scenario says to open. Returns whether every
/// expectation was met. Throws InputError for any other failure.
[[nodiscard]] bool runScenarioOn(Playback& playback, const File& file);

} // namespace adjoin

#pragma once

#include "formats/core/diagnostics.hpp"
#include "formats/core/file.hpp"

#include <functional>
#include <memory>

namespace adjoin {

struct World;
namespace retro {
class RetroWorld;
}

struct ScenarioResult {
  std::size_t expectations = 0;
  std::vector<Diagnostic> failures; // unmet expectations, and the mistake that ended the run
  Diagnostics findings;             // about the level and its scripts; they fail nothing
  // How it ended. At most one is set.
  std::shared_ptr<const World> world;
  std::shared_ptr<const retro::RetroWorld> game;

  [[nodiscard]] bool passed() const { return failures.empty(); }
};

struct ScenarioOptions {
  std::filesystem::path demo; // what `open` opens when it names no path
  /// When set, is given a line for every message.
  std::function<void(const std::string&)> trace;
  /// When set, is shown the files that are read.
  std::function<void(const File&)> watcher;
};

/// Paths in the scenario are relative to `file.name`. Never throws for bad input.
[[nodiscard]] ScenarioResult runScenario(const File& file, const ScenarioOptions& options = {});

} // namespace adjoin

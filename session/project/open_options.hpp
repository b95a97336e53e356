#pragma once

#include "session/project/project.hpp"
#include "world/loading/level_objects.hpp"

namespace adjoin {

/// What every command that opens a level takes.
struct OpenOptions {
  std::vector<std::filesystem::path> paths;
  std::string level;
  ObjectOptions objects;
  std::filesystem::path demo; // the folder that opens when there is no path
};

/// Throws InputError.
[[nodiscard]] inline std::shared_ptr<const Project>
openProject(const OpenOptions& options, Diagnostics& diagnostics, const SourceCache& cache = {}) {
  return std::make_shared<const Project>(
      options.paths.empty() ? std::vector{options.demo} : options.paths, diagnostics, cache);
}

} // namespace adjoin

#pragma once

#include "session/project/project_level.hpp"

namespace adjoin {

/// Every level that the user's paths hold, in every game. The last path that holds a level decides
/// the main game, whose levels come first and open by default.
class Project {
public:
  /// Throws InputError when a path cannot be opened.
  Project(retro::Paths paths, Diagnostics& diagnostics, const SourceCache& cache = {});
  Project(const Project&) = delete;
  Project& operator=(const Project&) = delete;

  [[nodiscard]] const Library& library() const { return library_; }
  /// In the order that `--level N` counts them.
  [[nodiscard]] const std::vector<ProjectLevel>& levels() const { return levels_; }
  [[nodiscard]] std::size_t numberOf(const ProjectLevel& level) const {
    return &level - levels_.data() + 1;
  }

  /// The level that `selector` or else a named file selects, or else the main game's first. Notes
  /// when other levels have that name too. Throws InputError when there is no such level.
  [[nodiscard]] const ProjectLevel& choose(std::string_view selector,
                                           Diagnostics& diagnostics) const;
  /// Whether `choose` would go by `selector` or a named file, and not by default.
  [[nodiscard]] bool hasSelection(std::string_view selector) const;
  /// The level that `selector` selects, or else those that the paths name. Throws InputError.
  [[nodiscard]] std::vector<const ProjectLevel*> selectedOrAll(std::string_view selector,
                                                               Diagnostics& diagnostics) const;

  /// The word for `--level` that selects this level: its name if that is its own, else its number.
  [[nodiscard]] std::string selectorOf(const ProjectLevel& level) const;
  [[nodiscard]] const ProjectLevel& levelOf(const LevelEntry& entry) const;
  [[nodiscard]] const ProjectLevel& levelOf(const retro::LoadedCampaign& campaign,
                                            retro::LevelIndex index) const;
  /// The level that `old` was before the files changed. Throws InputError when it is gone.
  [[nodiscard]] const ProjectLevel& counterpart(const ProjectLevel& old) const;

private:
  [[nodiscard]] const ProjectLevel* find(std::string_view selector) const;
  [[nodiscard]] const ProjectLevel& chooseAmongListed(std::string_view selector,
                                                      Diagnostics& diagnostics) const;

  std::vector<Diagnostic> damagedArchives_;  // passed over when all levels are listed
  std::vector<std::filesystem::path> paths_; // the other paths
  Library library_;
  std::shared_ptr<const retro::LoadedCampaign> mainCampaign_; // null unless the main game is 2D
  std::vector<ProjectLevel> levels_;
};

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

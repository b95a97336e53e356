#pragma once

#include "formats/archive/library.hpp"
#include "session/project/playable.hpp"

namespace adjoin {

/// A level of any game, as `info` lists it. It has either an `entry` or a `campaign`.
struct ProjectLevel {
  std::string name;
  std::string title;
  std::string_view kind; // the game, as `info` names it
  std::string source;    // as findings call it
  std::string location;  // the `locationOf` of the source
  std::shared_ptr<const Playable> playable;

  const LevelEntry* entry = nullptr;
  std::shared_ptr<const retro::LoadedCampaign> campaign;
  retro::LevelIndex index; // in the campaign
};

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

  /// The level that `wanted` or else a named file selects, or else the main game's first. Notes
  /// when other levels have the wanted name too. Throws InputError when there is no such level.
  [[nodiscard]] const ProjectLevel& choose(std::string_view wanted, Diagnostics& diagnostics) const;
  /// Whether `choose` would go by `wanted` or a named file, and not by default.
  [[nodiscard]] bool hasSelection(std::string_view wanted) const;
  /// The level that `wanted` selects, or else those that the paths name. Throws InputError.
  [[nodiscard]] std::vector<const ProjectLevel*> selectedOrAll(std::string_view wanted,
                                                               Diagnostics& diagnostics) const;

  /// The word for `--level` that selects this level: its name if that is its own, else its number.
  [[nodiscard]] std::string selectorOf(const ProjectLevel& level) const;
  [[nodiscard]] const ProjectLevel& levelOf(const LevelEntry& entry) const;
  [[nodiscard]] const ProjectLevel& levelOf(const retro::LoadedCampaign& campaign,
                                            retro::LevelIndex index) const;
  /// The level that `old` was before the files changed. Throws InputError when it is gone.
  [[nodiscard]] const ProjectLevel& counterpart(const ProjectLevel& old) const;

private:
  [[nodiscard]] const ProjectLevel* find(std::string_view wanted) const;
  [[nodiscard]] const ProjectLevel& chooseAmongListed(std::string_view wanted,
                                                      Diagnostics& diagnostics) const;

  std::vector<Diagnostic> damagedArchives_;  // which cost only themselves when all are listed
  std::vector<std::filesystem::path> paths_; // the other paths
  Library library_;
  std::shared_ptr<const retro::LoadedCampaign>
      mainCampaign_; // null when the main game is not a 2D one
  std::vector<ProjectLevel> levels_;
};

} // namespace adjoin

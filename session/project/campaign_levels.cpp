#include "session/project/campaign_levels.hpp"

#include "formats/core/path.hpp"

#include <algorithm>
#include <set>

namespace adjoin {
namespace {

/// Puts `level` on top of `gameFiles`, with all else in and below its folder in a ZIP.
retro::GameFiles withOnTop(retro::GameFiles gameFiles, const Source& source,
                           const Source::Entry& level) {
  auto top = std::make_shared<Source>(source.name(), source.kind());
  top->add(level);
  for (const Source::Entry& file : source.allEntries()) {
    if (!level.folder.empty() && isVisibleTo(level.folder, file.folder)) top->add(file);
  }
  gameFiles.files.push(std::move(top));
  return gameFiles;
}

class LevelFinder {
public:
  LevelFinder(const retro::GameType& type, std::vector<ProjectLevel>& levels,
              Diagnostics& diagnostics)
      : type_{type}, levels_{levels}, diagnostics_{diagnostics} {
    for (const ProjectLevel& level : levels) {
      if (level.kind == type.name) seen_.insert(level.location);
    }
  }

  [[nodiscard]] bool hasSeen(const std::string& path) const {
    return seen_.contains(locationOf(toPath(path)));
  }

  /// Adds the campaign in `gameFiles`, unless it has nothing new.
  void open(retro::GameFiles gameFiles) {
    try {
      Diagnostics found;
      auto levels = levelsOf(retro::loadCampaign(type_, std::move(gameFiles), found));
      std::erase_if(levels,
                    [&](const ProjectLevel& level) { return seen_.contains(level.location); });
      for (const Diagnostic& finding : found.all()) {
        if (!hasSeen(finding.file)) diagnostics_.add(finding);
      }
      for (const ProjectLevel& level : levels) seen_.insert(level.location);
      std::ranges::move(levels, std::back_inserter(levels_));
    } catch (const InputError& error) {
      if (seen_.insert(locationOf(toPath(error.diagnostic().file))).second)
        diagnostics_.add(error.diagnostic());
    }
  }

  /// Adds the levels in `files`, which lie on `gameFiles`, whether or not a namesake hides them
  /// there.
  void search(const FileStack& files, const retro::GameFiles& gameFiles) {
    for (const auto& source : files.sources() | std::views::reverse) {
      for (const Source::Entry& file : source->allEntries()) {
        if (!type_.recognises(file, false) || hasSeen(file.path)) continue;
        if (gameFiles.files.find(file.name)->path == file.path) open(gameFiles);
        if (!hasSeen(file.path)) open(withOnTop(gameFiles, *source, file));
        seen_.insert(locationOf(toPath(file.path)));
      }
    }
  }

private:
  const retro::GameType& type_;
  std::vector<ProjectLevel>& levels_;
  Diagnostics& diagnostics_;
  std::set<std::string> seen_; // the locations of the files that are listed or have failed
};

} // namespace

std::vector<ProjectLevel> levelsOf(const std::shared_ptr<const retro::LoadedCampaign>& campaign) {
  std::vector<ProjectLevel> levels;
  for (const retro::LevelIndex index : campaign->levels().indices()) {
    const retro::Listing& listing = campaign->levels()[index];
    levels.push_back({listing.name, listing.title, campaign->type->name, listing.file,
                      locationOf(toPath(listing.file)), nullptr, nullptr, campaign, index});
  }
  return levels;
}

void addMissingLevels(const retro::GameType& type, retro::Paths paths, const SourceCache& cache,
                      std::vector<ProjectLevel>& levels, Diagnostics& diagnostics) {
  LevelFinder finder{type, levels, diagnostics};
  for (std::size_t count = paths.size(); count > 0; --count) {
    const std::filesystem::path& path = paths[count - 1];
    if (finder.hasSeen(path.string()) || !retro::holdsLevelOf(type, path, cache)) continue;
    retro::GameFiles gameFiles = retro::gameFilesOf(type, paths.first(count), cache);
    if (gameFiles.named.empty()) {
      finder.search(retro::gameFilesOf(type, {&path, 1}, cache).files, gameFiles);
    } else {
      finder.open(std::move(gameFiles));
    }
  }
}

} // namespace adjoin

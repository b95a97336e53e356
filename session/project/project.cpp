#include "session/project/project.hpp"

#include "formats/archive/archive.hpp"
#include "formats/core/path.hpp"
#include "formats/core/real_path.hpp"
#include "formats/core/text.hpp"
#include "session/project/campaign_levels.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace adjoin {

namespace {

/// Leaves out, and reports, each archive that cannot be opened. When that is every path, or a path
/// is not there at all, the library will throw the cause.
std::vector<std::filesystem::path> withoutDamagedArchives(retro::Paths paths,
                                                          const SourceCache& cache,
                                                          std::vector<Diagnostic>& damage) {
  std::vector<std::filesystem::path> usable;
  for (const std::filesystem::path& path : paths) {
    try {
      if (paths.size() > 1 && isFile(path)) {
        const auto kind = archiveKindOf(path);
        if (kind) kind == ArchiveKind::Zip ? (void)cache.zip(path) : (void)openGameArchive(path);
      }
      usable.push_back(path);
    } catch (const InputError& error) {
      damage.push_back(error.diagnostic());
    }
  }
  if (usable.empty() && !damage.empty()) throw InputError{damage.front()};
  return usable;
}

} // namespace

Project::Project(retro::Paths paths, Diagnostics& diagnostics, const SourceCache& cache)
    : paths_{withoutDamagedArchives(paths, cache, damagedArchives_)},
      library_{paths_, diagnostics, cache} {
  for (const Diagnostic& damage : damagedArchives_) diagnostics.add(damage);
  for (std::size_t count = paths_.size(); count > 0 && !library_.isLevelPath(count - 1); --count) {
    if (const retro::GameType* type = retro::gameTypeOf(paths_[count - 1], cache)) {
      mainCampaign_ =
          retro::loadCampaign(*type, retro::gameFilesOf(*type, paths_, cache), diagnostics);
      levels_ = levelsOf(mainCampaign_);
      break;
    }
  }
  for (const LevelEntry& entry : library_.levels()) {
    const LevelDialect& dialect = levelDialectOf(entry.game);
    levels_.push_back(
        {entry.name, entry.title, dialect.kind, entry.source, entry.location, &library_, &entry});
  }
  std::vector<std::filesystem::path> zips;
  for (std::size_t path = 0; path < paths_.size(); ++path)
    std::ranges::copy(library_.mounted(path).otherZips, std::back_inserter(zips));
  for (const retro::GameType* type : retro::gameTypes()) {
    addMissingLevels(*type, paths_, cache, levels_, diagnostics);
    for (const auto& zip : zips) addMissingLevels(*type, {&zip, 1}, cache, levels_, diagnostics);
  }
}

const ProjectLevel& Project::levelOf(const LevelEntry& entry) const {
  return *std::ranges::find_if(levels_, [&](const ProjectLevel& level) {
    return level.entry != nullptr && *level.entry == entry;
  });
}

const ProjectLevel& Project::levelOf(const retro::LoadedCampaign& campaign,
                                     retro::LevelIndex index) const {
  const auto exact = std::ranges::find_if(levels_, [&](const ProjectLevel& level) {
    return level.campaign.get() == &campaign && level.index == index;
  });
  if (exact != levels_.end()) return *exact;
  // A file that two campaigns share is listed with the first.
  const retro::Listing& listing = campaign.levels()[index];
  return counterpart(
      {listing.name, {}, campaign.type->name, listing.file, locationOf(toPath(listing.file))});
}

const ProjectLevel* Project::find(std::string_view selector) const {
  const auto inLibrary = [&] {
    const LevelEntry* entry = library_.find(selector);
    return entry != nullptr ? &levelOf(*entry) : nullptr;
  };
  const auto inCampaign = [&](const retro::LoadedCampaign& campaign) {
    const retro::LevelIndex index = campaign.find(selector);
    return index ? &levelOf(campaign, index) : nullptr;
  };
  if (const ProjectLevel* level = mainCampaign_ ? inCampaign(*mainCampaign_) : inLibrary())
    return level;
  if (const auto position = parseOrdinal(selector, levels_.size())) return &levels_[*position];
  if (const ProjectLevel* level = inLibrary()) return level;
  for (const retro::LoadedCampaign* searched = nullptr; const ProjectLevel& other : levels_) {
    if (!other.campaign || std::exchange(searched, other.campaign.get()) == other.campaign.get())
      continue;
    if (const ProjectLevel* level = inCampaign(*other.campaign)) return level;
  }
  return nullptr;
}

const ProjectLevel& Project::choose(std::string_view selector, Diagnostics& diagnostics) const {
  // The level that was meant, or its files, may be in the archive that could not be opened.
  if (!damagedArchives_.empty()) throw InputError{damagedArchives_.front()};
  return chooseAmongListed(selector, diagnostics);
}

const ProjectLevel& Project::chooseAmongListed(std::string_view selector,
                                               Diagnostics& diagnostics) const {
  const ProjectLevel* level = selector.empty() ? nullptr : find(selector);
  if (selector.empty() && !mainCampaign_ && library_.levels().empty() && !levels_.empty())
    return levels_.front();
  if (level == nullptr && !mainCampaign_)
    return levelOf(library_.choose(selector, retro::gameTitles("or")));
  if (level == nullptr) {
    const retro::LevelIndex named = mainCampaign_->selected(selector);
    return levelOf(*mainCampaign_, named ? named : mainCampaign_->contents->first);
  }
  // That a later path overrides an earlier one is the user's own choice.
  const auto namesakes = std::ranges::count_if(levels_, [&](const ProjectLevel& other) {
    const bool isEarlier = other.entry && level->entry && other.entry->path < level->entry->path;
    return !isEarlier && sameIgnoringCase(other.name, selector);
  });
  if (namesakes > 1) {
    FileReport{level->source, diagnostics}.warn(
        codes::hiddenFile, {},
        "{} levels are called {}, and this is number {}; `adjoin info` gives the others' numbers",
        namesakes, level->name, numberOf(*level));
  }
  return *level;
}

bool Project::hasSelection(std::string_view selector) const {
  if (!selector.empty()) return true;
  return mainCampaign_ ? static_cast<bool>(mainCampaign_->contents->named)
                       : library_.selected() != nullptr;
}

std::vector<const ProjectLevel*> Project::selectedOrAll(std::string_view selector,
                                                        Diagnostics& diagnostics) const {
  if (!selector.empty() || levels_.empty()) return {&choose(selector, diagnostics)};
  const ProjectLevel& chosen = chooseAmongListed({}, diagnostics);
  std::set<std::string> named;
  for (const std::filesystem::path& path : paths_) named.insert(locationOf(path));
  const auto entries = library_.named();
  // A named MAP selects all of its levels, though none of them in particular.
  const bool takesAll = !hasSelection({}) && (!chosen.campaign || !named.contains(chosen.location));
  // The other 2D levels of a named file's game are only its neighbours.
  std::set<std::string_view> kindsOfNamedFiles{chosen.kind};
  for (const ProjectLevel& level : levels_) {
    if (named.contains(level.location)) kindsOfNamedFiles.insert(level.kind);
  }
  std::vector<const ProjectLevel*> levels;
  for (const ProjectLevel& level : levels_) {
    const bool isNamed = level.entry != nullptr ? std::ranges::count(entries, level.entry) != 0
                                                : named.contains(level.location) ||
                                                      !kindsOfNamedFiles.contains(level.kind);
    if (takesAll || isNamed || &level == &chosen) levels.push_back(&level);
  }
  return levels;
}

std::string Project::selectorOf(const ProjectLevel& level) const {
  Diagnostics ambiguity;
  if (&chooseAmongListed(level.name, ambiguity) == &level && ambiguity.all().empty())
    return level.name;
  const std::string number = std::to_string(numberOf(level));
  return find(number) == &level ? number : "@" + number;
}

const ProjectLevel& Project::counterpart(const ProjectLevel& old) const {
  const auto firstThat = [&](const auto& matches) -> const ProjectLevel* {
    const auto found = std::ranges::find_if(levels_, [&](const ProjectLevel& level) {
      return level.kind == old.kind && matches(level);
    });
    return found == levels_.end() ? nullptr : &*found;
  };
  const auto sameFile = [&](const ProjectLevel& level) {
    return level.source == old.source || level.location == old.location;
  };
  const ProjectLevel* found =
      firstThat([&](auto& level) { return sameFile(level) && level.name == old.name; });
  if (found != nullptr) return *found;
  if (old.entry != nullptr) {
    // The level may have moved within its path, but must not turn into another mission's.
    found = firstThat([&](auto& level) {
      return level.name == old.name && level.entry->path == old.entry->path &&
             (level.entry->owner == old.entry->owner || level.entry->owner.empty());
    });
  } else if (std::ranges::count_if(levels_, sameFile) == 1) {
    found = firstThat(sameFile); // a new file may have taken the name, as a converted copy does
  } else {
    found = firstThat([&](auto& level) { return level.name == old.name; });
  }
  if (found != nullptr) return *found;
  throw InputError{codes::unreadable, old.source, "no longer holds the level " + old.name};
}

} // namespace adjoin

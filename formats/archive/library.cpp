#include "formats/archive/library.hpp"

#include "formats/core/limits.hpp"
#include "formats/core/path.hpp"
#include "formats/core/text.hpp"
#include "formats/level/level_titles.hpp"

#include <algorithm>
#include <map>
#include <ranges>

namespace adjoin {
namespace {

struct TitleWithOwner {
  LevelTitle listed;
  std::string owner;
  bool inStory = false;
};

/// The titles in the path's recipes and JEDI.LVL files, from the highest source down.
std::vector<TitleWithOwner> titlesIn(const MountedPath& path, Diagnostics& diagnostics) {
  std::vector<TitleWithOwner> titles;
  for (const Mount& mount : path.mounts | std::views::reverse) {
    for (const auto& entry : mount.source->entries()) {
      if (mount.role != Mount::Role::Content || !listsLevels(entry.name)) continue;
      try {
        for (auto& title : readLevelTitles(entry.read())) {
          titles.push_back({title, mount.owner, extensionOf(entry.name) == "RCS"});
        }
      } catch (const InputError& error) {
        diagnostics.add(error.diagnostic());
      }
    }
  }
  return titles;
}

/// The game of a level file. Only an LVB among Dark Forces files has to be read to tell.
Game gameOf(const Source::Entry& level, const MountedPath& path) {
  const auto has = [&](std::string_view extension) {
    const auto name = fmt::format("{}.{}", stemOf(level.name), extension);
    return std::ranges::any_of(
        path.mounts, [&](const Mount& mount) { return mount.source->find(name) != nullptr; });
  };
  const bool isDemo =
      extensionOf(level.name) == "LVB" && (has("LEV") || has("O")) && isDarkForcesDemoLevel(level);
  return isDemo ? Game::DarkForces : *gameOfLevelFile(level.name);
}

} // namespace

Library::Library(std::span<const std::filesystem::path> paths, Diagnostics& diagnostics,
                 const SourceCache& cache)
    : paths_{paths.begin(), paths.end()} {
  for (const auto& path : paths) {
    Diagnostics damage;
    mounted_.push_back(mountPath(path, damage, cache));
    for (const Diagnostic& finding : damage.all()) diagnostics.add(finding);
    if (!firstDamage_ && !damage.all().empty()) firstDamage_ = damage.all().front();
    listLevels(mounted_.size() - 1);
    addTitles(mounted_.size() - 1, diagnostics);
  }
}

void Library::listLevels(std::size_t path) {
  const MountedPath& mounted = mounted_[path];
  for (const Mount& mount : mounted.mounts | std::views::filter(holdsLevel)) {
    const bool isNamed = !mounted.namedFile.empty() && &mount == &mounted.mounts.back();
    const std::filesystem::path source = toPath(mount.source->name());
    const std::string location = locationOf(isNamed ? source.parent_path() : source);
    for (const auto& file : mount.source->entries()) {
      if (!gameOfLevelFile(file.name)) continue;
      const LevelEntry level{upperCase(stemOf(file.name)),
                             {},
                             gameOf(file, mounted),
                             source.string(),
                             location,
                             mount.owner,
                             path};
      const auto same = std::ranges::find_if(levels_, [&](const LevelEntry& other) {
        return other.name == level.name && other.game == level.game &&
               (other.location == location || (other.path == path && other.owner == level.owner));
      });
      if (same != levels_.end()) {
        // A named file stays in force when a later path only brings its folder again.
        if (!isNamed && same->source == paths_[same->path].string() &&
            !mounted_[same->path].namedFile.empty())
          continue;
        levels_.erase(same);
      }
      if (levels_.size() == limits::levels) {
        throw InputError{codes::overLimit, level.source,
                         fmt::format("at most {} levels can be open at once", limits::levels)};
      }
      levels_.push_back(level);
    }
  }
}

void Library::addTitles(std::size_t path, Diagnostics& diagnostics) {
  const auto titles = titlesIn(mounted_[path], diagnostics);
  using LevelAndOwner = std::pair<std::string_view, std::string_view>;
  std::map<LevelAndOwner, std::vector<TitleWithOwner>::const_iterator> firstTitles;
  for (auto title = titles.begin(); title != titles.end(); ++title) {
    firstTitles.try_emplace({title->listed.level, title->owner}, title);
  }
  const auto listing = [&](const LevelEntry& level) {
    // A title applies if it comes from the whole game, or from a folder or map that holds the
    // level.
    auto first = titles.end();
    for (auto named = firstTitles.lower_bound({level.name, {}});
         named != firstTitles.end() && named->first.first == level.name; ++named) {
      if (isVisibleTo(named->second->owner, level.owner)) first = std::min(first, named->second);
    }
    return first;
  };
  const std::span own{std::ranges::find(levels_, path, &LevelEntry::path), levels_.end()};
  for (LevelEntry& level : own) {
    if (const auto found = listing(level); found != titles.end()) level.title = found->listed.title;
  }
  // The game's story comes before the maps and extra missions that lie beside it.
  std::ranges::stable_sort(own, {}, [&](const LevelEntry& level) {
    const auto listed = listing(level);
    return std::tuple{level.owner, listed == titles.end() || !listed->inStory, listed};
  });
}

bool Library::isLevelPath(std::size_t path) const {
  const MountedPath& mounted = mounted_[path];
  return mounted.namedFile.empty() ? std::ranges::any_of(mounted.mounts, holdsLevel)
                                   : gameOfLevelFile(mounted.namedFile).has_value();
}

const LevelEntry* Library::find(std::string_view wanted) const {
  const auto name = gameOfLevelFile(wanted) ? stemOf(wanted) : wanted;
  const LevelEntry* best = nullptr;
  for (const LevelEntry& level : levels_) {
    if (sameIgnoringCase(level.name, name) && (best == nullptr || level.path > best->path))
      best = &level;
  }
  const auto position = parseOrdinal(wanted, levels_.size());
  return best == nullptr && position ? &levels_[*position] : best;
}

const LevelEntry* Library::levelOfFile(std::size_t path) const {
  const std::string& file = mounted_[path].namedFile;
  if (!belongsToLevel(file)) return nullptr;
  // A folder can hold the same level for both games; a named geometry file says which.
  const auto game = gameOfLevelFile(file);
  const std::string folder = locationOf(paths_[path].parent_path());
  const auto beside = std::ranges::find_if(levels_, [&](const LevelEntry& level) {
    return level.location == folder && level.game == game.value_or(level.game) &&
           sameIgnoringCase(level.name, stemOf(file));
  });
  if (beside != levels_.end()) return &*beside;
  if (const auto* level = find(fmt::format("{}.LEV", stemOf(file)))) return level;
  throw InputError{codes::usage, paths_[path].string(),
                   fmt::format("belongs to a level called {}, which none of the paths holds",
                               upperCase(stemOf(file)))};
}

const LevelEntry* Library::selected() const {
  for (std::size_t path = mounted_.size(); path-- > 0;) {
    if (const LevelEntry* level = levelOfFile(path)) return level;
    if (isLevelPath(path)) break;
  }
  return nullptr;
}

std::vector<const LevelEntry*> Library::named() const {
  std::vector<const LevelEntry*> ofFiles(mounted_.size());
  for (std::size_t path = 0; path < mounted_.size(); ++path) ofFiles[path] = levelOfFile(path);
  std::erase(ofFiles, nullptr);
  const auto suppliesFiles = [&](const LevelEntry& other) {
    return std::ranges::any_of(ofFiles, [&](const LevelEntry* level) {
      return other.game == level->game &&
             (!mounted_[other.path].isMissionArchive || holdsLevelNamedLike(other.path, *level));
    });
  };
  std::vector<const LevelEntry*> all;
  for (const LevelEntry& level : levels_) {
    if (std::ranges::count(ofFiles, &level) != 0 ||
        (mounted_[level.path].namedFile.empty() && !suppliesFiles(level)))
      all.push_back(&level);
  }
  return all;
}

const LevelEntry& Library::choose(std::string_view wanted, const std::string& otherGames) const {
  if (levels_.empty() && firstDamage_) {
    Diagnostic cause = *firstDamage_;
    cause.severity = Severity::Error;
    throw InputError{cause};
  }
  if (levels_.empty()) {
    throw InputError{codes::unreadable, paths_.empty() ? std::string{} : paths_.back().string(),
                     "holds no Outlaws level (LVT, LVB) or Dark Forces level (LEV)" +
                         (otherGames.empty() ? "" : ", and no level of " + otherGames)};
  }
  if (const LevelEntry* level = wanted.empty() ? selected() : find(wanted)) return *level;
  if (wanted.empty()) return *std::ranges::find(levels_, levels_.back().path, &LevelEntry::path);
  std::string names;
  for (const auto& level : levels_) names += (names.empty() ? "" : ", ") + level.name;
  throw InputError{codes::usage, {}, fmt::format("no level '{}' among {}", wanted, names)};
}

} // namespace adjoin

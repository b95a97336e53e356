#include "formats/archive/library.hpp"

#include "formats/core/text.hpp"
#include "formats/level/level_titles.hpp"
#include "formats/text/word_lines.hpp"

#include <algorithm>
#include <map>
#include <ranges>

namespace adjoin {
namespace {

struct OwnedTitle {
  LevelTitle listed;
  std::string owner;
  bool inStory = false;
};

/// What the path's recipes and JEDI.LVL files say, from the highest source down.
std::vector<OwnedTitle> titlesIn(const MountedPath& path, Diagnostics& diagnostics) {
  std::vector<OwnedTitle> titles;
  for (const Mount& mount : path.mounts | std::views::reverse) {
    for (const auto& entry : mount.source->entries()) {
      if (!listsLevels(entry.name)) continue;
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

bool belongsToLevel(std::string_view fileName) {
  constexpr std::array<std::string_view, 5> companions{"INF", "OBT", "OBB", "O", "GOL"};
  return gameOfLevelFile(fileName) || std::ranges::count(companions, extensionOf(fileName)) != 0;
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
    listLevels(mounted_.size() - 1, diagnostics);
  }
}

void Library::listLevels(std::size_t path, Diagnostics& diagnostics) {
  for (const Mount& mount : mounted_[path].mounts) {
    for (const auto& file : mount.source->entries()) {
      const auto game = gameOfLevelFile(file.name);
      if (!game) continue;
      LevelEntry level{upperCase(stemOf(file.name)), {},          *game,
                       mount.source->name(),         mount.owner, path};
      std::erase_if(levels_, [&](const LevelEntry& lower) {
        const bool hidden = lower.name == level.name && lower.game == level.game &&
                            reaches(level.owner, lower.owner);
        // A loose copy of a map's level still needs the map's other files.
        if (hidden && lower.path == path && !lower.owner.empty()) level.owner = lower.owner;
        return hidden;
      });
      if (levels_.size() == limits::levels) {
        throw InputError{codes::overLimit, level.source,
                         fmt::format("at most {} levels can be open at once", limits::levels)};
      }
      levels_.push_back(std::move(level));
    }
  }

  const auto titles = titlesIn(mounted_[path], diagnostics);
  using LevelAndOwner = std::pair<std::string_view, std::string_view>;
  std::map<LevelAndOwner, std::vector<OwnedTitle>::const_iterator> firstTitles;
  for (auto title = titles.begin(); title != titles.end(); ++title) {
    firstTitles.try_emplace({title->listed.level, title->owner}, title);
  }
  const auto listing = [&](const LevelEntry& level) {
    // A title reaches a level from the game as a whole, or from a folder or map around it.
    auto first = titles.end();
    for (auto named = firstTitles.lower_bound({level.name, {}});
         named != firstTitles.end() && named->first.first == level.name; ++named) {
      if (reaches(named->second->owner, level.owner)) first = std::min(first, named->second);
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

const LevelEntry* Library::named(std::string_view name) const {
  const LevelEntry* best = nullptr;
  for (const LevelEntry& level : levels_) {
    if (sameIgnoringCase(level.name, name) && (best == nullptr || level.path > best->path)) {
      best = &level;
    }
  }
  return best;
}

const LevelEntry* Library::selected(std::string_view wanted) const {
  if (levels_.empty()) {
    if (firstDamage_) throw InputError{*firstDamage_};
    throw InputError{codes::unreadable, paths_.empty() ? std::string{} : paths_.back().string(),
                     "holds no Outlaws level (LVT, LVB) or Dark Forces level (LEV), and no level "
                     "of Lemmings, breakout or Breach"};
  }
  if (!wanted.empty()) {
    if (const auto* level = named(gameOfLevelFile(wanted) ? stemOf(wanted) : wanted)) return level;
    const auto number = leadingInteger(wanted).value_or(0);
    if (std::to_string(number) == wanted && number >= 1 && number <= std::ssize(levels_)) {
      return &levels_[static_cast<std::size_t>(number - 1)];
    }
    std::string names;
    for (const auto& level : levels_) names += (names.empty() ? "" : ", ") + level.name;
    throw InputError{codes::usage, {}, fmt::format("no level '{}' among {}", wanted, names)};
  }

  for (std::size_t path = mounted_.size(); path-- > 0;) {
    const auto& file = mounted_[path].namedFile;
    if (file.empty() && std::ranges::count(levels_, path, &LevelEntry::path) != 0) break;
    if (!belongsToLevel(file)) continue;
    // A folder can hold the same level for both games; the named file says which.
    const auto game = gameOfLevelFile(file);
    const auto exact = std::ranges::find_if(levels_, [&](const LevelEntry& level) {
      return level.path == path && level.game == game && sameIgnoringCase(level.name, stemOf(file));
    });
    if (exact != levels_.end()) return &*exact;
    if (const auto* level = named(stemOf(file))) return level;
    throw InputError{codes::usage, paths_[path].string(),
                     fmt::format("belongs to a level called {}, which none of the paths holds",
                                 upperCase(stemOf(file)))};
  }
  return nullptr;
}

const LevelEntry& Library::choose(std::string_view wanted) const {
  if (const auto* level = selected(wanted)) return *level;
  return *std::ranges::find(levels_, levels_.back().path, &LevelEntry::path);
}

FileStack Library::filesFor(const LevelEntry& level) const {
  FileStack files;
  for (const MountedPath& path : mounted_) {
    for (const Mount& mount : path.mounts) {
      if (reaches(mount.owner, level.owner)) files.push(mount.source);
    }
  }
  return files;
}

} // namespace adjoin

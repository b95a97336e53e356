#include "session/games/loaded_campaign.hpp"

#include "formats/archive/archive.hpp"
#include "formats/core/path.hpp"
#include "formats/core/real_path.hpp"
#include "formats/core/text.hpp"
#include "script/words.hpp"

#include <algorithm>
#include <ranges>
#include <set>

namespace adjoin::retro {
namespace fs = std::filesystem;
namespace {

/// Campaigns copied from old discs have their folders' names in capitals.
void mountSubfolders(const GameType& type, const fs::path& folder, const SourceCache& cache,
                     FileStack& files) {
  for (const auto name : type.subfolders) {
    const fs::path below =
        isFolder(folder / toPath(name)) ? folder / toPath(name) : folder / toPath(upperCase(name));
    if (isFolder(below)) {
      files.push(cache.folder(below));
    } else if (name.starts_with("..") && isFile(folder / toPath(name))) {
      files.push(cache.single(looseEntry(folder / toPath(name))));
    }
  }
}

std::shared_ptr<const Source> openTop(const fs::path& path, const SourceCache& cache) {
  return isFolder(path) ? cache.folder(path) : cache.zip(path);
}

bool holdsLevelOf(const GameType& type, const Source& source) {
  return std::ranges::any_of(source.entries(),
                             [&](const auto& file) { return type.recognises(file, false); });
}

bool holdsLevelDirectly(const GameType& type, const fs::path& path, const SourceCache& cache) {
  return isLooseFile(path) ? type.recognises(looseEntry(path), true)
                           : holdsLevelOf(type, *openTop(path, cache));
}

bool holdsLevelBelow(const GameType& type, const fs::path& path, const SourceCache& cache) {
  FileStack below;
  mountSubfolders(type, path, cache, below);
  return std::ranges::any_of(below.sources(),
                             [&](const auto& source) { return holdsLevelOf(type, *source); });
}

/// Of two files of one name, the one beside a level counts, and then one in a game's subfolder.
std::shared_ptr<const Source> levelFoldersFirst(const GameType& type, const Source& zip) {
  std::vector<Source::Entry> files = zip.allEntries();
  std::set<std::string> levelFolders;
  for (const Source::Entry& file : zip.entries()) {
    if (type.recognises(file, false)) levelFolders.insert(file.folder);
  }
  std::ranges::stable_sort(files, {}, [&](const Source::Entry& file) {
    const auto isItsFolder = [&](std::string_view name) {
      return sameIgnoringCase(baseName(name), baseName(file.folder));
    };
    return std::pair{!levelFolders.contains(file.folder),
                     std::ranges::none_of(type.subfolders, isItsFolder)};
  });
  auto sorted = std::make_shared<Source>(zip.name());
  for (Source::Entry& file : files) sorted->add(std::move(file));
  return sorted;
}

constinit std::vector<const GameType*> registeredGames;

} // namespace

void registerGame(const GameType& type) { registeredGames.push_back(&type); }
std::span<const GameType* const> gameTypes() { return registeredGames; }

std::string gameTitles(std::string_view conjunction) {
  std::string text;
  for (const GameType* type : gameTypes()) {
    if (!text.empty()) text += type == gameTypes().back() ? fmt::format(" {} ", conjunction) : ", ";
    text += type->title;
  }
  return text;
}

bool isLooseFile(const fs::path& path) {
  return !isFolder(path) && archiveKindOf(path) != ArchiveKind::Zip;
}

bool holdsLevelOf(const GameType& type, const fs::path& path, const SourceCache& cache) {
  return holdsLevelDirectly(type, path, cache) || holdsLevelBelow(type, path, cache);
}

const GameType* gameTypeOf(const fs::path& path, const SourceCache& cache) {
  for (const auto holdsLevel : {holdsLevelDirectly, holdsLevelBelow}) {
    for (const GameType* type : gameTypes()) {
      if (holdsLevel(*type, path, cache)) return type;
    }
  }
  return nullptr;
}

GameFiles gameFilesOf(const GameType& type, Paths paths, const SourceCache& cache) {
  GameFiles gameFiles;
  const auto isZipOfLevels = [&](const fs::path& path) {
    return !isFolder(path) && !isLooseFile(path) && holdsLevelOf(type, *cache.zip(path));
  };
  // Campaigns in ZIPs stand apart, as missions do, so only the last of them is mounted.
  const auto lastFirst = std::views::reverse(paths);
  const auto lastZip = std::ranges::find_if(lastFirst, isZipOfLevels);
  for (const fs::path& path : paths) {
    if (!isLooseFile(path)) {
      if (isZipOfLevels(path) && &path != &*lastZip) continue;
      mountSubfolders(type, path, cache, gameFiles.files);
      gameFiles.files.push(isFolder(path) ? cache.folder(path)
                                          : levelFoldersFirst(type, *cache.zip(path)));
      if (holdsLevelOf(type, *gameFiles.files.sources().back())) gameFiles.named.clear();
      continue;
    }
    Source::Entry file = looseEntry(path);
    if (type.recognises(file, true)) gameFiles.named = file.name;
    mountSubfolders(type, path.parent_path(), cache, gameFiles.files);
    gameFiles.files.push(cache.folder(path.parent_path()));
    gameFiles.files.push(cache.single(std::move(file)));
  }
  return gameFiles;
}

std::shared_ptr<const LoadedCampaign> loadCampaign(const GameType& type, GameFiles gameFiles,
                                                   Diagnostics& diagnostics) {
  auto campaign = type.open(gameFiles, diagnostics);
  return std::make_shared<const LoadedCampaign>(
      LoadedCampaign{&type, std::move(gameFiles), std::move(campaign)});
}

LevelIndex LoadedCampaign::find(std::string_view selector) const {
  const auto& levels = contents->levels;
  const auto firstThat = [&](const auto& matches) {
    const auto found = std::ranges::find_if(levels, matches);
    return found == levels.end() ? LevelIndex{} : LevelIndex{found - levels.begin()};
  };
  const auto isSelector = [&](std::string_view text) { return sameIgnoringCase(text, selector); };
  if (const LevelIndex level =
          firstThat([&](const Listing& each) { return isSelector(each.name); }))
    return level;
  if (const auto position = parseOrdinal(selector, levels.size())) return LevelIndex{*position};
  if (const LevelIndex level =
          firstThat([&](const Listing& each) { return isSelector(each.code); }))
    return level;
  return firstThat([&](const Listing& each) {
    return isSelector(baseName(each.file)) || isSelector(stemOf(each.file)) ||
           isSelector(each.title);
  });
}

LevelIndex LoadedCampaign::selected(std::string_view selector) const {
  if (selector.empty()) return contents->named;
  if (const LevelIndex level = find(selector)) return level;
  const auto names = namesOf(contents->levels);
  throw InputError{codes::usage,
                   {},
                   fmt::format("no level has the name, number or code '{}' among the {}{}",
                               selector, counted(names.size(), "level"),
                               suggestion(selector, names))};
}

LevelIndex LoadedCampaign::counterpart(const Listing& old) const {
  // A new file may have taken its name, as a converted copy does.
  const auto& levels = contents->levels;
  if (std::ranges::count(levels, old.file, &Listing::file) != 1) return selected(old.name);
  return LevelIndex{std::ranges::find(levels, old.file, &Listing::file) - levels.begin()};
}

} // namespace adjoin::retro

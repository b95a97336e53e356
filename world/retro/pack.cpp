#include "world/retro/pack.hpp"

#include "formats/archive/mounts.hpp"
#include "formats/core/text.hpp"

namespace adjoin::retro {
namespace fs = std::filesystem;
namespace {

bool isFolder(const fs::path& path) {
  std::error_code ignored;
  return fs::is_directory(path, ignored);
}

bool isLooseFile(const fs::path& path) {
  return !isFolder(path) && extensionOf(path.string()) != "ZIP";
}

/// Packs copied from old discs have their folders' names in capitals.
void mountSubfolders(const Kind& kind, const fs::path& folder, const SourceCache& cache,
                     FileStack& files) {
  for (const auto name : kind.subfolders) {
    const fs::path below = isFolder(folder / name) ? folder / name : folder / upperCase(name);
    if (isFolder(below)) files.push(cache.folder(below));
  }
}

std::shared_ptr<const Source> openTop(const fs::path& path, const SourceCache& cache) {
  return isFolder(path) ? cache.folder(path) : cache.zip(path);
}

bool holdsLevelOf(const Kind& kind, const Source& source) {
  return std::ranges::any_of(source.entries(),
                             [&](const auto& file) { return kind.recognises(file, false); });
}

const Kind* kindOf(const fs::path& path, const SourceCache& cache) {
  const auto top = isLooseFile(path) ? nullptr : openTop(path, cache);
  for (const Kind* kind : kinds()) {
    if (top ? holdsLevelOf(*kind, *top) : kind->recognises(looseEntry(path), true)) return kind;
  }
  for (const Kind* kind : kinds()) {
    FileStack below;
    mountSubfolders(*kind, path, cache, below);
    for (const auto& source : below.sources()) {
      if (holdsLevelOf(*kind, *source)) return kind;
    }
  }
  return nullptr;
}

bool holdsSectors(const fs::path& path, const SourceCache& cache) {
  Diagnostics ignored;
  const MountedPath mounted = mountPath(path, ignored, cache);
  if (!mounted.namedFile.empty()) return gameOfLevelFile(mounted.namedFile).has_value();
  return std::ranges::any_of(mounted.mounts, holdsLevel);
}

} // namespace

const Kind* kindIn(Paths paths, const SourceCache& cache) {
  const auto hasSectors = [&](const fs::path& path) { return holdsSectors(path, cache); };
  try {
    for (std::size_t i = paths.size(); i-- > 0;) {
      if (const Kind* kind = kindOf(paths[i], cache))
        return std::ranges::any_of(paths.subspan(i), hasSectors) ? nullptr : kind;
    }
  } catch (const InputError&) {
    return nullptr; // whoever opens the paths will meet the same error, and report it
  }
  return nullptr;
}

Shelf shelfOf(const Kind& kind, Paths paths, const SourceCache& cache) {
  Shelf shelf;
  for (const fs::path& path : paths) {
    if (!isLooseFile(path)) {
      mountSubfolders(kind, path, cache, shelf.files);
      shelf.files.push(openTop(path, cache));
      if (holdsLevelOf(kind, *shelf.files.sources().back())) shelf.named.clear();
      continue;
    }
    Source::Entry file = looseEntry(path);
    file.size = fileSize(path); // which throws when it is not there
    if (kind.recognises(file, true)) shelf.named = file.name;
    mountSubfolders(kind, path.parent_path(), cache, shelf.files);
    shelf.files.push(cache.folder(path.parent_path()));
    Source named{path.string()};
    named.add(std::move(file));
    shelf.files.push(std::make_shared<const Source>(std::move(named)));
  }
  return shelf;
}

std::shared_ptr<const Pack> openPack(Paths paths, Diagnostics& diagnostics,
                                     const SourceCache& cache) {
  const Kind* kind = kindIn(paths, cache);
  if (kind == nullptr) return nullptr;
  Shelf shelf = shelfOf(*kind, paths, cache);
  auto campaign = kind->open(shelf, diagnostics);
  return std::make_shared<const Pack>(Pack{kind, std::move(shelf), std::move(campaign)});
}

LevelIndex Pack::selected(std::string_view wanted) const {
  if (wanted.empty()) return campaign->named;
  const auto& levels = campaign->levels;
  std::vector<std::string_view> names;
  for (const LevelIndex level : levels.indices()) {
    if (sameIgnoringCase(levels[level].name, wanted)) return level;
    names.emplace_back(levels[level].name);
  }
  for (const LevelIndex level : levels.indices()) {
    if (std::to_string(level.value() + 1) == wanted || sameIgnoringCase(levels[level].code, wanted))
      return level;
  }
  for (const LevelIndex level : levels.indices()) {
    const Listing& listing = levels[level];
    if (sameIgnoringCase(baseName(listing.file), wanted) ||
        sameIgnoringCase(stemOf(baseName(listing.file)), wanted) ||
        sameIgnoringCase(listing.title, wanted))
      return level;
  }
  throw InputError{codes::usage,
                   {},
                   fmt::format("no level has the name, number or code '{}' among the {}{}", wanted,
                               counted(levels.size(), "level"), suggestion(wanted, names))};
}

LevelIndex Pack::choose(std::string_view wanted) const {
  const LevelIndex level = selected(wanted);
  return level ? level : campaign->first;
}

LevelIndex Pack::counterpart(const Listing& old) const {
  // A new file may have taken its name, as a converted copy does.
  const auto& levels = campaign->levels;
  if (std::ranges::count(levels, old.file, &Listing::file) != 1) return selected(old.name);
  return LevelIndex{std::ranges::find(levels, old.file, &Listing::file) - levels.begin()};
}

std::vector<LevelIndex> Pack::selectedOrAll(std::string_view wanted) const {
  if (const LevelIndex level = selected(wanted)) return {level};
  std::vector<LevelIndex> all;
  std::ranges::copy(campaign->levels.indices(), std::back_inserter(all));
  return all;
}

} // namespace adjoin::retro

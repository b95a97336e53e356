#include "formats/archive/mounts.hpp"

#include "formats/archive/archive.hpp"
#include "formats/core/text.hpp"
#include "formats/level/level_titles.hpp"
#include "formats/outlaws/records.hpp"
#include "formats/text/word_lines.hpp"

#include <algorithm>
#include <array>

namespace adjoin {
namespace fs = std::filesystem;
namespace {

std::shared_ptr<const Source> share(Source source) {
  return std::make_shared<const Source>(std::move(source));
}

bool isGameArchiveName(std::string_view name) {
  const auto extension = extensionOf(name);
  return extension == "LAB" || extension == "GOB";
}

/// Where one of the games' own archives stands in their search order; higher wins.
std::optional<std::int64_t> retailRank(std::string_view fileName) {
  constexpr std::array<std::string_view, 13> base{
      "SPRITES.GOB", "TEXTURES.GOB", "SOUNDS.GOB",   "DARK.GOB",  "OLTAUNT.LAB",
      "OLSFX.LAB",   "OLWEAP.LAB",   "OLOBJ.LAB",    "OLTEX.LAB", "OLGEO.LAB",
      "OUTLAWS.LAB", "OLSFXHD.LAB",  "OLTAUNTHD.LAB"};
  constexpr std::array<std::string_view, 2> numbered{"OLREMASTER", "OLPATCH"};
  constexpr std::int64_t ranksPerSeries = 1000;

  const auto name = upperCase(fileName);
  if (const auto* found = std::ranges::find(base, name); found != base.end()) {
    return found - base.begin();
  }
  std::int64_t series = 0;
  for (const auto prefix : numbered) {
    series += ranksPerSeries;
    if (!name.starts_with(prefix)) continue;
    if (const auto number = leadingInteger(std::string_view{name}.substr(prefix.size()))) {
      return series + std::clamp<std::int64_t>(*number, 0, ranksPerSeries - 1);
    }
  }
  return std::nullopt;
}

/// A folder may hold hundreds of zipped missions, of which one is wanted.
constexpr std::uint64_t roomForUnzipped = 64 << 20;

/// The archives inside a ZIP come first, and its loose files on top, as if it had been unpacked.
/// They stay in memory while there is `room`, in bytes.
std::vector<Mount> mountZip(const fs::path& path, const std::string& owner, std::uint64_t& room,
                            Diagnostics& diagnostics, const SourceCache& cache) {
  const auto zip = cache.zip(path);
  std::vector<Mount> mounts;
  std::vector<Diagnostic> damaged;
  for (const auto& entry : zip->entries()) {
    if (!isGameArchiveName(entry.name)) continue;
    try {
      mounts.push_back(
          {share(room > 0 ? openGameArchive(entry.read()) : openOnDemand(entry, listsLevels)),
           owner});
      room -= std::min(room, entry.size);
    } catch (const InputError& error) {
      damaged.push_back(error.diagnostic());
    }
  }
  const auto rank = [](const Mount& mount) { return retailRank(baseName(mount.source->name())); };
  std::ranges::stable_sort(mounts, {}, [&](const Mount& mount) {
    return rank(mount).value_or(std::numeric_limits<std::int64_t>::max());
  });
  const auto isMap = [&](const Mount& mount) { return !rank(mount) && holdsLevel(mount); };
  if (std::ranges::count_if(mounts, isMap) > 1) {
    for (Mount& map : mounts | std::views::filter(isMap)) map.owner = map.source->name();
  }
  mounts.push_back({zip, owner});

  if (!damaged.empty() && std::ranges::none_of(mounts, holdsLevel))
    throw InputError{damaged.front()};
  for (Diagnostic& damage : damaged) diagnostics.add(std::move(damage));
  return mounts;
}

/// The files beside `path` that have its stem and satisfy `wanted`. A map's LAB and its recipe lie
/// side by side, and naming either means both.
template <typename Wanted> std::vector<fs::path> twinsOf(const fs::path& path, Wanted wanted) {
  std::vector<fs::path> twins;
  std::error_code ignored;
  for (fs::directory_iterator item{path.has_parent_path() ? path.parent_path() : ".", ignored};
       item != fs::directory_iterator{}; item.increment(ignored)) {
    const auto name = item->path().filename();
    if (sameIgnoringCase(name.stem().string(), path.stem().string()) && wanted(name.string())) {
      twins.push_back(path.parent_path() / name);
    }
  }
  return twins;
}

/// The folder, and before it those below it where the CDs, Steam and the remaster keep the game.
std::vector<fs::path> gameFolders(const fs::path& folder) {
  std::vector<fs::path> folders;
  std::error_code ignored;
  for (const auto& item : fs::directory_iterator{folder, ignored}) {
    const auto name = upperCase(item.path().filename().string());
    if ((name == "OUTLAWS" || name == "ASSETS" || name == "GAME") && item.is_directory(ignored)) {
      folders.push_back(item.path());
    }
  }
  std::ranges::sort(folders);
  folders.push_back(folder);
  return folders;
}

std::vector<Mount> mountFolder(const fs::path& top, Diagnostics& diagnostics,
                               const SourceCache& cache) {
  std::vector<std::pair<std::int64_t, Mount>> retail;
  std::vector<Mount> extras;
  std::vector<Mount> maps;
  std::vector<Mount> loose;
  std::uint64_t room = roomForUnzipped;
  const auto mountArchive = [&](const fs::path& path, bool isZip) {
    if (const auto rank = retailRank(path.filename().string())) {
      retail.emplace_back(*rank, Mount{share(openGameArchive(path)), {}});
      return;
    }
    const auto owner = path.string();
    const auto mounts = isZip ? mountZip(path, owner, room, diagnostics, cache)
                              : std::vector{Mount{share(openGameArchive(path)), owner}};
    if (std::ranges::any_of(mounts, holdsLevel)) {
      maps.insert(maps.end(), mounts.begin(), mounts.end());
    } else if (!isZip) {
      extras.push_back({mounts.front().source, {}});
    }
  };

  for (const auto& folder : gameFolders(top)) {
    loose.push_back({cache.folder(folder), {}});
    for (const auto& entry : loose.back().source->entries()) {
      const bool isZip = extensionOf(entry.name) == "ZIP";
      try {
        if (isZip || isGameArchiveName(entry.name)) mountArchive(folder / entry.name, isZip);
      } catch (const InputError& error) {
        diagnostics.add(error.diagnostic()); // one bad archive costs only itself
      }
    }
  }

  std::ranges::stable_sort(retail, {}, [](const auto& ranked) { return ranked.first; });
  std::vector<Mount> mounts = std::move(extras);
  for (auto& [rank, mount] : retail) mounts.push_back(std::move(mount));
  mounts.insert(mounts.end(), maps.begin(), maps.end());
  mounts.insert(mounts.end(), loose.begin(), loose.end());
  return mounts;
}

/// The name by which a loose file is known. A level is recognised under any extension.
std::string effectiveName(const fs::path& path, const std::string& start) {
  auto name = path.filename().string();
  const File head{path.string(), start};
  if (gameOfLevelFile(name)) return name;
  if (start.starts_with(binaryHeader(levelFormat))) return path.stem().string() + ".LVB";
  if (start.find('\0') != std::string::npos) return name;
  const WordLines lines{head, Comments::Hash};
  if (lines.begin() == lines.end()) return name;
  for (const std::string header : {"LVT", "LEV"}) {
    if (lines.begin()->is(header)) return path.stem().string() + "." + header;
  }
  return name;
}

MountedPath mountLooseFile(const fs::path& path, const std::string& start,
                           const SourceCache& cache) {
  Source::Entry entry = looseEntry(path);
  entry.name = effectiveName(path, start);
  Source named{path.string()};
  named.add(entry);
  return {{{cache.folder(path.parent_path()), {}}, {share(std::move(named)), {}}}, entry.name};
}

} // namespace

std::size_t countRetailArchives(const fs::path& folder, Game game) {
  std::size_t count = 0;
  std::error_code ignored;
  for (const fs::path& part : gameFolders(folder)) {
    for (fs::directory_iterator item{part, ignored}; item != fs::directory_iterator{};
         item.increment(ignored)) {
      const auto name = item->path().filename().string();
      if (retailRank(name) && extensionOf(name) == (game == Game::Outlaws ? "LAB" : "GOB")) ++count;
    }
  }
  return count;
}

std::optional<Game> gameOfLevelFile(std::string_view name) {
  const auto extension = extensionOf(name);
  if (extension == "LVT" || extension == "LVB") return Game::Outlaws;
  if (extension == "LEV") return Game::DarkForces;
  return std::nullopt;
}

bool holdsLevel(const Mount& mount) {
  return std::ranges::any_of(mount.source->entries(), [](const auto& entry) {
    return gameOfLevelFile(entry.name).has_value();
  });
}

MountedPath mountPath(const fs::path& path, Diagnostics& diagnostics, const SourceCache& cache) {
  std::error_code ignored;
  if (fs::is_directory(path, ignored)) return {mountFolder(path, diagnostics, cache), {}};

  constexpr std::uint64_t enoughToRecognise = 1024;
  const auto start = readFilePart(path, 0, std::min(fileSize(path), enoughToRecognise));
  const auto kind = recogniseArchive(path.string(), start);
  const bool isZip = kind ? kind == ArchiveKind::Zip : extensionOf(path.string()) == "ZIP";
  if (isZip) {
    std::uint64_t room = std::numeric_limits<std::uint64_t>::max(); // it was asked for by name
    return {mountZip(path, {}, room, diagnostics, cache), {}};
  }
  if (!kind && !isGameArchiveName(path.string())) {
    MountedPath mounted = mountLooseFile(path, start, cache);
    if (!listsLevels(path.filename().string())) return mounted;
    for (const fs::path& archive : twinsOf(path, isGameArchiveName)) {
      mounted.mounts.insert(mounted.mounts.begin(), {share(openGameArchive(archive)), {}});
    }
    return mounted;
  }

  MountedPath mounted{{{share(openGameArchive(path)), {}}}, {}};
  for (const fs::path& file : twinsOf(path, listsLevels)) {
    Source recipe{file.string()};
    recipe.add(looseEntry(file));
    mounted.mounts.push_back({share(std::move(recipe)), {}});
  }
  return mounted;
}

} // namespace adjoin

#include "formats/archive/mounts.hpp"

#include "formats/archive/archive.hpp"
#include "formats/core/text.hpp"
#include "formats/outlaws/records.hpp"
#include "formats/text/word_lines.hpp"

#include <algorithm>
#include <array>

namespace adjoin {
namespace fs = std::filesystem;
namespace {

using Sources = std::vector<std::shared_ptr<const Source>>;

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

/// The archives inside a ZIP come first, and its loose files on top, as if it had been unpacked.
Sources openZipAndContents(const fs::path& path) {
  Source zip = openZip(path);
  Sources sources;
  for (const auto& entry : zip.entries()) {
    if (isGameArchiveName(entry.name)) sources.push_back(share(openGameArchive(entry.read())));
  }
  const auto priority = [](const auto& source) {
    return retailRank(baseName(source->name())).value_or(std::numeric_limits<std::int64_t>::max());
  };
  std::ranges::stable_sort(sources, {}, priority);
  sources.push_back(share(std::move(zip)));
  return sources;
}

bool holdsLevel(const std::shared_ptr<const Source>& source) {
  return std::ranges::any_of(
      source->entries(), [](const auto& entry) { return gameOfLevelFile(entry.name).has_value(); });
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

std::vector<Mount> mountFolder(const fs::path& top, Diagnostics& diagnostics) {
  std::vector<std::pair<std::int64_t, Mount>> retail;
  std::vector<Mount> extras;
  std::vector<Mount> maps;
  std::vector<Mount> loose;
  const auto mountArchive = [&](const fs::path& path, bool isZip) {
    if (const auto rank = retailRank(path.filename().string())) {
      retail.emplace_back(*rank, Mount{share(openGameArchive(path)), {}});
      return;
    }
    const Sources sources =
        isZip ? openZipAndContents(path) : Sources{share(openGameArchive(path))};
    const bool isMap = std::ranges::any_of(sources, holdsLevel);
    for (const auto& source : sources) {
      if (isMap) maps.push_back({source, path.string()});
      if (!isMap && !isZip) extras.push_back({source, {}});
    }
  };

  for (const auto& folder : gameFolders(top)) {
    loose.push_back({share(openFolder(folder)), {}});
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

MountedPath mountLooseFile(const fs::path& path, const std::string& start) {
  Source::Entry entry = looseEntry(path);
  entry.name = effectiveName(path, start);
  Source named{path.string()};
  named.add(entry);
  return {{{share(openFolder(path.parent_path())), {}}, {share(std::move(named)), {}}}, entry.name};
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

MountedPath mountPath(const fs::path& path, Diagnostics& diagnostics) {
  std::error_code ignored;
  if (fs::is_directory(path, ignored)) return {mountFolder(path, diagnostics), {}};

  constexpr std::uint64_t enoughToRecognise = 1024;
  const auto start = readFilePart(path, 0, std::min(fileSize(path), enoughToRecognise));
  const auto kind = recogniseArchive(path.string(), start);
  const bool isZip = kind ? kind == ArchiveKind::Zip : extensionOf(path.string()) == "ZIP";
  if (!kind && !isZip && !isGameArchiveName(path.string())) return mountLooseFile(path, start);

  MountedPath mounted;
  for (auto& source : isZip ? openZipAndContents(path) : Sources{share(openGameArchive(path))}) {
    mounted.mounts.push_back({std::move(source), {}});
  }
  return mounted;
}

} // namespace adjoin

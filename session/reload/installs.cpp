#include "session/reload/installs.hpp"

#include "formats/archive/mounts.hpp"
#include "formats/core/path.hpp"
#include "formats/core/real_path.hpp"
#include "formats/core/text.hpp"

#include <algorithm>
#include <iomanip>
#include <sstream>

namespace adjoin {
namespace fs = std::filesystem;
namespace {

/// The folders that hold Steam's games: its own, and one for each further library.
std::vector<fs::path> steamGameParents(const fs::path& steam) {
  std::vector<fs::path> libraries;
  try {
    libraries = toPaths(steamLibraries(readFile(steam / "steamapps" / "libraryfolders.vdf").bytes));
  } catch (const InputError&) {
    libraries.clear(); // most often, Steam is not installed
  }
  libraries.push_back(steam);
  for (fs::path& library : libraries) library = library / "steamapps" / "common";
  return libraries;
}

} // namespace

bool noteInstall(Installs& installs, const fs::path& folder) {
  bool isInstall = false;
  for (const LevelDialect* dialect : {&outlawsLevel, &darkForcesLevel}) {
    const std::size_t archives = countRetailArchives(folder, dialect->game);
    if (archives == 0) continue;
    isInstall = true;
    // An author's folder with one or two archives named like the game's must not displace it.
    std::string& known = installs[std::string{dialect->kind}];
    if (known.empty() || archives >= countRetailArchives(toPath(known), dialect->game)) {
      known = withoutDots(absolutePath(folder)).string();
    }
  }
  return isInstall;
}

void findInstalls(Installs& installs, const InstallPlaces& places) {
  Installs found;
  const auto consider = [&](std::string_view title, const fs::path& folder) {
    if (matchesSearch(title, "outlaws") || matchesSearch(title, "forces"))
      noteInstall(found, folder);
  };
  std::vector<fs::path> parents;
  for (const fs::path& steam : places.steamFolders)
    std::ranges::copy(steamGameParents(steam), std::back_inserter(parents));
  std::ranges::copy(places.gameParents, std::back_inserter(parents));
  for (const fs::path& parent : parents) {
    for (const fs::directory_entry& item : entriesOf(parent))
      consider(item.path().filename().string(), item.path());
  }
  for (const auto& [title, folder] : places.registeredGames) consider(title, folder);

  for (const auto& [kind, folder] : found) {
    if (!installs.contains(kind) || !isFolder(toPath(installs[kind]))) installs[kind] = folder;
  }
}

std::vector<std::string> steamLibraries(const std::string& text) {
  // Each quoted key is followed by a quoted value, or by more of the same in braces. A library was
  // once the value of a number, and is now the "path" in the braces after that number.
  std::vector<std::string> libraries;
  std::istringstream in{text};
  std::optional<std::string> key;
  int depth = 0;
  for (char next = 0; in >> next;) {
    if (std::string word; next == '/') {
      std::getline(in, word);
    } else if (next != '"') {
      depth += static_cast<int>(next == '{') - static_cast<int>(next == '}');
      key.reset();
    } else if (in.unget() >> std::quoted(word) && !key) {
      key = word;
    } else if (in) {
      const bool isNumber = key->find_first_not_of("0123456789") == std::string::npos;
      if (depth == 1 ? isNumber : key == "path") libraries.push_back(word);
      key.reset();
    }
  }
  return libraries;
}

} // namespace adjoin

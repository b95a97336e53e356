#include "session/reload/installs.hpp"

#include "formats/archive/mounts.hpp"
#include "formats/core/path.hpp"
#include "formats/core/text.hpp"

namespace adjoin {
namespace fs = std::filesystem;

bool noteInstall(Installs& installs, const fs::path& folder) {
  bool isInstall = false;
  for (const LevelDialect* dialect : {&outlawsLevel, &darkForcesLevel}) {
    const std::size_t archives = countRetailArchives(folder, dialect->game);
    if (archives == 0) continue;
    isInstall = true;
    // An author's folder with one or two archives named like the game's must not displace it.
    std::string& known = installs[std::string{dialect->kind}];
    if (known.empty() || archives >= countRetailArchives(toPath(known), dialect->game)) {
      known = fs::absolute(folder).lexically_normal().string();
    }
  }
  return isInstall;
}

void findInstalls(Installs& installs, std::span<const fs::path> searchPaths) {
  std::error_code ignored;
  Installs found;
  for (const fs::path& gameFiles : searchPaths) {
    for (fs::directory_iterator item{gameFiles, ignored}; item != fs::directory_iterator{};
         item.increment(ignored)) {
      const auto name = upperCase(item->path().filename().string());
      if (name.find("OUTLAWS") != std::string::npos || name.find("FORCES") != std::string::npos) {
        noteInstall(found, item->path());
      }
    }
  }
  for (const auto& [kind, folder] : found) {
    if (!installs.contains(kind) || !fs::is_directory(toPath(installs[kind]), ignored))
      installs[kind] = folder;
  }
}

} // namespace adjoin

#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace adjoin {

/// A game that its installer has made known to the system.
struct RegisteredGame {
  std::string title;
  std::filesystem::path folder;
};

/// Where to look for the games. None of the folders need exist.
struct InstallPlaces {
  std::vector<std::filesystem::path> gameParents;  // each has one folder for each game
  std::vector<std::filesystem::path> steamFolders; // Steam's own, which lists its libraries
  std::vector<RegisteredGame> registeredGames;
};

} // namespace adjoin

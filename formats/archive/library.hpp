#pragma once

#include "formats/archive/file_stack.hpp"
#include "formats/archive/mounts.hpp"

#include <span>

namespace adjoin {

/// A level that can be opened. Missions reuse names, so the name alone does not identify it.
struct LevelEntry {
  std::string name; // upper case
  std::string title;
  Game game = Game::Outlaws;
  std::string source;   // the folder, archive or named file that holds its geometry
  std::string location; // the `locationOf` of that folder or archive
  std::string owner;    // see Mount
  std::size_t path = 0;

  bool operator==(const LevelEntry&) const = default;
};

/// The Outlaws and Dark Forces levels that the user's paths hold, and the files that each level
/// sees. docs/formats.md states the rule.
class Library {
public:
  /// Throws InputError when a path cannot be opened.
  Library(std::span<const std::filesystem::path> paths, Diagnostics& diagnostics,
          const SourceCache& cache = {});

  /// Sorted by path, and within a path in playing order.
  [[nodiscard]] const std::vector<LevelEntry>& levels() const { return levels_; }
  /// Whether the path at this position is a level's geometry, or a folder or archive with a level.
  [[nodiscard]] bool isLevelPath(std::size_t path) const;

  [[nodiscard]] const MountedPath& mounted(std::size_t path) const { return mounted_[path]; }

  /// The level with this name, file name or number from 1, or null. Of several levels with the
  /// name, the first of the last path is taken.
  [[nodiscard]] const LevelEntry* find(std::string_view wanted) const;
  /// The level that a loose file selects, unless a later folder or archive has levels. Null when
  /// there is none. Throws InputError when the file belongs to no level here.
  [[nodiscard]] const LevelEntry* selected() const;
  /// The levels that loose files select, and the levels of every other path, unless that path may
  /// only be supplying the selected levels with files.
  [[nodiscard]] std::vector<const LevelEntry*> named() const;
  /// The result of `find`. With `wanted` empty, `selected` or else the first level of the last path
  /// that has levels. Throws InputError when there is no such level. `otherGames` names the games
  /// that the caller has also looked for, for the message.
  [[nodiscard]] const LevelEntry& choose(std::string_view wanted,
                                         const std::string& otherGames = {}) const;

  [[nodiscard]] FileStack filesFor(const LevelEntry& level) const;
  /// The sources that belong to no one mission, for a file that is used without a level.
  [[nodiscard]] FileStack sharedFiles() const;

private:
  void listLevels(std::size_t path);
  void addTitles(std::size_t path, Diagnostics& diagnostics);
  [[nodiscard]] const LevelEntry* levelOfFile(std::size_t path) const;
  /// Whether the path holds any level of this level's name, in either game.
  [[nodiscard]] bool holdsLevelNamedLike(std::size_t path, const LevelEntry& level) const;
  [[nodiscard]] bool isLoose(const LevelEntry& level) const;
  /// The mission of a path that the level sees. A loose level sees the mission that it is a copy
  /// of.
  [[nodiscard]] std::string ownerIn(std::size_t path, const LevelEntry& level) const;
  [[nodiscard]] FileStack ownPathFiles(const LevelEntry& level) const;
  void pushPath(std::size_t path, const std::string& owner, FileStack& files) const;
  void pushLaterPath(std::size_t path, const LevelEntry& level, FileStack& beneath,
                     FileStack& above) const;

  std::vector<std::filesystem::path> paths_;
  std::vector<MountedPath> mounted_;
  std::vector<LevelEntry> levels_;
  std::optional<Diagnostic> firstDamage_; // reported as the cause when no level is found
};

} // namespace adjoin

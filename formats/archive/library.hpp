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
  std::string source; // the folder or archive that holds its geometry
  std::string owner;  // see Mount
  std::size_t path = 0;

  bool operator==(const LevelEntry&) const = default;
};

/// Everything that the user's paths hold. Later paths override earlier ones.
class Library {
public:
  /// Throws InputError when a path cannot be opened.
  Library(std::span<const std::filesystem::path> paths, Diagnostics& diagnostics,
          const SourceCache& cache = {});

  /// By path, and within a path in the order they are played.
  [[nodiscard]] const std::vector<LevelEntry>& levels() const { return levels_; }

  /// The level that `wanted` (a name, or a number from 1) or else a named loose file selects. Null
  /// when nothing selects one. Throws InputError when there is no such level, or none at all.
  [[nodiscard]] const LevelEntry* selected(std::string_view wanted) const;
  /// The same, falling back on the first level of the last path that has one.
  [[nodiscard]] const LevelEntry& choose(std::string_view wanted) const;

  [[nodiscard]] FileStack filesFor(const LevelEntry& level) const;

private:
  void listLevels(std::size_t path, Diagnostics& diagnostics);
  [[nodiscard]] const LevelEntry* named(std::string_view name) const;

  std::vector<std::filesystem::path> paths_;
  std::vector<MountedPath> mounted_;
  std::vector<LevelEntry> levels_;
  std::optional<Diagnostic> firstDamage_; // the likely cause, should there be no level
};

} // namespace adjoin

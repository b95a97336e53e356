#pragma once

#include "formats/archive/library.hpp"
#include "formats/level/placed_object.hpp"

namespace adjoin {

/// Finds and reads the files that make up one level.
class LevelFiles {
public:
  LevelFiles(const Library& library, LevelEntry entry)
      : entry_{std::move(entry)}, stack_{library.filesFor(entry_)} {}
  LevelFiles(FileStack stack, LevelEntry entry)
      : entry_{std::move(entry)}, stack_{std::move(stack)} {}

  [[nodiscard]] const LevelEntry& entry() const { return entry_; }
  [[nodiscard]] const FileStack& stack() const { return stack_; }

  [[nodiscard]] std::string geometryName() const;
  [[nodiscard]] std::string objectsName() const;
  [[nodiscard]] std::string scriptName() const { return entry_.name + ".INF"; }
  [[nodiscard]] std::string textsName() const {
    return entry_.game == Game::Outlaws ? "LOCAL.MSG" : "TEXT.MSG";
  }

  /// `geometryFile` and `parseGeometry` throw InputError.
  [[nodiscard]] File geometryFile() const;
  [[nodiscard]] Level parseGeometry(const File& file, Diagnostics& diagnostics) const;
  /// The objects of every difficulty. Empty when the level has no object file.
  [[nodiscard]] std::vector<PlacedObject> readObjects(Diagnostics& diagnostics) const;

private:
  LevelEntry entry_;
  FileStack stack_;
};

} // namespace adjoin

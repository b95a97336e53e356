#include "world/loading/level_files.hpp"

#include "formats/level/readers.hpp"

namespace adjoin {

std::string LevelFiles::geometryName() const {
  const std::string binary = entry_.name + ".LVB";
  if (entry_.game == Game::Outlaws) return stack_.chooseForm(entry_.name + ".LVT", binary);
  return stack_.has(entry_.name + ".LEV") ? entry_.name + ".LEV" : binary;
}

std::string LevelFiles::objectsName() const {
  if (entry_.game == Game::DarkForces) return entry_.name + ".O";
  return stack_.chooseForm(entry_.name + ".OBT", entry_.name + ".OBB");
}

File LevelFiles::geometryFile() const {
  if (auto file = stack_.read(geometryName())) return std::move(*file);
  throw InputError{codes::unreadable, entry_.source, "no longer holds the level " + entry_.name};
}

Level LevelFiles::parseGeometry(const File& file, Diagnostics& diagnostics) const {
  if (isDarkForcesDemoLevel(file)) {
    throw InputError{codes::unreadable, file.name,
                     "is in the binary format of the Dark Forces demo, which is not read"};
  }
  return (entry_.game == Game::Outlaws ? readLvt : readLev)(file, diagnostics);
}

std::vector<PlacedObject> LevelFiles::readObjects(Diagnostics& diagnostics) const {
  const auto read = [&](const File& file) {
    return (entry_.game == Game::Outlaws ? readObt : readO)(file, diagnostics);
  };
  return stack_.load(objectsName(), diagnostics, read).value_or(std::vector<PlacedObject>{});
}

} // namespace adjoin

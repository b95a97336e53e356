#include "retro/breach/files/level_file.hpp"

#include "formats/core/text.hpp"
#include "retro/breach/files/amiga.hpp"
#include "retro/breach/files/art.hpp"
#include "retro/breach/files/pictures.hpp"
#include "retro/breach/files/shrunk.hpp"

#include <algorithm>

namespace adjoin::retro::breach {
namespace {

/// Most records of a real level have a valid floor, or -1. Other files of the same size do not.
bool hasLikelyRecords(const Level& level) {
  const auto hasBadFloor = [](const Record& record) {
    const int start = record.place.floorStart;
    return record.used() && start != -1 && !StoredCell{0, 0, record.place.floorStart}.cell();
  };
  return std::ranges::count_if(level.records, hasBadFloor) * 2 <=
         std::ranges::count_if(level.records, &Record::used);
}

bool holdsLevel(const Source::Entry& entry) {
  if (entry.size > levelBytes) return false;
  const File file = entry.read();
  if (file.bytes.size() != levelBytes && !isShrunk(file.bytes)) return false;
  Diagnostics ignored;
  return hasLikelyRecords(readLevelFile(file, ignored, ignored).level);
}

bool mayBeDamagedLevel(const Source::Entry& entry) {
  constexpr std::size_t maxBytes = std::size_t{1} << 20;
  return entry.size <= maxBytes && !isArtName(entry.name) && !isIlbm(entry.read().bytes);
}

} // namespace

bool isScenarioName(std::string_view name) { return extensionOf(name) == "B2S"; }

bool isLevelFile(const Source::Entry& file, bool isNamed) {
  const std::string extension = extensionOf(file.name);
  if (extension == "BREACH" || isScenarioName(file.name)) return true;
  try {
    if (isNamed && extension.empty()) return mayBeDamagedLevel(file);
    return (isNamed || extension.empty()) && holdsLevel(file);
  } catch (const InputError&) {
    return false;
  }
}

LevelFile readLevelFile(const File& file, Diagnostics& diagnostics, Diagnostics& losses) {
  if (isScenarioName(file.name)) {
    return {convertForPlay(readScenario(file, diagnostics), {file.name, losses}), LevelForm::Amiga};
  }
  if (file.bytes.size() == levelBytes) return {readLevel(file)};
  return {readShrunk(file, diagnostics), LevelForm::Shrunk};
}

} // namespace adjoin::retro::breach

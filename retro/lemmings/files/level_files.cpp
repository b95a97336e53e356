#include "retro/lemmings/files/level_files.hpp"

#include "formats/core/path.hpp"
#include "formats/core/text.hpp"
#include "retro/lemmings/files/codes.hpp"
#include "retro/lemmings/files/dhtml.hpp"
#include "retro/lemmings/files/painting.hpp"
#include "retro/lemmings/files/spectrum.hpp"
#include "retro/lemmings/files/tape.hpp"
#include "script/words.hpp"

#include <algorithm>

namespace adjoin::retro::lemmings {

std::optional<Format> formatOf(std::string_view extension) {
  constexpr std::array<std::string_view, 4> extensions{"JS", "LEM", "PNG", "TAP"};
  return enumNamed<Format>(extensions, extension);
}

bool isLevelScript(const Source::Entry& file) {
  constexpr std::uint64_t maxLevelScriptBytes = 16'384;
  if (parseLevelName(file.name)) return true;
  if (file.size > maxLevelScriptBytes) return false;
  try {
    const auto text = file.read().bytes;
    return text.find("init_lemmings") != std::string::npos &&
           text.find("codebase") != std::string::npos;
  } catch (const InputError&) {
    return false;
  }
}

const Source::Entry* fileIn(std::string_view folder, std::string_view name,
                            const FileStack& files) {
  const Source* top = files.sourceOf(name);
  if (top == nullptr) return nullptr;
  if (const auto* zipped = top->findIn(folder, name)) return zipped;
  for (const auto& source : files.sources() | std::views::reverse) {
    const auto* file = source->find(name);
    if (file != nullptr && sameIgnoringCase(baseName(source->name()), folder)) return file;
  }
  return nullptr;
}

void warnOfHiddenFiles(const Source::Entry& used, const FileStack& files,
                       Diagnostics& diagnostics) {
  const auto folderOf = [](const Source::Entry& file) { return toPath(file.path).parent_path(); };
  for (const auto& source : files.sources()) {
    const auto sameNamed = source->findAll(used.name);
    const bool sharesSource = std::ranges::count(sameNamed, &used) != 0;
    for (const Source::Entry* other : sameNamed) {
      // Two folders of one name, such as two called codebase, belong to two campaigns.
      const bool competes = sharesSource ? folderOf(*other).filename() != folderOf(used).filename()
                                         : folderOf(*other) == folderOf(used).parent_path();
      if (!competes || isLevelScript(*other) || haveSameBytes(used, *other)) continue;
      FileReport{other->path, diagnostics}.warn(
          codes::hiddenFile, {}, "differs from {}, which is read instead", used.path);
    }
  }
}

Level readLevel(const std::string& name, const FileStack& files, Diagnostics& diagnostics) {
  const auto file = files.read(name);
  if (!file) throw InputError{codes::unreadable, name, "is missing"};
  switch (formatOf(extensionOf(name)).value_or(Format::Dhtml)) {
  case Format::Dhtml: return readDhtmlLevel(*file, files, diagnostics);
  case Format::Spectrum: {
    const LemFile lem = readLemFile(*file, diagnostics);
    if (const auto* bitmap = files.find(lem.bitmap)) warnOfHiddenFiles(*bitmap, files, diagnostics);
    return levelOf(withTerrain(lem, files));
  }
  case Format::Painting: {
    Level level = readPainting(*file, diagnostics);
    if (const auto levelFile = files.read(fmt::format("{}.js", stemOf(name)))) {
      applyLevelFile(readLevelFile(*levelFile, diagnostics), level);
    }
    return level;
  }
  case Format::Tape: break;
  }
  throw noLevelError(*file);
}

std::vector<AnimationFrame> readPicture(std::string_view folder, std::string_view name,
                                        const FileStack& files, Diagnostics& diagnostics) {
  // An animation may have a still of the same name in another folder.
  const Source::Entry* file = fileIn(folder, name, files);
  if (file == nullptr) file = files.find(name);
  try {
    if (file != nullptr) return decodeAnimation(file->read());
  } catch (const InputError& error) {
    diagnostics.add(error.diagnostic()).severity = Severity::Warning;
  }
  return {};
}

} // namespace adjoin::retro::lemmings

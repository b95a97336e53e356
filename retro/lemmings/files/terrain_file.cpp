#include "retro/lemmings/files/terrain_file.hpp"

#include "formats/core/path.hpp"
#include "formats/core/real_path.hpp"
#include "formats/core/text.hpp"
#include "retro/lemmings/files/dhtml.hpp"
#include "retro/lemmings/files/spectrum.hpp"

namespace adjoin::retro::lemmings {
namespace {

namespace fs = std::filesystem;

/// Finds which level owns a terrain file, by reading the level files near the output.
class TerrainOwners {
public:
  TerrainOwners(const fs::path& output, Format format) : output_{output}, format_{format} {
    // Levels look for terrain by its bare name, here and in a campaign's folder `levels`.
    const fs::path home = output.parent_path();
    std::vector folders{home, home / "levels", home / "levels/codebase"};
    if (isSameFile(home / ".", home / "../levels")) folders.push_back(home / "..");
    for (const fs::path& folder : folders) {
      if (!isFolder(folder / ".")) continue;
      for (const fs::path& path : listFolder(folder)) {
        if (isFile(path) && !isSameFile(path, output)) neighbours_.push_back(path);
      }
    }
  }

  [[nodiscard]] fs::path pathOf(const std::string& name) const {
    return format_ == Format::Dhtml ? output_.parent_path() / "codebase" / toPath(name)
                                    : output_.parent_path() / toPath(name);
  }

  /// Why the output cannot keep its terrain under `name`. Empty when it can.
  [[nodiscard]] std::string conflictWith(const std::string& name) const {
    for (const fs::path& other : neighbours_) {
      if (uses(other, name)) return fmt::format("is used by {}", other.string());
      if (sameIgnoringCase(other.filename().string(), name) && other != pathOf(name))
        return fmt::format("would clash with {}", other.string());
    }
    // If the output exists, --force was given to replace that level, not an unrelated file.
    if (pathExists(pathOf(name)) && pathExists(output_) && !uses(output_, name))
      return "is there already, and is not this level's";
    return {};
  }

private:
  [[nodiscard]] bool uses(const fs::path& level, const std::string& name) const {
    if (formatOf(extensionOf(level.string())) != format_ && level != output_) return false;
    const File file = readFile(level);
    try {
      Diagnostics unrelated;
      const std::string used = format_ == Format::Dhtml ? readLevelFile(file, unrelated).codebase
                                                        : readLemFile(file, unrelated).bitmap;
      return sameIgnoringCase(used, name) || isSameFile(pathOf(used), pathOf(name));
    } catch (const InputError&) {
      // A level that fails to parse will need its terrain once it is fixed.
      return upperCase(file.bytes).find(upperCase(name)) != std::string::npos;
    }
  }

  fs::path output_;
  Format format_;
  std::vector<fs::path> neighbours_;
};

/// `cb_STEM.js` for a DHTML level, and `STEM.bmp` for a Spectrum one.
std::string terrainName(std::string_view stem, Format format) {
  return format == Format::Dhtml ? fmt::format("cb_{}.js", stem) : fmt::format("{}.bmp", stem);
}

} // namespace

fs::path terrainPathFor(const fs::path& output, Format format, Diagnostics& diagnostics,
                        const std::optional<std::string>& oldName) {
  const std::string stem = output.stem().string();
  const std::string wanted = oldName.value_or(terrainName(stem, format));
  const TerrainOwners owners{output, format};
  const std::string conflict = owners.conflictWith(wanted);
  if (conflict.empty()) return owners.pathOf(wanted);

  std::string name = terrainName(stem, format);
  for (int number = 2; !owners.conflictWith(name).empty(); ++number)
    name = terrainName(fmt::format("{}_{}", stem, number), format);
  FileReport{output.string(), diagnostics}.note(codes::fileExists, {},
                                                "its terrain goes into {}, because {} {}",
                                                owners.pathOf(name).string(), wanted, conflict);
  return owners.pathOf(name);
}

} // namespace adjoin::retro::lemmings

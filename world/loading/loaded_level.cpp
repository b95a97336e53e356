#include "world/loading/loaded_level.hpp"

#include "formats/core/text.hpp"
#include "formats/text/utf8.hpp"
#include "script/inf/compile.hpp"
#include "world/loading/hidden_files.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace adjoin {
namespace {

IndexedVector<AnimationIndex, Surface> animatedSurfaces(const Level& level, const TextureSet& set) {
  IndexedVector<AnimationIndex, Surface> surfaces;
  if (std::ranges::none_of(set.textures, [](const Texture& t) { return t.atx.has_value(); })) {
    return surfaces;
  }
  const auto consider = [&](const TextureMapping& mapping, Surface surface) {
    if (mapping.texture && set.textures[mapping.texture].atx) surfaces.add(surface);
  };
  for (const SectorIndex sector : level.sectors.indices()) {
    for (const auto kind : flatSurfaces) {
      consider(flatMapping(level.sectors[sector], kind), Surface::of(sector, kind));
    }
    const auto walls = level.wallsOf(sector);
    for (const WallIndex wall : indicesBelow<WallIndex>(walls.size())) {
      for (const WallPart part : wallParts) {
        consider(walls[wall.slot()].mapping(part), Surface::of({sector, wall}, part));
      }
    }
  }
  std::ranges::reverse(surfaces);
  return surfaces;
}

void summariseMissing(const LevelAssets& levelAssets, Diagnostics& diagnostics) {
  if (hasGameArt(levelAssets.files.stack(), levelAssets.level.dialect->game)) return;
  constexpr std::size_t named = 3;
  const bool misreadsNames = diagnostics.count(codes::utf8Text) != 0;
  std::vector<std::string> missing;
  std::ranges::copy_if(
      levelAssets.artNames, std::back_inserter(missing), [&](const std::string& name) {
        return !levelAssets.files.stack().has(name) && (!misreadsNames || isAscii(name));
      });
  if (missing.empty()) return;
  const auto examples = std::span{missing}.first(std::min(named, missing.size()));
  FileReport{levelAssets.level.file, diagnostics}.note(
      codes::missingFiles, {},
      "placeholders stand in for {} ({}{}); name your {} folder before the level to see its art",
      counted(missing.size(), "missing file"), fmt::format("{}", fmt::join(examples, ", ")),
      missing.size() > named ? ", ..." : "", levelAssets.level.dialect->title);
}

Bounds elevatorBoundsOf(const ElevatorDef& def, const Level& level) {
  Bounds all = level.info[def.sector].bounds;
  for (const Slave slave : def.slaves) all.include(level.info[slave.sector].bounds);
  double reach = 0;
  if (def.drive == Drive::Slide) {
    reach = def.stops.empty() ? HUGE_VAL : 0;
    for (const Stop& stop : def.stops) reach = std::max(reach, std::abs(stop.value.offset));
  } else if (def.drive == Drive::Spin) {
    reach = 2 * glm::length(
                    glm::max(all.high - def.directionOrCentre, def.directionOrCentre - all.low));
  }
  return {all.low - reach, all.high + reach};
}

} // namespace

LevelAssets::LevelAssets(LevelFiles levelFiles, Level geometry, ObjectOptions options,
                         Diagnostics& diagnostics)
    : files{std::move(levelFiles)}, level{std::move(geometry)}, addresses{level},
      mod{loadForceEngineMod(files, diagnostics)} {
  const ArtLoader loader{files.stack(), diagnostics, artNames};
  textures = loadTextures(level, loader);
  colours = loadColours(level, loader);
  ObjectArtLoader artLoader{level.dialect->game, loader, textures};
  placedObjects = files.readObjects(diagnostics);
  objects = levelObjectsOf(level, placedObjects, options, mod, artLoader);
  physics = loadPhysics(level.dialect->game, files.stack(), diagnostics);
  if (level.dialect->game == Game::DarkForces) {
    const auto read = [&](const File& file) { return readGol(file, diagnostics); };
    Gol gol = files.stack().load(files.entry().name + ".GOL", diagnostics, read).value_or(Gol{});
    objectives = std::move(gol.goals);
    skippedGoals = std::move(gol.skipped);
  }
  animated = animatedSurfaces(level, textures);
  summariseMissing(*this, diagnostics);
  reportHiddenFiles(files, artNames, diagnostics);
}

std::string LoadedLevel::textOf(TextId id) const {
  if (const auto found = texts.find(id); found != texts.end()) return found->second;
  for (const ItemId key : {ItemId::Red, ItemId::Yellow, ItemId::Blue}) {
    if (dialect().game == Game::DarkForces && id == keyText(key)) {
      return fmt::format("Locked: this needs the {} key", describe(key));
    }
  }
  return fmt::format("Text {}", static_cast<std::int32_t>(id));
}

std::shared_ptr<const LevelAssets> loadAssets(const LevelFiles& files, ObjectOptions options,
                                              Diagnostics& diagnostics) {
  Level level = files.parseGeometry(files.geometryFile(), diagnostics);
  return std::make_shared<const LevelAssets>(files, std::move(level), options, diagnostics);
}

std::shared_ptr<const LoadedLevel> loadLevel(std::shared_ptr<const LevelAssets> levelAssets,
                                             Diagnostics& diagnostics) {
  const Level& level = levelAssets->level;
  const FileStack& files = levelAssets->files.stack();
  const auto switchFrames = [&](TextureIndex index) {
    const Texture& texture = levelAssets->textures.textures[index];
    return texture.isSwitch ? static_cast<int>(texture.frames.size()) : 0;
  };
  const auto compile = [&](const std::optional<File>& file) {
    return compileInf(file, level, levelAssets->addresses, switchFrames, diagnostics);
  };
  auto program = files.load(levelAssets->files.scriptName(), diagnostics, compile);
  auto texts = files.load(levelAssets->files.textsName(), diagnostics, [&](const File& file) {
    warnOfUtf8(file, Comments::HashUnlessQuoted, diagnostics);
    return readMessageTexts(file);
  });
  LoadedLevel loadedLevel{levelAssets, program ? std::move(*program) : compile(std::nullopt),
                          std::move(texts).value_or(MessageTexts{})};
  for (const ElevatorDef& def : loadedLevel.program.elevators)
    loadedLevel.elevatorBounds.add(elevatorBoundsOf(def, level));
  return std::make_shared<const LoadedLevel>(std::move(loadedLevel));
}

std::shared_ptr<const LoadedLevel> loadLevel(const LevelFiles& files, ObjectOptions options,
                                             Diagnostics& diagnostics) {
  return loadLevel(loadAssets(files, options, diagnostics), diagnostics);
}

} // namespace adjoin

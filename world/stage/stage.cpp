#include "world/stage/stage.hpp"

#include "formats/core/text.hpp"
#include "formats/text/utf8.hpp"
#include "script/inf/compile.hpp"
#include "world/stage/hidden_files.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace adjoin {
namespace {

IndexedVector<AnimationIndex, Surface> animatedSurfaces(const Level& level, const TextureSet& set) {
  IndexedVector<AnimationIndex, Surface> surfaces;
  if (std::ranges::none_of(set.textures, [](const Texture& t) { return t.atx.has_value(); })) {
    return surfaces;
  }
  const auto consider = [&](const Paint& paint, Surface surface) {
    if (paint.texture && set.textures[paint.texture].atx) surfaces.add(surface);
  };
  for (const SectorIndex sector : level.sectors.indices()) {
    for (const auto kind : flatSurfaces) {
      consider(flatPaint(level.sectors[sector], kind), Surface::of(sector, kind));
    }
    const auto walls = level.wallsOf(sector);
    for (const WallIndex wall : indicesBelow<WallIndex>(walls.size())) {
      for (const WallPart part : wallParts) {
        consider(walls[wall.slot()].paint(part), Surface::of({sector, wall}, part));
      }
    }
  }
  std::ranges::reverse(surfaces);
  return surfaces;
}

void summariseMissing(const Scenery& scenery, Diagnostics& diagnostics) {
  constexpr std::size_t named = 3;
  const bool misreadsNames = diagnostics.count(codes::utf8Text) != 0;
  std::vector<std::string> missing;
  std::ranges::copy_if(scenery.wanted, std::back_inserter(missing), [&](const std::string& name) {
    return !scenery.files.stack().has(name) && (!misreadsNames || isAscii(name));
  });
  if (missing.empty()) return;
  const auto examples = std::span{missing}.first(std::min(named, missing.size()));
  FileReport{scenery.level.file, diagnostics}.note(
      codes::missingFiles, {},
      "placeholders stand in for {} ({}{}); name your {} folder before the level to see its art",
      counted(missing.size(), "missing file"), fmt::format("{}", fmt::join(examples, ", ")),
      missing.size() > named ? ", ..." : "",
      scenery.level.dialect->game == Game::Outlaws ? "Outlaws" : "Dark Forces");
}

Bounds territoryOf(const ElevatorDef& def, const Level& level) {
  Bounds all = level.info[def.sector].bounds;
  for (const Slave slave : def.slaves) {
    const Bounds& own = level.info[slave.sector].bounds;
    all = {glm::min(all.low, own.low), glm::max(all.high, own.high)};
  }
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

Scenery::Scenery(LevelFiles levelFiles, Level geometry, CastOptions options,
                 Diagnostics& diagnostics)
    : files{std::move(levelFiles)}, level{std::move(geometry)}, addresses{level} {
  const Loader loader{files.stack(), diagnostics, wanted};
  textures = loadTextures(level, loader);
  colours = loadColours(level, loader);
  Wardrobe wardrobe{level.dialect->game, loader, textures};
  cast = castOf(level, files.readObjects(diagnostics), options, wardrobe);
  physics = loadPhysics(level.dialect->game, files.stack(), diagnostics);
  if (level.dialect->game == Game::DarkForces) {
    const auto read = [&](const File& file) { return readGol(file, diagnostics); };
    objectives =
        files.stack().load(files.entry().name + ".GOL", diagnostics, read).value_or(objectives);
  }
  animated = animatedSurfaces(level, textures);
  summariseMissing(*this, diagnostics);
  reportHiddenFiles(files, wanted, diagnostics);
}

std::string Stage::textOf(TextId id) const {
  if (const auto found = texts.find(id); found != texts.end()) return found->second;
  for (const ItemId key : {ItemId::Red, ItemId::Yellow, ItemId::Blue}) {
    if (dialect().game == Game::DarkForces && id == keyText(key)) {
      return fmt::format("Locked: this needs the {} key", describe(key));
    }
  }
  return fmt::format("Text {}", static_cast<std::int32_t>(id));
}

std::shared_ptr<const Scenery> loadScenery(const LevelFiles& files, CastOptions options,
                                           Diagnostics& diagnostics) {
  Level level = files.parseGeometry(files.geometryFile(), diagnostics);
  return std::make_shared<const Scenery>(files, std::move(level), options, diagnostics);
}

std::shared_ptr<const Stage> loadStage(std::shared_ptr<const Scenery> scenery,
                                       Diagnostics& diagnostics) {
  const Level& level = scenery->level;
  const FileStack& files = scenery->files.stack();
  const auto switchFrames = [&](TextureIndex index) {
    const Texture& texture = scenery->textures.textures[index];
    return texture.isSwitch ? static_cast<int>(texture.frames.size()) : 0;
  };
  const auto compile = [&](const std::optional<File>& file) {
    return compileInf(file, level, scenery->addresses, switchFrames, diagnostics);
  };
  auto program = files.load(scenery->files.scriptName(), diagnostics, compile);
  auto texts = files.load(scenery->files.textsName(), diagnostics, [&](const File& file) {
    warnOfUtf8(file, Comments::HashUnlessQuoted, diagnostics);
    return readMessageTexts(file);
  });
  Stage stage{scenery, program ? std::move(*program) : compile(std::nullopt),
              std::move(texts).value_or(MessageTexts{})};
  for (const ElevatorDef& def : stage.program.elevators)
    stage.territories.add(territoryOf(def, level));
  return std::make_shared<const Stage>(std::move(stage));
}

std::shared_ptr<const Stage> loadStage(const LevelFiles& files, CastOptions options,
                                       Diagnostics& diagnostics) {
  return loadStage(loadScenery(files, options, diagnostics), diagnostics);
}

} // namespace adjoin

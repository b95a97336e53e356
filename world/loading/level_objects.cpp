#include "world/loading/level_objects.hpp"

#include "formats/core/limits.hpp"
#include "formats/level/codes.hpp"
#include "world/geometry/shapes.hpp"
#include "world/loading/object_classifier.hpp"
#include "world/player/physics.hpp"

#include <algorithm>
#include <unordered_map>

namespace adjoin {
namespace {

using Kind = PlacedObject::Kind;

bool exists(const PlacedObject& object, ObjectOptions options) {
  return options.multiplayer == Multiplayer::None ? object.existsOn(options.difficulty)
                                                  : object.existsIn(options.multiplayer);
}

/// The objects that the game keeps: those that exist on the difficulty and lie in a sector.
std::vector<ObjectDef> objectsInSectors(const Geometry& geometry,
                                        const std::vector<PlacedObject>& objects,
                                        ObjectOptions options) {
  const std::vector<SectorIndex> sectors = sectorsOf(geometry.level(), objects);
  std::vector<ObjectDef> defs;
  for (std::size_t i = 0; i < objects.size(); ++i) {
    const PlacedObject& object = objects[i];
    const bool isStart = object.kind == Kind::Player || object.kind == Kind::OtherStart;
    if (!isStart && (!options.withObjects || !exists(object, options))) continue;
    if (sectors[i]) defs.push_back({object, sectors[i], Index<PlacedObject>{i}});
  }
  return defs;
}

/// A start for the multiplayer game, else the last player for the difficulty, else any start, else
/// the largest sector. This is a guess.
ObjectDef choosePlayerStart(const std::vector<ObjectDef>& defs, const Geometry& geometry,
                            ObjectOptions options) {
  const ObjectDef* best = nullptr;
  int bestRank = 0;
  for (const ObjectDef& def : defs) {
    const PlacedObject& object = def.placed;
    int rank = 0;
    if (object.kind == Kind::Player) rank = exists(object, options) ? 3 : 2;
    if (object.kind == Kind::OtherStart) rank = object.existsIn(options.multiplayer) ? 4 : 1;
    if (rank > bestRank || (rank == bestRank && rank > 1)) {
      best = &def;
      bestRank = rank;
    }
  }
  if (best != nullptr) return *best;

  const auto usableArea = [&](SectorIndex index) {
    const Sector& sector = geometry.sector(index);
    const bool usable =
        sector.ceiling.height > sector.floor.height && !geometry.walls(index).empty();
    return usable ? geometry.bounds(index).area() : 0;
  };
  const SectorIndex largest = std::ranges::max(geometry.level().sectors.indices(), {}, usableArea);
  const MapPoint location = pointInside(geometry, largest);
  return {{.position = atHeight(location, floorAt(geometry, largest, location))}, largest};
}

/// Adds objects to a level, each with all that it can drop or generate.
class ObjectAdder {
public:
  ObjectAdder(const Level& level, const ForceEngineMod& mod, ObjectArtLoader& artLoader,
              LevelObjects& objects)
      : level_{level}, mod_{mod}, artLoader_{artLoader}, objects_{objects},
        items_{artLoader.loader()} {}

  /// Loads every object's ITM, so that what is reported does not depend on the difficulty.
  void loadItems(const std::vector<PlacedObject>& placed) {
    if (level_.dialect->game != Game::Outlaws) return;
    for (const PlacedObject& object : placed) {
      if (object.kind == Kind::Sprite || object.kind == Kind::Model) items_.find(object.name);
    }
    objects_.carryLimits = items_.carryLimits();
  }

  void add(ObjectDef def) {
    offspringCount_ = 0;
    add(std::move(def), 0);
  }

private:
  ObjectIndex add(ObjectDef def, std::size_t depth) {
    std::vector<PlacedObject> offspring = classify(def);
    if (const auto* generator = def.as<Generator>(); generator != nullptr && !offspring.empty()) {
      // A script's TRIGGER ignores the limit, and corpses take room too.
      constexpr int minRoom = 4;
      const PlacedObject made = offspring.front();
      offspring.resize(std::clamp(generator->rules.maxAlive, minRoom, limits::generated), made);
    }
    const ObjectIndex index = objects_.defs.add(std::move(def));
    list(index);
    for (PlacedObject& placed : offspring) {
      if (!hasRoom(depth)) break;
      const ObjectDef& owner = objects_.defs[index];
      placed.line = owner.placed.line;
      placed.id = owner.placed.id;
      placed.position = owner.placed.position;
      const ObjectIndex added = add({.placed = std::move(placed),
                                     .sector = owner.sector,
                                     .inFile = owner.inFile,
                                     .owner = index,
                                     .offspringNumber = ++offspringCount_},
                                    depth + 1);
      objects_.defs[index].offspring.push_back(added);
    }
    return index;
  }

  std::vector<PlacedObject> classify(ObjectDef& def) {
    const bool isOutlaws = level_.dialect->game == Game::Outlaws;
    if (def.placed.kind == Kind::Sound) {
      def.ambientSound = def.placed.name + (isOutlaws ? ".WAV" : "");
      return {};
    }
    if (!isOutlaws) return classifyDarkForces(def, artLoader_, mod_);
    if (def.placed.kind == Kind::OtherStart) return {};
    return classifyOutlaws(def, artLoader_, items_);
  }

  void list(ObjectIndex index) {
    const ObjectDef& def = objects_.defs[index];
    const auto* mortal = def.as<Mortal>();
    if (mortal != nullptr && mortal->kind == Mortal::Kind::Mine) objects_.mines.push_back(index);
    if (def.owner) return;
    if (def.as<Generator>() != nullptr) objects_.generatorsById.try_emplace(def.placed.id, index);
    // That a hidden boss is not one of the enemies whose deaths he waits for is a guess.
    if (def.isHiddenBoss) {
      objects_.bossPlaces.push_back(index);
    } else if (mortal != nullptr && mortal->kind == Mortal::Kind::Enemy) {
      ++objects_.enemyCount;
    }
  }

  bool hasRoom(std::size_t depth) {
    if (depth >= limits::itemChain) return false;
    if (++laterObjects_ == limits::laterObjects + 1) {
      FileReport{level_.file, artLoader_.loader().diagnostics}.error(
          codes::overLimit, {},
          "its objects could drop or generate more than {} others; the rest never appear",
          limits::laterObjects);
    }
    return laterObjects_ <= limits::laterObjects;
  }

  const Level& level_;
  const ForceEngineMod& mod_;
  ObjectArtLoader& artLoader_;
  LevelObjects& objects_;
  ItemFiles items_;
  std::size_t offspringCount_ = 0; // of the object from the file that is being added
  std::size_t laterObjects_ = 0;
};

} // namespace

std::string ObjectDef::number() const {
  return owner ? fmt::format("#{}.{}", inFile.value(), offspringNumber)
               : fmt::format("#{}", inFile.value());
}

const Sprite* ObjectDef::sprite() const {
  const auto* found = std::get_if<std::shared_ptr<const SpriteArt>>(&objectArt);
  return found != nullptr ? &(*found)->sprite : nullptr;
}

bool ObjectDef::hasAction(SpriteActionIndex wanted) const {
  return sprite() != nullptr && sprite()->actions.has(wanted);
}

GameTime ObjectDef::lengthOf(SpriteActionIndex wanted) const {
  if (!hasAction(wanted) || sprite()->actions[wanted].views.empty()) return {};
  const SpriteAction& played = sprite()->actions[wanted];
  const SpriteView& view = played.views.front();
  return std::chrono::round<GameTime>(
      std::min(played.timeAfter(view, view.frames.size()), SpriteTime{10}));
}

ObjectSize ObjectDef::drawnSize(ObjectSize otherwise) const {
  const SpriteFrame* frame =
      sprite() != nullptr ? frameAt(*sprite(), SpriteActionIndex{0}, 0, {}) : nullptr;
  if (frame == nullptr || frame->parts.empty()) return otherwise;
  return {frame->parts[0].width / 2, frame->parts[0].height};
}

std::vector<SectorIndex> sectorsOf(const Level& level, const std::vector<PlacedObject>& objects) {
  if (level.dialect->game == Game::DarkForces) {
    std::vector<glm::dvec3> positions(objects.size());
    std::ranges::transform(objects, positions.begin(), &PlacedObject::position);
    return sectorsAt(Geometry{level}, positions);
  }
  std::unordered_map<Id, SectorIndex> byId;
  for (const SectorIndex sector : level.info.indices()) {
    byId.try_emplace(level.info[sector].id, sector);
  }
  std::vector<SectorIndex> sectors(objects.size());
  std::ranges::transform(objects, sectors.begin(), [&](const PlacedObject& object) {
    return object.sector ? byId[*object.sector] : SectorIndex{};
  });
  return sectors;
}

LevelObjects levelObjectsOf(const Level& level, const std::vector<PlacedObject>& objects,
                            ObjectOptions options, const ForceEngineMod& mod,
                            ObjectArtLoader& artLoader) {
  const Geometry geometry{level};
  const PlayerDimensions dimensions = playerDimensionsOf(level.dialect->game);
  if (level.dialect->game == Game::DarkForces) options.multiplayer = Multiplayer::None;
  const std::vector<ObjectDef> defs = objectsInSectors(geometry, objects, options);

  ObjectDef player = choosePlayerStart(defs, geometry, options);
  player.placed.kind = Kind::Player;
  player.radius = dimensions.radius;
  player.height = dimensions.height;

  LevelObjects result;
  glm::dvec3 eye = player.placed.position;
  const double floor = floorAt(geometry, player.sector, onMap(eye));
  const double ceiling = ceilingAt(geometry, player.sector, onMap(eye));
  constexpr double headroom = 0.1;
  eye.y =
      std::min(std::max(eye.y, floor) + dimensions.eyeHeight, std::max(ceiling - headroom, floor));
  result.start = {eye, player.placed.angles.y, 0, player.sector};
  if (!options.withObjects) return result;

  result.player = result.defs.add(player);
  ObjectAdder adder{level, mod, artLoader, result};
  adder.loadItems(objects);
  for (const ObjectDef& def : defs) {
    if (def.placed.kind != Kind::Player && exists(def.placed, options)) adder.add(def);
  }
  for (const ObjectDef& def : result.defs) {
    const auto* pickup = def.as<Pickup>();
    if (pickup == nullptr) continue;
    for (const Pickup::Gift& gift : pickup->gifts)
      result.itemNames.try_emplace(gift.item, def.placed.name);
  }
  return result;
}

} // namespace adjoin

#include "world/loading/dark_forces_logics.hpp"
#include "world/loading/object_classifier.hpp"

#include <algorithm>

namespace adjoin {
namespace {

using namespace std::chrono_literals;

Mortal mortalOf(const MortalLogic& logic, const ObjectDef& def) {
  Mortal mortal{.kind = logic.kind,
                .dying = logic.dying,
                .corpse = logic.corpse,
                .dyingTime = def.lengthOf(logic.dying),
                .blastRange = logic.blastRange,
                .trigger = def.placed.isBoss ? logic.asBoss : DeathTrigger::None,
                .sound = std::string{logic.sound}};
  if (logic.kind == Mortal::Kind::Mine) mortal.dyingTime = 600ms;
  if (logic.kind != Mortal::Kind::Barrel) mortal.fuse = mortal.dyingTime;
  return mortal;
}

std::vector<PlacedObject> dropsOf(const MortalLogic& logic) {
  std::vector<PlacedObject> drops;
  for (const std::string_view name : logic.drops) {
    if (const PickupLogic* pickup = pickupLogicNamed(name)) {
      drops.push_back({.kind = PlacedObject::Kind::Sprite,
                       .name = std::string{pickup->art},
                       .logics = {std::string{name}, "ANIM"}});
    }
  }
  return drops;
}

void loadPictureAndPath(ObjectDef& def, ObjectArtLoader& artLoader) {
  const PlacedObject& object = def.placed;
  if (object.kind == PlacedObject::Kind::Sprite || object.kind == PlacedObject::Kind::Model) {
    // The art of a dropped item is the game's concern, so its absence is not the level's fault.
    const bool isGamesOwn = def.owner && pickupLogicOf(object) != nullptr &&
                            !artLoader.loader().files.has(object.name) &&
                            !artLoader.loader().artNames.contains(object.name);
    def.objectArt = artLoader.objectArtOf(object.name);
    if (isGamesOwn) artLoader.loader().artNames.erase(object.name);
    if (!isGamesOwn) def.art = object.name;
  }
  for (const auto& [file, id] : object.paths) {
    std::ranges::copy(artLoader.pathOf(file, id), std::back_inserter(def.path));
  }
}

} // namespace

std::vector<PlacedObject> classifyDarkForces(ObjectDef& def, ObjectArtLoader& artLoader,
                                             const ForceEngineMod& mod) {
  constexpr SpriteActionIndex standing{5};
  const PlacedObject& object = def.placed;
  const auto logic = mortalLogicOf(object, mod);
  if (object.generator) {
    def.role = Generator{.rules = *object.generator};
    if (!logic) return {};
    return {{.kind = PlacedObject::Kind::Sprite,
             .name = object.name,
             .logics = {std::string{logic->name}}}};
  }

  loadPictureAndPath(def, artLoader);
  const bool isEnemy = logic && logic->kind == Mortal::Kind::Enemy;
  ObjectSize size = isEnemy ? ObjectSize{logic->modelSize.x, logic->modelSize.y} : ObjectSize{};
  if (object.kind == PlacedObject::Kind::Sprite)
    size = def.drawnSize(isEnemy ? unknownEnemySize : unknownObjectSize);
  def.height = object.height.value_or(size.height);
  def.animates = isEnemy || std::ranges::count(object.logics, "ANIM") != 0;
  if (isEnemy) def.action = standing;

  if (const PickupLogic* pickup = pickupLogicOf(object); pickup != nullptr && !logic) {
    const auto item = pickup->item();
    def.role = item ? Pickup{{{*item}}} : Pickup{};
    def.crushable = !item;
    return {};
  }
  // Only the picture follows a path, so such an object has no place in which to be hit.
  if (def.path.empty() && (!logic || logic->kind != Mortal::Kind::Mine))
    def.radius = std::max(object.radius.value_or(size.radius), 0.0);
  def.solid = !isEnemy;
  if (!logic) return {};
  def.role = mortalOf(*logic, def);
  return dropsOf(*logic);
}

} // namespace adjoin

#include "world/stage/roles.hpp"

#include "formats/core/text.hpp"

#include <algorithm>

namespace adjoin {
namespace {

using Kind = PlacedObject::Kind;

constexpr auto enemyLogics = std::to_array<std::string_view>(
    {"STORM1", "TROOP", "I_OFFICER", "COMMANDO", "BOSSK", "G_GUARD", "REE_YEES", "SEWER1",
     "INT_DROID", "PROBE_DROID", "REMOTE", "KELL", "BOBA_FETT", "D_TROOP"});
constexpr auto pickupLogics = std::to_array<std::string_view>(
    {"ITEM ",   "SHIELD",  "ENERGY", "POWER",   "PLASMA", "DETONATOR",   "SHELL",
     "MINE",    "MISSILE", "RIFLE",  "AUTOGUN", "MORTAR", "FUSION",      "CONCUSSION",
     "CANNON",  "BATTERY", "MEDKIT", "LIFE",    "REVIVE", "SUPERCHARGE", "INVINCIBLE",
     "GOGGLES", "CLEATS",  "MASK",   "CODE"});

bool hasLogic(const PlacedObject& object, std::span<const std::string_view> prefixes) {
  return std::ranges::any_of(object.logics, [&](const std::string& logic) {
    return std::ranges::any_of(prefixes, [&](auto prefix) { return logic.starts_with(prefix); });
  });
}

std::optional<ItemId> darkForcesItem(const PlacedObject& object) {
  for (const std::string& logic : object.logics) {
    const auto item =
        itemNamed(logic.starts_with("ITEM ") ? logic.substr(logic.find(' ') + 1) : logic);
    if (item && *item < ItemId{0}) return item;
  }
  return std::nullopt;
}

struct Size {
  double radius = 0;
  double height = 0;
};

/// That of a sprite's first frame, or else `otherwise`.
Size sizeOf(const Costume& costume, Size otherwise) {
  const auto* art = std::get_if<std::shared_ptr<const SpriteArt>>(&costume);
  const SpriteFrame* frame =
      art != nullptr ? frameAt((*art)->sprite, SpriteActionIndex{0}, 0, {}) : nullptr;
  if (frame == nullptr || frame->parts.empty()) return otherwise;
  return {frame->parts[0].width / 2, frame->parts[0].height};
}

// Without its art, an object's size is a guess.
constexpr Size unknownEnemy{0, 6};
constexpr Size unknownThing{0, 1};

} // namespace

void Roles::assign(Prop& prop) {
  const Kind kind = prop.placed.kind;
  if (kind == Kind::Sound) {
    prop.ambientSound = prop.placed.name + (game_ == Game::Outlaws ? ".WAV" : "");
  } else if (game_ == Game::DarkForces) {
    assignDarkForces(prop);
  } else if (kind != Kind::OtherStart) {
    assignOutlaws(prop);
  }
}

void Roles::assignDarkForces(Prop& prop) {
  constexpr SpriteActionIndex standing{5};
  const PlacedObject& object = prop.placed;
  const bool isEnemy = object.kind == Kind::Sprite && hasLogic(object, enemyLogics);
  if (object.kind == Kind::Sprite || object.kind == Kind::Model) {
    prop.art = object.name;
    prop.costume = wardrobe_.costumeOf(prop.art);
  }
  if (isEnemy) prop.action = standing;
  prop.animates = isEnemy || std::ranges::count(object.logics, "ANIM") != 0;
  prop.pickup = darkForcesItem(object);
  prop.crushable = !prop.pickup && hasLogic(object, pickupLogics);
  for (const auto& [file, id] : object.paths) {
    std::ranges::copy(wardrobe_.pathOf(file, id), std::back_inserter(prop.path));
  }

  const Size drawn = object.kind != Kind::Sprite
                         ? Size{}
                         : sizeOf(prop.costume, isEnemy ? unknownEnemy : unknownThing);
  prop.height = object.height.value_or(drawn.height);
  // There is no combat, so a solid enemy would bar its corridor for good.
  const bool solid = !isEnemy && !prop.pickup && !prop.crushable && prop.path.empty();
  prop.radius = solid ? std::max(object.radius.value_or(drawn.radius), 0.0) : 0;
}

void Roles::assignOutlaws(Prop& prop) {
  constexpr Size bareModel{3, 6};
  const Loader& loader = wardrobe_.loader();
  const std::string& name = prop.placed.name;
  const auto [known, isNew] = items_.try_emplace(name);
  if (isNew) {
    const auto read = [&](const File& file) { return readItm(file, loader.diagnostics); };
    known->second = loader.files.load(name + ".ITM", loader.diagnostics, read);
    if (known->second) loader.wanted.insert(name + ".ITM");
  }
  const Itm item = known->second.value_or(Itm{});
  if (item.isSpawner() || (!item.function.empty() && item.art.empty())) return;

  // Falling back on the ANIM of an item with no FUNC is a guess.
  const std::string own = name + (prop.placed.kind == Kind::Model ? ".3DO" : ".NWX");
  const bool byItem = !item.art.empty() && (!item.function.empty() || !loader.files.has(own));
  prop.art = !byItem ? own : item.art + (extensionOf(item.art).empty() ? ".NWX" : "");
  prop.costume = wardrobe_.costumeOf(prop.art);
  prop.animates = true;

  const bool isPickup = item.function.find("GROUNDOBJECT") != std::string::npos;
  if (const auto id = item.number("USE_ID"); id && isPickup && *id >= 0)
    prop.pickup = static_cast<ItemId>(*id);
  const bool isModel = std::holds_alternative<std::shared_ptr<const ModelArt>>(prop.costume);
  const Size drawn = sizeOf(prop.costume, isModel ? bareModel : unknownThing);
  prop.height = item.number("HEIGHT").value_or(drawn.height);
  const bool solid = !isPickup && !item.function.starts_with("BGY"); // enemies, as in Dark Forces
  prop.radius = solid ? std::max(item.number("RADIUS").value_or(drawn.radius), 0.0) : 0;
}

} // namespace adjoin

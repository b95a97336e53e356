#include "world/loading/object_classifier.hpp"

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

/// The size of a sprite's first frame, or `otherwise` for any other art.
Size sizeOf(const ObjectArt& objectArt, Size otherwise) {
  const auto* art = std::get_if<std::shared_ptr<const SpriteArt>>(&objectArt);
  const SpriteFrame* frame =
      art != nullptr ? frameAt((*art)->sprite, SpriteActionIndex{0}, 0, {}) : nullptr;
  if (frame == nullptr || frame->parts.empty()) return otherwise;
  return {frame->parts[0].width / 2, frame->parts[0].height};
}

// Without its art, an object's size is a guess.
constexpr Size unknownEnemy{0, 6};
constexpr Size unknownObject{0, 1};

} // namespace

void ObjectClassifier::classify(ObjectDef& def) {
  const Kind kind = def.placed.kind;
  if (kind == Kind::Sound) {
    def.ambientSound = def.placed.name + (game_ == Game::Outlaws ? ".WAV" : "");
  } else if (game_ == Game::DarkForces) {
    classifyDarkForces(def);
  } else if (kind != Kind::OtherStart) {
    classifyOutlaws(def);
  }
}

void ObjectClassifier::classifyDarkForces(ObjectDef& def) {
  constexpr SpriteActionIndex standing{5};
  const PlacedObject& object = def.placed;
  const bool isEnemy = object.kind == Kind::Sprite && hasLogic(object, enemyLogics);
  if (object.kind == Kind::Sprite || object.kind == Kind::Model) {
    def.art = object.name;
    def.objectArt = artLoader_.objectArtOf(def.art);
  }
  if (isEnemy) def.action = standing;
  def.animates = isEnemy || std::ranges::count(object.logics, "ANIM") != 0;
  def.pickup = darkForcesItem(object);
  def.crushable = !def.pickup && hasLogic(object, pickupLogics);
  for (const auto& [file, id] : object.paths) {
    std::ranges::copy(artLoader_.pathOf(file, id), std::back_inserter(def.path));
  }

  const Size drawn = object.kind != Kind::Sprite
                         ? Size{}
                         : sizeOf(def.objectArt, isEnemy ? unknownEnemy : unknownObject);
  def.height = object.height.value_or(drawn.height);
  // There is no combat, so a solid enemy would block its corridor for ever.
  const bool solid = !isEnemy && !def.pickup && !def.crushable && def.path.empty();
  def.radius = solid ? std::max(object.radius.value_or(drawn.radius), 0.0) : 0;
}

void ObjectClassifier::classifyOutlaws(ObjectDef& def) {
  constexpr Size bareModel{3, 6};
  const ArtLoader& loader = artLoader_.loader();
  const std::string& name = def.placed.name;
  const auto [known, isNew] = items_.try_emplace(name);
  if (isNew) {
    const auto read = [&](const File& file) { return readItm(file, loader.diagnostics); };
    known->second = loader.files.load(name + ".ITM", loader.diagnostics, read);
    if (known->second) loader.artNames.insert(name + ".ITM");
  }
  const Itm item = known->second.value_or(Itm{});
  if (item.isSpawner() || (!item.function.empty() && item.art.empty())) return;

  // Falling back on the ANIM of an item with no FUNC is a guess.
  const std::string own = name + (def.placed.kind == Kind::Model ? ".3DO" : ".NWX");
  const bool byItem = !item.art.empty() && (!item.function.empty() || !loader.files.has(own));
  def.art = !byItem ? own : item.art + (extensionOf(item.art).empty() ? ".NWX" : "");
  def.objectArt = artLoader_.objectArtOf(def.art);
  def.animates = true;

  const bool isPickup = item.function.find("GROUNDOBJECT") != std::string::npos;
  if (const auto id = item.number("USE_ID"); id && isPickup && *id >= 0)
    def.pickup = static_cast<ItemId>(*id);
  const bool isModel = std::holds_alternative<std::shared_ptr<const ModelArt>>(def.objectArt);
  const Size drawn = sizeOf(def.objectArt, isModel ? bareModel : unknownObject);
  def.height = item.number("HEIGHT").value_or(drawn.height);
  const bool solid = !isPickup && !item.function.starts_with("BGY"); // enemies, as in Dark Forces
  def.radius = solid ? std::max(item.number("RADIUS").value_or(drawn.radius), 0.0) : 0;
}

} // namespace adjoin

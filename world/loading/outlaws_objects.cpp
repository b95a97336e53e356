#include "formats/core/text.hpp"
#include "script/words.hpp"
#include "world/loading/object_classifier.hpp"

#include <algorithm>

namespace adjoin {
namespace {

enum class Part : std::uint8_t { Enemy, Bystander, Boss, HiddenBoss };

bool isBoss(Part part) { return part == Part::Boss || part == Part::HiddenBoss; }

struct LivingFunction {
  std::string_view name; // without _NEW
  Part part = Part::Enemy;
};

// That the remaster's Max is a plain enemy is a guess.
// clang-format off
constexpr auto livingFunctions = std::to_array<LivingFunction>({
  {"BGY"}, {"BLOODEYE"}, {"MARY"}, {"DYNAMITE"}, {"BUCKSHOT"}, {"MAX"},
  {"SHBILL"}, {"SHBLOOD"}, {"SHCHEZ"}, {"SHDICK"}, {"SHMARY"},
  {"CHICKEN", Part::Bystander}, {"CIVILIAN", Part::Bystander}, {"MARSHAL", Part::Bystander},
  {"SLIM", Part::Boss}, {"BOWERS", Part::Boss}, {"DRDEATH", Part::Boss},
  {"FARMER", Part::Boss}, {"SIMMS", Part::Boss}, {"BOB", Part::Boss},
  {"SANCHEZ", Part::HiddenBoss}, {"TWOFEATHERS", Part::HiddenBoss},
});
// clang-format on

const LivingFunction* livingFunctionOf(std::string_view function) {
  if (function.starts_with("BGY")) return livingFunctions.data();
  if (!function.ends_with("_NEW")) return nullptr;
  return rowNamed(livingFunctions, function.substr(0, function.rfind('_')));
}

Mortal mortalOf(const Itm& item, Part part, const ObjectDef& def) {
  constexpr double usualDeath = 21;
  constexpr GameTime longestDeath = std::chrono::seconds{3};
  const SpriteActionIndex dying{
      static_cast<int>(std::clamp(item.number("CHEST_DIE_CHOR").value_or(usualDeath), -1.0, 1e9))};
  return {.kind = part == Part::Bystander ? Mortal::Kind::Bystander : Mortal::Kind::Enemy,
          .dying = dying,
          .corpse = dying,
          .dyingTime =
              part == Part::Boss ? GameTime{} : std::min(def.lengthOf(dying), longestDeath),
          .trigger = isBoss(part) ? DeathTrigger::EndOfLevel : DeathTrigger::None,
          .sound = withExtension(item.text("DIE_SOUND"), "WAV")};
}

std::vector<PlacedObject> spriteNamed(const std::string& name) {
  if (name.empty()) return {};
  return {{.kind = PlacedObject::Kind::Sprite, .name = std::string{stemOf(name)}}};
}

} // namespace

bool isOutlawsBoss(const Itm& item) {
  const LivingFunction* living = livingFunctionOf(item.function);
  return living != nullptr && isBoss(living->part);
}

std::vector<PlacedObject> classifyOutlaws(ObjectDef& def, ObjectArtLoader& artLoader,
                                          ItemFiles& items) {
  constexpr ObjectSize bareModel{3, 6};
  static const Itm absent;
  const std::string& name = def.placed.name;
  const FileStack& files = artLoader.loader().files;
  const Itm* found = items.find(name);
  const Itm& item = found != nullptr ? *found : absent;
  if (item.function == "GEN_NEW") {
    const Generator generator = generatorOf(item);
    def.role = generator;
    return spriteNamed(generator.sound.empty() ? item.text("GENERATE") : "");
  }
  if (item.function == "NODE_NEW" || (!item.function.empty() && item.art.empty())) return {};

  // Falling back on the ANIM of an item with no FUNC is a guess.
  const std::string own = name + (def.placed.kind == PlacedObject::Kind::Model ? ".3DO" : ".NWX");
  const bool byItem = !item.art.empty() && (!item.function.empty() || !files.has(own));
  def.art = byItem ? withExtension(item.art, "NWX") : own;
  def.objectArt = artLoader.objectArtOf(def.art);
  if (std::holds_alternative<std::monostate>(def.objectArt)) return {}; // the game skips it
  def.animates = true;

  const LivingFunction* living = livingFunctionOf(item.function);
  const bool isModel = std::holds_alternative<std::shared_ptr<const ModelArt>>(def.objectArt);
  const ObjectSize size = def.drawnSize(isModel             ? bareModel
                                        : living != nullptr ? unknownEnemySize
                                                            : unknownObjectSize);
  def.height = item.number("HEIGHT").value_or(size.height);
  def.followsFloor = def.placed.followsFloor || living != nullptr || item.isGroundItem();
  if (item.isGroundItem()) {
    def.role = items.pickupOf(item);
    return {};
  }
  if (item.function == "INV_OBJECT") {
    if (item.find("TYPE") == nullptr) return {};
    def.role = Prop{item.text("TYPE") == "SHOOT"};
  }
  def.radius = std::max(item.number("RADIUS").value_or(size.radius), 0.0);
  def.solid = living == nullptr;
  if (living == nullptr) return {};

  def.role = mortalOf(item, living->part, def);
  def.isHiddenBoss = living->part == Part::HiddenBoss;
  const bool dropsAmmunition = item.find("DROP_ITEM") == nullptr && name != "GDROP1" &&
                               living->part != Part::Bystander && files.has("GDROP1.ITM");
  return spriteNamed(dropsAmmunition ? "GDROP1" : item.text("DROP_ITEM"));
}

} // namespace adjoin

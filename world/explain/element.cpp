#include "world/explain/element.hpp"

#include "formats/core/ranges.hpp"
#include "formats/core/text.hpp"
#include "script/words.hpp"
#include "world/flight.hpp"
#include "world/geometry/shapes.hpp"
#include "world/loading/dark_forces_logics.hpp"

#include <fmt/format.h>

namespace adjoin {
namespace {

struct Noun {
  std::string_view name; // the start of a logic or a pickup's name
  std::string_view noun;
};

// Any other logic is its own noun, in lower case. A longer name stands before its own start.
// clang-format off
constexpr auto nouns = std::to_array<Noun>({
  {"I_OFFICER", "officer"}, {"TROOP", "stormtrooper"}, {"STORM1", "stormtrooper"},
  {"BOSSK", "Trandoshan"}, {"G_GUARD", "Gamorrean guard"}, {"REE_YEES", "Gran"},
  {"SEWER1", "dianoga"}, {"INT_DROID", "interrogation droid"}, {"KELL", "kell dragon"},
  {"BOBA_FETT", "Boba Fett"}, {"D_TROOP1", "phase 1 Dark Trooper"},
  {"D_TROOP2", "phase 2 Dark Trooper"}, {"D_TROOP3", "phase 3 Dark Trooper"},
  {"MOUSEBOT", "mouse droid"}, {"RED", "red key"}, {"YELLOW", "yellow key"}, {"BLUE", "blue key"},
  {"PLANS", "Death Star plans"}, {"PHRIK", "Phrik metal"}, {"NAVA", "Nava card"},
  {"DATATAPE", "data tape"}, {"DT_WEAPON", "Dark Trooper weapon"}, {"PILE", "player's gear"},
  {"ENERGY", "energy unit"}, {"POWER", "power cell"}, {"PLASMA", "plasma cartridge"},
  {"FUSION", "fusion cutter"}, {"CONCUSSION", "concussion rifle"}, {"LIFE", "extra life"},
});
// clang-format on

std::string nounOfLogic(std::string_view logic) {
  if (logic.starts_with("CODE")) return fmt::format("code card {}", logic.substr(4));
  for (const auto& [name, noun] : nouns) {
    if (logic.starts_with(name)) return std::string{noun};
  }
  std::string noun{logic};
  for (char& c : noun) c = c == '_' ? ' ' : c >= 'A' && c <= 'Z' ? static_cast<char>(c + 32) : c;
  return noun;
}

std::string nameOfItem(const LevelAssets& assets, ItemId item) {
  if (item < ItemId{0}) return "the " + nounOfLogic(upperCase(describe(item)));
  const auto named = assets.objects.itemNames.find(item);
  const std::string number = "item " + describe(item);
  return named == assets.objects.itemNames.end() ? number : named->second + " (" + number + ")";
}

/// A key or goal item by its name, and anything else by its noun.
std::string nameOfOffspring(const LevelAssets& assets, const ObjectDef& def) {
  const auto* pickup = def.as<Pickup>();
  return pickup != nullptr && !pickup->gifts.empty() ? nameOfItem(assets, pickup->gifts[0].item)
                                                     : nounOf(def);
}

std::vector<std::string> describeMortal(const LevelAssets& assets, const ObjectDef& def,
                                        const Mortal& mortal) {
  auto phrases = transformed(def.offspring, [&](ObjectIndex drop) {
    return "drops " + nameOfOffspring(assets, assets.objects.defs[drop]);
  });
  if (mortal.blastRange > 0) phrases.emplace_back("explodes");
  if (def.isHiddenBoss) phrases.emplace_back("appears when most enemies are dead");
  if (mortal.trigger == DeathTrigger::EndOfLevel)
    phrases.emplace_back("a boss whose death ends it");
  if (const auto sector = sectorNameOf(mortal.trigger); !sector.empty())
    phrases.push_back(fmt::format("a boss whose death triggers '{}'", sector));
  return phrases;
}

std::vector<std::string> formsOf(const World& world, Address address) {
  const LevelAssets& assets = world.levelAssets();
  const bool hasIds = assets.level.dialect->hasIds;
  const std::string sector = assets.addresses.describe(Address::of(address.sector));
  const bool isNamed = !lacksScriptName(assets, address);
  std::vector<std::string> forms;
  if (isNamed) forms.push_back(assets.addresses.describe(address));
  if (!address.wall) {
    if (isNamed) forms.push_back("ITEM: SECTOR NAME: " + sector);
    if (hasIds) forms.push_back(hexOf(assets.level.info[address.sector].id));
    const Sector& now = world.geometry.sector(address.sector);
    for (const double height : {now.floor.height, now.ceiling.height})
      forms.push_back(fmt::format("STOP: {}", roundedForScript(height)));
    return forms;
  }
  const std::string number = hasIds ? hexOf(world.geometry.wall(address.wallRef()).id)
                                    : std::to_string(address.wall.value());
  if (hasIds && isNamed) forms.insert(forms.begin(), fmt::format("{}({})", sector, number));
  if (isNamed) forms.push_back(fmt::format("ITEM: LINE NAME: {} NUM: {}", sector, number));
  // A hinge is where the wall was drawn, however far the door has swung since.
  const auto [left, right] = segmentOf(assets.level.wallsOf(address.sector)[address.wall.slot()],
                                       assets.level.verticesOf(address.sector));
  for (const MapPoint end : {left, right}) forms.push_back("CENTER: " + scriptFormOf(end));
  return forms;
}

} // namespace

std::string nounOf(const ObjectDef& def) {
  const PlacedObject& placed = def.placed;
  if (placed.kind == PlacedObject::Kind::Player) return "player's start";
  if (placed.kind == PlacedObject::Kind::OtherStart) return "respawn point";
  if (def.as<Generator>() != nullptr) return "generator";
  if (def.as<Mortal>() != nullptr) {
    if (const auto logic = mortalLogicOf(placed, {})) return nounOfLogic(logic->name);
    if (!placed.logics.empty()) return nounOfLogic(placed.logics.front());
  }
  if (const PickupLogic* logic = pickupLogicOf(placed)) return nounOfLogic(logic->name);
  return placed.name.empty() ? "spirit" : placed.name;
}

std::string nameOf(const LevelAssets& assets, const Element& element) {
  constexpr std::array<std::string_view, 4> endpoints{"the player", "an enemy", "the level's start",
                                                      "the level's end"};
  return std::visit(
      Overloaded{
          [](std::monostate) { return std::string{}; },
          [&](Address address) { return assets.addresses.describe(address); },
          [&](ObjectIndex object) {
            return nounOf(assets.objects.defs[object]) + " " + assets.objects.defs[object].number();
          },
          [&](ItemId item) { return nameOfItem(assets, item); },
          [](GoalNumber goal) { return fmt::format("goal {}", static_cast<std::int32_t>(goal)); },
          [&](Endpoint endpoint) { return std::string{nameIn(endpoints, endpoint)}; }},
      element);
}

std::string titleOf(const World& world, const Element& element) {
  const LevelAssets& assets = world.levelAssets();
  const auto idNote = [&](Id id) {
    return assets.level.dialect->hasIds ? ", id " + hexOf(id) : "";
  };
  if (const auto* object = std::get_if<ObjectIndex>(&element)) {
    const ObjectDef& def = world.defOf(*object);
    return fmt::format("Object {}{}: {}", def.number(), def.owner ? "" : idNote(def.placed.id),
                       describeObject(assets, *object));
  }
  const auto* address = std::get_if<Address>(&element);
  if (address == nullptr || !address->sector) return nameOf(assets, element);
  if (address->wall)
    return "Wall " + nameOf(assets, element) + idNote(world.geometry.wall(address->wallRef()).id);
  const SectorInfo& info = assets.level.info[address->sector];
  return fmt::format("Sector @{}{}{}{}", address->sector.value(), info.name.empty() ? "" : " ",
                     info.name, idNote(info.id));
}

std::string describeObject(const LevelAssets& assets, ObjectIndex object) {
  const ObjectDef& def = assets.objects.defs[object];
  std::vector words{nounOf(def)};
  std::visit(
      Overloaded{
          [&](std::monostate) {
            if (!def.path.empty()) words.emplace_back("follows a path");
            if (!def.ambientSound.empty()) words.emplace_back("a sound");
            if (words.size() == 1 && words[0] == def.placed.name)
              words.emplace_back("a decoration");
          },
          [&](const Pickup& pickup) {
            // Dark Forces' pickups are named for what they give.
            for (const auto& [item, count] : pickup.gifts) {
              words.push_back(item >= ItemId{0}  ? "opens what needs item " + describe(item)
                              : isGoalItem(item) ? "a goal item"
                                                 : "opens doors");
            }
            if (pickup.gifts.empty()) words.emplace_back("a pickup");
          },
          [&](const Mortal& mortal) {
            if (def.placed.logics.empty())
              words.emplace_back(mortal.kind == Mortal::Kind::Enemy ? "an enemy" : "a bystander");
            std::ranges::move(describeMortal(assets, def, mortal), std::back_inserter(words));
          },
          [&](const Prop& prop) {
            words.emplace_back(prop.takesShots ? "reacts to a shot" : "reacts to use");
          },
          [&](const Generator& generator) {
            if (!generator.sound.empty()) words.push_back("plays " + generator.sound);
            if (def.offspring.empty()) return;
            const ObjectDef& made = assets.objects.defs[def.offspring.front()];
            words.push_back("makes " + nameOfOffspring(assets, made));
          }},
      def.role);
  return fmt::format("{}", fmt::join(words, ", "));
}

std::vector<ItemId> itemsFrom(const LevelAssets& assets, ObjectIndex object) {
  const ObjectDef& def = assets.objects.defs[object];
  std::set<ItemId> items;
  if (const auto* pickup = def.as<Pickup>()) {
    for (const Pickup::Gift& gift : pickup->gifts) items.insert(gift.item);
  }
  for (const ObjectIndex offspring : def.offspring)
    std::ranges::copy(itemsFrom(assets, offspring), std::inserter(items, items.end()));
  return {items.begin(), items.end()};
}

std::optional<SectorPoint> sectorPointOf(const World& world, const Element& element) {
  if (const auto* address = std::get_if<Address>(&element); address != nullptr && address->sector)
    return SectorPoint{address->sector, centreOf(world.geometry, *address)};
  const auto* object = std::get_if<ObjectIndex>(&element);
  if (object == nullptr) return std::nullopt;
  const Body& body = world.bodies[*object];
  const SectorIndex sector = body.sector ? body.sector : world.defOf(*object).sector;
  if (!sector) return std::nullopt;
  return SectorPoint{sector, body.position + glm::dvec3{0, world.defOf(*object).height / 2, 0}};
}

std::vector<std::string> scriptFormsOf(const World& world, const Element& element) {
  if (const auto* address = std::get_if<Address>(&element); address != nullptr && address->sector)
    return formsOf(world, *address);
  if (const auto* item = std::get_if<ItemId>(&element)) {
    if (isGoalItem(*item)) return {describe(*item)};
    return {describe(*item), (*item < ItemId{0} ? "KEY: " : "OBJECT: ") + describe(*item)};
  }
  const auto* object = std::get_if<ObjectIndex>(&element);
  if (object == nullptr) return {};
  const ObjectDef& def = world.defOf(*object);
  std::vector forms{def.number(), scriptFormOf(onMap(def.placed.position))};
  if (world.geometry.dialect().hasIds && !def.owner)
    forms.insert(forms.begin(), "!" + hexOf(def.placed.id));
  return forms;
}

bool lacksScriptName(const LevelAssets& assets, const Element& element) {
  return std::holds_alternative<Address>(element) && nameOf(assets, element).starts_with('@');
}

double roundedForScript(double value) {
  return std::round(value * 1000) / 1000 + 0.0; // adding 0 turns -0 into 0
}

std::string scriptFormOf(MapPoint point) {
  return fmt::format("{} {}", roundedForScript(point.x), roundedForScript(point.y));
}

} // namespace adjoin

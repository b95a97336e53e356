#include "world/loading/dark_forces_logics.hpp"

#include "script/words.hpp"

namespace adjoin {
namespace {

constexpr MortalLogic officer(std::string_view name, std::string_view drop) {
  return {name, {drop}, "ST-DIE-1.VOC"};
}

constexpr MortalLogic boss(std::string_view name, std::string_view sound,
                           DeathTrigger trigger = DeathTrigger::BossSector,
                           std::array<std::string_view, 2> drops = {}) {
  return {name, drops, sound, SpriteActionIndex{2}, SpriteActionIndex{4}, {}, 0, trigger};
}

constexpr MortalLogic machine(std::string_view name, std::string_view sound, glm::dvec2 size,
                              std::string_view drop = {}) {
  return {name, {drop}, sound, {}, {}, {}, 0, {}, size};
}

// clang-format off
const auto mortalLogics = std::to_array<MortalLogic>({
  {"TROOP", {"RIFLE"}, "ST-DIE-1.VOC"},
  {"STORM1", {"RIFLE"}, "ST-DIE-1.VOC"},
  {"COMMANDO", {"RIFLE"}, "ST-DIE-1.VOC"},
  officer("I_OFFICER", "ENERGY"),
  officer("I_OFFICERR", "RED"), officer("I_OFFICERY", "YELLOW"), officer("I_OFFICERB", "BLUE"),
  officer("I_OFFICER1", "CODE1"), officer("I_OFFICER2", "CODE2"), officer("I_OFFICER3", "CODE3"),
  officer("I_OFFICER4", "CODE4"), officer("I_OFFICER5", "CODE5"), officer("I_OFFICER6", "CODE6"),
  officer("I_OFFICER7", "CODE7"), officer("I_OFFICER8", "CODE8"), officer("I_OFFICER9", "CODE9"),
  {"BOSSK", {"CONCUSSION"}, "BOSSKDIE.VOC"},
  {"G_GUARD", {}, "GAMOR-1.VOC"},
  {"REE_YEES", {"DETONATORS"}, "REEYEE-3.VOC"},
  {"REE_YEES2", {}, "REEYEE-3.VOC"},
  {"SEWER1", {}, "CREATDIE.VOC"},
  {"INT_DROID", {"POWER"}, "EX-SMALL.VOC"},
  {.name = "PROBE_DROID", .drops = {"POWER"}, .sound = "PROBALM.VOC", .blastRange = 30},
  {.name = "REMOTE", .sound = "EX-TINY1.VOC", .corpse = {}},
  boss("KELL", "KELL-7.VOC"),
  boss("BOBA_FETT", "BOBA-4.VOC"),
  boss("D_TROOP1", "PHASE1C.VOC"),
  boss("D_TROOP2", "PHASE2C.VOC", DeathTrigger::BossSector, {"PLASMA", "MISSILES"}),
  boss("D_TROOP3", "PHASE3C.VOC", DeathTrigger::MohcSector),
  machine("TURRET", "", {3, -2}),
  machine("WELDER", "WELD-DIE.VOC", {10, 4}),
  machine("MOUSEBOT", "EEEK-3.VOC", {2, 1}, "BATTERY"), // the game takes its size from its model
  {"BARREL", {}, "EX-MED1.VOC", SpriteActionIndex{1}, {}, Mortal::Kind::Barrel, 40},
  {"LAND_MINE", {}, "EX-LRG1.VOC", {}, {}, Mortal::Kind::Mine, 45},
  {"SCENERY", {}, "", SpriteActionIndex{1}, SpriteActionIndex{1}, Mortal::Kind::Scenery},
});

constexpr auto pickupLogics = std::to_array<PickupLogic>({
  {"RED", "IKEYR.FME"}, {"YELLOW", "IKEYY.FME"}, {"BLUE", "IKEYB.FME"},
  {"PLANS", "IDPLANS.WAX"}, {"PHRIK", "IPHRIK.WAX"}, {"NAVA", "INAVA.WAX"},
  {"DT_WEAPON", "IDTGUN.WAX"}, {"DATATAPE", "IDATA.FME"}, {"PILE", "IPILE.FME"},
  {"ITEM10", "ITEM10.WAX"},
  {"CODE1", "DET_CODE.FME"}, {"CODE2", "DET_CODE.FME"}, {"CODE3", "DET_CODE.FME"},
  {"CODE4", "DET_CODE.FME"}, {"CODE5", "DET_CODE.FME"}, {"CODE6", "DET_CODE.FME"},
  {"CODE7", "DET_CODE.FME"}, {"CODE8", "DET_CODE.FME"}, {"CODE9", "DET_CODE.FME"},
  {"RIFLE", "IST-GUNI.FME"}, {"AUTOGUN", "IAUTOGUN.FME"}, {"MORTAR", "IMORTAR.FME"},
  {"FUSION", "IFUSION.FME"}, {"CONCUSSION", "ICONCUS.FME"}, {"CANNON", "ICANNON.FME"},
  {"ENERGY", "IENERGY.FME"}, {"POWER", "IPOWER.FME"}, {"PLASMA", "IPLAZMA.FME"},
  {"DETONATOR", "IDET.FME"}, {"DETONATORS", "IDETS.FME"}, {"SHELL", "ISHELL.FME"},
  {"SHELLS", "ISHELLS.FME"}, {"MINE", "IMINE.FME"}, {"MINES", "IMINES.FME"},
  {"MISSILE", "IMSL.FME"}, {"MISSILES", "IMSLS.FME"}, {"SHIELD", "IARMOR.WAX"},
  {"GOGGLES", "IGOGGLES.FME"}, {"CLEATS", "ICLEATS.FME"}, {"MASK", "IMASK.FME"},
  {"BATTERY", "IBATTERY.FME"}, {"INVINCIBLE", "IINVINC.WAX"}, {"SUPERCHARGE", "ICHARGE.FME"},
  {"REVIVE", "IREVIVE.WAX"}, {"LIFE", "ILIFE.WAX"}, {"MEDKIT", "IMEDKIT.FME"},
});
// clang-format on

/// The word after `prefix` in a logic that starts with it, and otherwise the first word.
std::string_view wordAfter(std::string_view prefix, std::string_view logic) {
  return logic.starts_with(prefix) ? logic.substr(prefix.size()) : logic.substr(0, logic.find(' '));
}

} // namespace

std::optional<MortalLogic> mortalLogicOf(const PlacedObject& object, const ForceEngineMod& mod) {
  for (const std::string& logic : object.logics) {
    const std::string_view name = wordAfter("GENERATOR ", logic);
    if (const CustomLogic* custom = mod.customLogic(name)) {
      // JSON says RED_KEY where a LOGIC line says RED.
      const std::string_view drop = custom->dropItem;
      return MortalLogic{.name = custom->name,
                         .drops = {drop.substr(0, drop.find("_KEY"))},
                         .blastRange = custom->explosionRange};
    }
    if (const auto* found = rowNamed(mortalLogics, name)) return *found;
  }
  return std::nullopt;
}

const PickupLogic* pickupLogicOf(const PlacedObject& object) {
  for (const std::string& logic : object.logics) {
    if (const auto* found = pickupLogicNamed(wordAfter("ITEM ", logic))) return found;
  }
  return nullptr;
}

const PickupLogic* pickupLogicNamed(std::string_view name) { return rowNamed(pickupLogics, name); }

std::string_view sectorNameOf(DeathTrigger trigger) {
  if (trigger == DeathTrigger::BossSector) return "boss";
  return trigger == DeathTrigger::MohcSector ? "mohc" : "";
}

} // namespace adjoin

#include "formats/dark_forces/custom_logics.hpp"

#include "formats/core/text.hpp"
#include "formats/level/codes.hpp"
#include "formats/text/json.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <span>

namespace adjoin {
namespace {

// A file gives an item or an effect by its name, or by its position in these lists.
// clang-format off
constexpr auto dropItemNames = std::to_array<std::string_view>({
    "PLANS", "PHRIK", "NAVA", "DT_WEAPON", "DATATAPE", "RIFLE", "AUTOGUN", "MORTAR", "FUSION",
    "CONCUSSION", "CANNON", "ENERGY", "POWER", "PLASMA", "DETONATOR", "DETONATORS", "SHELL",
    "SHELLS", "MINE", "MINES", "MISSILE", "MISSILES", "SHIELD", "RED_KEY", "YELLOW_KEY", "BLUE_KEY",
    "GOGGLES", "CLEATS", "MASK", "BATTERY", "CODE1", "CODE2", "CODE3", "CODE4", "CODE5", "CODE6",
    "CODE7", "CODE8", "CODE9", "INVINCIBLE", "SUPERCHARGE", "REVIVE", "LIFE", "MEDKIT", "PILE",
    "ITEM10"});
constexpr auto effectNames = std::to_array<std::string_view>({
    "SMALL_EXP", "THERMDET_EXP", "PLASMA_EXP", "MORTAR_EXP", "CONCUSSION", "CONCUSSION2",
    "MISSILE_EXP", "MISSILE_WEAK", "PUNCH", "CANNON_EXP", "REPEATER_EXP", "LARGE_EXP", "EXP_BARREL",
    "EXP_INVIS", "SPLASH", "EXP_35", "EXP_NO_DMG", "EXP_25"});
constexpr std::array<double, effectNames.size()> effectRanges{
    0, 30, 0, 40, 25, 25, 40, 40, 0, 0, 0, 45, 40, 20, 0, 30, 0, 20};
// clang-format on

std::optional<std::size_t> positionIn(std::span<const std::string_view> names,
                                      const JsonValue& value) {
  if (const auto* name = value.as<std::string>()) {
    const auto found = std::ranges::find(names, upperCase(*name));
    if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
  }
  const auto* number = value.as<double>();
  if (number == nullptr || *number < 0 || *number >= static_cast<double>(names.size()))
    return std::nullopt;
  return static_cast<std::size_t>(*number);
}

std::string dropItemOf(const JsonValue& value, const FileReport& report) {
  const auto* name = value.as<std::string>();
  const auto* number = value.as<double>();
  const auto position = positionIn(dropItemNames, value);
  if (name != nullptr && position == dropItemNames.size() - 1) {
    report.warn(codes::ignoredSetting, value.at,
                "nothing is dropped: The Force Engine takes ITEM10 here only as the number {}",
                *position);
  } else if (position) {
    return std::string{dropItemNames.at(*position)};
  } else if (name != nullptr && !name->empty()) {
    report.warn(codes::ignoredSetting, value.at, "nothing is dropped: '{}' is not an item{}", *name,
                suggestion(*name, dropItemNames));
  } else if (number != nullptr && *number != -1) {
    report.warn(codes::ignoredSetting, value.at, "nothing is dropped: no item has the number {}",
                *number);
  }
  return {};
}

void readProperty(const JsonValue& property, const FileReport& report, CustomLogic& logic) {
  if (property.isCalled("dropItem")) {
    logic.dropItem = dropItemOf(property, report);
  } else if (property.isCalled("isFlying") && property.as<bool>() != nullptr) {
    logic.isFlying = *property.as<bool>();
  } else if (property.isCalled("dieEffect")) {
    // Any other name may be an effect of the mod's own, and those are not read.
    if (const auto effect = positionIn(effectNames, property))
      logic.explosionRange = effectRanges.at(*effect);
  }
}

/// The Force Engine goes by position: the name comes first, and the properties second.
std::optional<CustomLogic> customLogicOf(const JsonValue& entry, const FileReport& report) {
  const auto& members = entry.children;
  const bool hasName = !members.empty() && members[0].isCalled("logicName");
  const auto* name = hasName ? members[0].as<std::string>() : nullptr;
  if (name == nullptr) {
    report.warn(codes::ignoredSetting, entry.at,
                "this logic is ignored, because it does not start with its 'logicName'");
    return std::nullopt;
  }
  CustomLogic logic{upperCase(*name)};
  if (members.size() > 1) {
    for (const JsonValue& property : members[1].children) readProperty(property, report, logic);
  }
  return logic;
}

} // namespace

std::vector<CustomLogic> readCustomLogics(const File& file, Diagnostics& diagnostics) {
  const FileReport report{file.name, diagnostics};
  const JsonValue root = readJson(file);
  std::vector<CustomLogic> logics;
  for (const JsonValue& section : root.children) {
    if (!section.isCalled("logics")) continue;
    if (section.as<JsonValue::Array>() == nullptr) {
      report.warn(codes::ignoredSetting, section.at, "'{}' is ignored, because it is not a list",
                  section.key);
      continue;
    }
    for (const JsonValue& entry : section.children) {
      if (auto logic = customLogicOf(entry, report)) logics.push_back(std::move(*logic));
    }
  }
  return logics;
}

} // namespace adjoin

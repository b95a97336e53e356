#include "formats/dark_forces/mod_conf.hpp"

#include "formats/core/text.hpp"
#include "formats/level/codes.hpp"
#include "formats/text/json.hpp"
#include "formats/text/word_lines.hpp"

#include <algorithm>
#include <array>
#include <span>

namespace adjoin {
namespace {

struct ItemSetting {
  std::string_view key;
  std::string_view item;
};

constexpr auto itemSettings = std::to_array<ItemSetting>({{"redKey", "RED"},
                                                          {"yellowKey", "YELLOW"},
                                                          {"blueKey", "BLUE"},
                                                          {"plans", "PLANS"},
                                                          {"phrik", "PHRIK"},
                                                          {"nava", "NAVA"},
                                                          {"datatape", "DATATAPE"},
                                                          {"dtWeapon", "DT_WEAPON"}});

/// Nothing, with a warning, unless the value is true or false. The value may be in quotes.
std::optional<bool> switchOf(const JsonValue& setting, const FileReport& report) {
  if (const auto* value = setting.as<bool>()) return *value;
  if (const auto* text = setting.as<std::string>()) {
    if (sameIgnoringCase(*text, "true")) return true;
    if (sameIgnoringCase(*text, "false")) return false;
  }
  report.warn(codes::ignoredSetting, setting.at, "'{}' must be true or false", setting.key);
  return std::nullopt;
}

/// None, with a warning, unless the value is a JSON object.
std::span<const JsonValue> settingsIn(const JsonValue& value, const FileReport& report) {
  if (value.as<JsonValue::Object>() != nullptr) return value.children;
  report.warn(codes::ignoredSetting, value.at, "{} must hold settings between {{ and }}",
              value.key.empty() ? "the file" : "'" + value.key + "'");
  return {};
}

std::vector<ModConf::StartItem> startItemsOf(const JsonValue& level, const FileReport& report) {
  std::vector<ModConf::StartItem> items;
  bool hasOnlyPistol = false;
  for (const JsonValue& setting : settingsIn(level, report)) {
    if (setting.key == "bryarOnly") hasOnlyPistol = switchOf(setting, report).value_or(false);
    const auto* row = std::ranges::find_if(
        itemSettings, [&](const ItemSetting& each) { return setting.isCalled(each.key); });
    if (row == itemSettings.end()) continue;
    if (setting.key != row->key) {
      report.warn(codes::ignoredSetting, setting.at, "'{}' is ignored; write it as '{}'",
                  setting.key, row->key);
      continue;
    }
    std::erase_if(items, [&](const ModConf::StartItem& item) { return item.name == row->item; });
    if (switchOf(setting, report).value_or(false)) items.push_back({row->item, setting.at});
  }
  if (hasOnlyPistol) items.clear();
  return items;
}

void readOverride(const JsonValue& setting, const FileReport& report, ModConf& conf) {
  if (setting.isCalled("jsonAiLogics"))
    conf.usesCustomLogics = switchOf(setting, report).value_or(true);
  if (!setting.isCalled("levelOverrides")) return;
  for (const JsonValue& level : settingsIn(setting, report)) {
    const std::string name = upperCase(level.key);
    conf.startItems[name.ends_with(".LEV") ? std::string{stemOf(name)} : name] =
        startItemsOf(level, report);
  }
}

bool isSupportedVersion(const JsonValue& version) {
  if (const auto* text = version.as<std::string>()) return leadingInteger(*text) >= 1;
  const auto* number = version.as<double>();
  return number != nullptr && *number >= 1;
}

} // namespace

ModConf readModConf(const File& file, Diagnostics& diagnostics) {
  const FileReport report{file.name, diagnostics};
  const JsonValue root = readJson(file);
  ModConf conf{file.name};
  for (const JsonValue& section : settingsIn(root, report)) {
    if (section.isCalled("TFE_VERSION") && !isSupportedVersion(section)) {
      report.warn(codes::ignoredSetting, section.at,
                  "the rest of the file is ignored, because TFE_VERSION is not 1 or more");
      break;
    }
    if (!section.isCalled("TFE_OVERRIDES")) continue;
    for (const JsonValue& setting : settingsIn(section, report))
      readOverride(setting, report, conf);
  }
  return conf;
}

} // namespace adjoin

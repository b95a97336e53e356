#include "viewer/settings.hpp"

#include "formats/core/diagnostics.hpp"
#include "viewer/versioned_json.hpp"

#include <utility>

namespace adjoin {

using Json = nlohmann::json;

// NOLINTNEXTLINE(modernize-avoid-c-arrays)
NLOHMANN_JSON_SERIALIZE_ENUM(Look, {{Look::Original, "original"}, {Look::Smooth, "smooth"}})
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Settings, installs, recent, views, editor, look,
                                                volume, muted, workbench, sideWidth, bottomHeight,
                                                sideTab, bottomTab, arrows, stopOutlines,
                                                silencedCodes)

namespace {

constexpr int formatVersion = 1;

/// The JSON merge patch that turns one object into another.
Json changesBetween(const Json& before, const Json& after) {
  if (!before.is_object()) return after;
  Json patch = Json::object();
  for (const auto& [key, value] : before.items()) {
    if (!after.contains(key)) patch[key] = nullptr;
  }
  for (const auto& [key, value] : after.items()) {
    if (const Json old = before.value(key, Json{}); old != value)
      patch[key] = changesBetween(old, value);
  }
  return patch;
}

} // namespace

SettingsFile::SettingsFile(std::filesystem::path path) : path_{std::move(path)} {
  try {
    stored_ = readVersioned(path_, formatVersion).get<Settings>();
  } catch (const std::exception& error) {
    problem_ = fmt::format("{} is left as it is, and settings will not be kept: {}", path_.string(),
                           error.what());
  }
}

void SettingsFile::store(const Settings& settings) {
  if (!problem_.empty() || settings == stored_) return;
  const Json before = std::exchange(stored_, settings);
  const Json after = settings;
  Json merged = readVersioned(path_, formatVersion);
  merged.merge_patch(changesBetween(before, after));
  writeVersioned(path_, merged);
}

} // namespace adjoin

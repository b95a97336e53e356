#include "viewer/settings.hpp"

#include "formats/core/diagnostics.hpp"
#include "session/versioned_json.hpp"

#include <algorithm>
#include <utility>

namespace adjoin {

using Json = nlohmann::json;

// NOLINTNEXTLINE(modernize-avoid-c-arrays)
NLOHMANN_JSON_SERIALIZE_ENUM(Look, {{Look::Original, "original"}, {Look::Smooth, "smooth"}})
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Settings, installs, recent, views, editor, look,
                                                volume, muted, workbench, sideWidth, bottomHeight,
                                                sideTab, bottomTab, arrows, stopOutlines,
                                                silencedCodes, mouseSpeed, invertMouse, fieldOfView,
                                                textSize, keys, listShare, detailTab, cornerMap)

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

using Recent = decltype(Settings::recent);

/// What this viewer has opened between `before` and `after`, in front of the file's entries.
Recent mergeRecent(const Recent& before, const Recent& after, const Recent& inFile) {
  // The entries at the end that have kept their order are the ones not opened again.
  auto opened = after.rbegin();
  for (auto old = before.rbegin(); opened != after.rend(); ++opened) {
    old = std::find(old, before.rend(), *opened);
    if (old == before.rend()) break;
  }
  Recent merged{after.begin(), opened.base()};
  for (const auto& entry : inFile) {
    if (merged.size() < Settings::maxRecent && std::ranges::count(merged, entry) == 0)
      merged.push_back(entry);
  }
  return merged;
}

} // namespace

SettingsFile::SettingsFile(std::filesystem::path path) : path_{std::move(path)} {
  try {
    stored_ = readVersioned(path_, formatVersion).get<Settings>();
  } catch (const std::exception& error) {
    problem_ = fmt::format("{} is left as it is, and settings will not be kept: {}", path_.string(),
                           causeOf(error));
  }
}

void SettingsFile::store(const Settings& settings) {
  if (!problem_.empty() || settings == stored_) return;
  const Settings before = std::exchange(stored_, settings);
  try {
    Json merged = readVersioned(path_, formatVersion);
    const Recent inFile = merged.value("recent", before.recent);
    merged.merge_patch(changesBetween(before, settings));
    merged["recent"] = mergeRecent(before.recent, settings.recent, inFile);
    writeVersioned(path_, merged);
  } catch (const Json::exception& error) {
    throw InputError{codes::unreadable, path_.string(), causeOf(error)};
  }
}

} // namespace adjoin

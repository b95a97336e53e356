#include "session/games/campaign_record.hpp"

#include "formats/core/path.hpp"
#include "formats/core/ranges.hpp"
#include "formats/core/real_path.hpp"
#include "formats/core/text.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace adjoin::retro {
namespace fs = std::filesystem;
namespace {

/// How a stored record relates to a campaign, from the weakest evidence to the strongest.
enum class Match : std::uint8_t {
  None,
  MovedAndEdited,
  Copied,
  AllEdited,
  Moved,
  Edited,
  Unchanged
};

bool levelHasProgress(const LevelRecord& level) { return level.won || !level.saves.empty(); }

/// How many levels of `stored` have a `field` that some level of `present` has too.
std::size_t countShared(const CampaignRecord& stored, const CampaignRecord& present,
                        std::string LevelRecord::*field) {
  std::set<std::string_view> values;
  for (const LevelRecord& level : present.levels) values.insert(level.*field);
  values.erase("");
  return std::ranges::count_if(
      stored.levels, [&](const LevelRecord& level) { return values.contains(level.*field); });
}

Match matchOf(const CampaignRecord& stored, const CampaignRecord& present) {
  const std::size_t unchanged = countShared(stored, present, &LevelRecord::fingerprint);
  const std::size_t readable = countShared(stored, stored, &LevelRecord::fingerprint);
  if (stored.location == present.location) {
    if (unchanged > 0) return unchanged == readable ? Match::Unchanged : Match::Edited;
    return countShared(stored, present, &LevelRecord::name) > 0 ? Match::AllEdited : Match::None;
  }
  if (unchanged == 0) return Match::None;
  if (unchanged == readable) return isMissing(stored.location) ? Match::Moved : Match::Copied;
  return 2 * unchanged >= readable && isMissing(stored.location) ? Match::MovedAndEdited
                                                                 : Match::None;
}

/// Levels are paired by name and contents, then by contents (renamed), then by name (edited).
std::vector<LevelRecord> pairLevels(std::vector<LevelRecord> old,
                                    const std::vector<LevelRecord>& present) {
  using Key = std::string (*)(const LevelRecord&);
  constexpr std::array<Key, 3> keys{
      [](const LevelRecord& level) { return level.fingerprint + level.name; },
      [](const LevelRecord& level) { return level.fingerprint; },
      [](const LevelRecord& level) { return level.name; }};
  std::vector<LevelRecord> levels(present.size()); // a level has no name until it is paired
  for (const Key keyOf : keys) {
    std::multimap<std::string, LevelRecord*> unpaired;
    for (LevelRecord& level : old) unpaired.emplace(keyOf(level), &level);
    unpaired.erase("");
    for (std::size_t i = 0; i < present.size(); ++i) {
      if (!levels[i].name.empty()) continue;
      if (const auto found = unpaired.extract(keyOf(present[i])))
        levels[i] = std::exchange(*found.mapped(), {});
    }
  }
  for (std::size_t i = 0; i < present.size(); ++i) {
    levels[i].name = present[i].name;
    if (!present[i].fingerprint.empty()) levels[i].fingerprint = present[i].fingerprint;
  }
  std::ranges::copy_if(old, std::back_inserter(levels), levelHasProgress);
  return levels;
}

/// Not random, so that saves are found even while progress.json cannot be read or written.
std::string unusedId(const std::vector<CampaignRecord>& stored, const fs::path& location) {
  std::string id = fingerprintOf(location.string());
  while (std::ranges::count(stored, id, &CampaignRecord::id) != 0) id = fingerprintOf(id);
  return id;
}

} // namespace

bool CampaignRecord::hasProgress() const {
  return highScore > 0 || std::ranges::any_of(levels, levelHasProgress);
}

bool isMissing(const fs::path& path) {
  fs::path found = path;
  while (found.has_relative_path() && !pathExists(found)) found = found.parent_path();
  return found != path && !isFile(found);
}

fs::path locationOf(const Listing& level) {
  const fs::path file = absolutePath(toPath(level.file));
  return realPath(level.entry.empty() ? file.parent_path() : file);
}

LevelRecord recordOf(const Campaign& campaign, LevelIndex level) {
  const Listing& listing = campaign.levels[level];
  const std::string_view name = listing.entry.empty() ? baseName(listing.file) : listing.entry;
  LevelRecord record{printable(fmt::format("{}: {}", name, listing.title))};
  try {
    record.fingerprint = campaign.fingerprint(level);
  } catch (const InputError&) {
    record.fingerprint.clear(); // the error comes again when the level is opened
  }
  return record;
}

CampaignRecord& claimRecord(std::vector<CampaignRecord>& stored, const CampaignRecord& present) {
  const auto matches = transformed(stored, [&](auto& record) { return matchOf(record, present); });
  const auto best = std::ranges::max_element(matches);
  const Match match = best == matches.end() ? Match::None : *best;
  auto record = stored.begin() + (best - matches.begin());
  if (match == Match::None || match == Match::Copied) {
    // A copy starts with the progress of its original, and keeps its own from then on.
    CampaignRecord added = match == Match::Copied ? *record : CampaignRecord{};
    added.id = unusedId(stored, present.location);
    record = stored.insert(stored.end(), std::move(added));
  }
  record->location = present.location;
  record->levels = pairLevels(std::move(record->levels), present.levels);
  return *record;
}

} // namespace adjoin::retro

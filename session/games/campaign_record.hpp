#pragma once

#include "session/games/campaign.hpp"

#include <set>

/// How what is stored about a campaign is found again after its files have been moved or edited.
namespace adjoin::retro {

struct LevelRecord {
  std::string name;        // its file's name, or its entry's, and its title
  std::string fingerprint; // empty while it is damaged
  bool won = false;
  std::set<std::string> saves; // names of files

  bool operator==(const LevelRecord&) const = default;
};

/// The levels that lie together in one folder, ZIP or campaign file.
struct CampaignRecord {
  std::string id; // never changes
  std::filesystem::path location;
  std::int64_t highScore = 0;
  std::vector<LevelRecord> levels;

  [[nodiscard]] bool hasProgress() const;
  bool operator==(const CampaignRecord&) const = default;
};

/// Whether nothing is at `path` any more. A path into an archive lasts as long as the archive.
[[nodiscard]] bool isMissing(const std::filesystem::path& path);

[[nodiscard]] std::filesystem::path locationOf(const Listing& level);
/// The level's record, with no progress.
[[nodiscard]] LevelRecord recordOf(const Campaign& campaign, LevelIndex level);

/// The record for the campaign that `present` describes, which is added to `stored` if need be.
/// Its levels are now those of `present` in the same order, and then any absent ones with progress.
CampaignRecord& claimRecord(std::vector<CampaignRecord>& stored, const CampaignRecord& present);

} // namespace adjoin::retro

#include "session/games/progress.hpp"

#include "formats/core/path.hpp"
#include "formats/core/real_path.hpp"
#include "formats/core/text.hpp"
#include "session/versioned_json.hpp"

namespace adjoin::retro {
namespace fs = std::filesystem;

using Json = nlohmann::json;

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(LevelRecord, name, fingerprint, won, saves)

namespace {

constexpr int formatVersion = 1;
const std::filesystem::path fileName = "progress.json";

/// What 0.2.0 knew a level by, whichever campaign it was in.
std::string sharedKeyOf(const Listing& level) {
  return printable(level.name + ": " + level.oldTitle.value_or(level.title));
}

/// The file has only whole numbers, and converting a huge decimal to one is undefined.
Json readProgress(const fs::path& folder) {
  Json all = readVersioned(folder / fileName, formatVersion);
  for (const Json& value : all.flatten()) {
    if (value.is_number_float())
      throw std::runtime_error{"it is damaged: " + value.dump() + " is not a whole number"};
  }
  return all;
}

Json& gameIn(Json& all, const std::string& game) {
  return all.emplace("games", Json::object()).first->emplace(game, Json::object()).first.value();
}

std::vector<CampaignRecord> readCampaigns(const Json& game) {
  std::vector<CampaignRecord> records;
  for (const Json& record : game.value("campaigns", std::vector<Json>{})) {
    records.push_back({record.at("id"), pathFromJson(record.at("location")),
                       record.at("high_score"), record.at("levels")});
  }
  return records;
}

void writeCampaigns(Json& game, const std::vector<CampaignRecord>& records) {
  Json& list = game["campaigns"] = Json::array();
  for (const CampaignRecord& record : records) {
    list.push_back({{"id", record.id},
                    {"location", pathToJson(record.location)},
                    {"high_score", record.highScore},
                    {"levels", record.levels}});
  }
}

/// Saves of namesakes that may be `level`'s: their campaign is gone, or they are of its contents
/// and another level has taken its place.
std::set<std::string> unclaimedSaves(const std::vector<CampaignRecord>& records,
                                     const LevelRecord& level) {
  std::set<std::string> names;
  for (const CampaignRecord& record : records) {
    const auto namesake = std::ranges::find(record.levels, level.name, &LevelRecord::name);
    if (namesake == record.levels.end()) continue;
    const bool isReplaced = namesake->fingerprint != level.fingerprint;
    for (const std::string& name : namesake->saves) {
      if (isMissing(record.location) ||
          (isReplaced && name.find(level.fingerprint) != std::string::npos))
        names.insert(name);
    }
  }
  return names;
}

} // namespace

Progress::Progress(fs::path folder, const RetroWorld& opened)
    : folder_{std::move(folder)}, game_{opened.campaign->type->name} {
  follow(opened);
}

void Progress::follow(const RetroWorld& opened) {
  const Campaign& campaign = *opened.campaign->contents;
  campaigns_.clear();
  positions_.clear();
  for (const LevelIndex level : campaign.levels.indices()) {
    const fs::path location = locationOf(campaign.levels[level]);
    auto record = std::ranges::find(campaigns_, location, &CampaignRecord::location);
    if (record == campaigns_.end()) record = campaigns_.insert(record, {.location = location});
    positions_[campaign.levels[level].name] = {
        static_cast<std::size_t>(record - campaigns_.begin()), record->levels.size()};
    record->levels.push_back(recordOf(campaign, level));
  }
  openedCampaign_ = positions_.at(opened.listing().name).campaign;

  try {
    Json all = readProgress(folder_);
    const Json& game = gameIn(all, game_);
    // 0.2.0 did not say whose these are, so they stay in the file for every level of their name.
    const auto sharedWins = game.value("won", std::set<std::string>{});
    for (const Listing& level : campaign.levels)
      recordFor(level).won = sharedWins.contains(sharedKeyOf(level));
    campaigns_[openedCampaign_].highScore =
        game.value("high_scores", Json::object())
            .value(sharedKeyOf(campaign.levels.front()), std::int64_t{0});
    stored_ = readCampaigns(game);
  } catch (const std::exception& error) {
    problem_ = fmt::format("{} is left as it is, and progress will not be kept: {}",
                           (folder_ / fileName).string(), causeOf(error));
  }
  const auto before = stored_;
  merge();
  // A file as 0.2.0 wrote it is left alone until there is new progress.
  changed_ = !before.empty() && stored_ != before;
}

void Progress::merge() {
  for (CampaignRecord& present : campaigns_) {
    CampaignRecord& record = claimRecord(stored_, present);
    present.id = record.id;
    present.highScore = record.highScore = std::max(present.highScore, record.highScore);
    for (std::size_t i = 0; i < present.levels.size(); ++i) {
      record.levels[i].won |= present.levels[i].won;
      record.levels[i].saves.merge(present.levels[i].saves);
      present.levels[i] = record.levels[i];
    }
  }
  std::erase_if(stored_, [](const CampaignRecord& record) { return !record.hasProgress(); });
}

const LevelRecord& Progress::recordFor(const Listing& level) const {
  const Position position = positions_.at(level.name);
  return campaigns_[position.campaign].levels[position.level];
}

LevelRecord& Progress::recordFor(const Listing& level) {
  const Position position = positions_.at(level.name);
  return campaigns_[position.campaign].levels[position.level];
}

const std::string& Progress::idFor(const Listing& level) const {
  return campaigns_[positions_.at(level.name).campaign].id;
}

fs::path Progress::savePath(const Listing& level) const {
  // The name is only for people to read. The hashes tell saves apart, on any disk.
  constexpr std::size_t maxNameLength = 40;
  std::string name = level.name.substr(0, maxNameLength);
  std::ranges::replace_if(
      name, [](unsigned char c) { return std::isalnum(c) == 0; }, '_');
  return savesFolder() / toPath(fmt::format("{}-{}-{}-{}.scenario", name, fingerprintOf(level.name),
                                            fingerprint(level), idFor(level)));
}

std::optional<fs::path> Progress::findSave(const Listing& level) const {
  const LevelRecord& own = recordFor(level);
  std::set<std::string> names = own.saves;
  names.insert(savePath(level).filename().string());
  if (own.saves.empty()) names.merge(unclaimedSaves(stored_, own));
  std::error_code ignored;
  std::erase_if(names, [&](auto& name) { return !pathExists(savesFolder() / toPath(name)); });
  if (names.empty()) return std::nullopt;
  return savesFolder() / toPath(std::ranges::max(names, {}, [&](const std::string& name) {
           return std::tuple{name.find(idFor(level)) != std::string::npos,
                             name.find(own.fingerprint) != std::string::npos,
                             fs::last_write_time(savesFolder() / toPath(name), ignored)};
         }));
}

fs::path Progress::sharedSavePath(const Listing& level) const {
  constexpr std::size_t maxNameLength = 160;
  std::string name;
  for (const unsigned char c : sharedKeyOf(level)) {
    name += std::isalnum(c) != 0 ? std::string(1, static_cast<char>(c))
            : c == ' '           ? "_"
                                 : fmt::format("-{:02x}", c);
  }
  return savesFolder() / toPath(name.substr(0, maxNameLength) + ".scenario");
}

void Progress::noteWin(const Listing& level) {
  changed_ |= !std::exchange(recordFor(level).won, true);
}

void Progress::noteScore(std::int64_t score) {
  changed_ |= score > highScore();
  campaigns_[openedCampaign_].highScore = std::max(highScore(), score);
}

void Progress::noteSave(const Listing& level) {
  changed_ |= recordFor(level).saves.insert(savePath(level).filename().string()).second;
}

void Progress::store() {
  if (!std::exchange(changed_, false)) return;
  if (!problem_.empty()) return merge();
  try {
    Json all = readProgress(folder_);
    Json& game = gameIn(all, game_);
    stored_ = readCampaigns(game);
    merge();
    writeCampaigns(game, stored_);
    writeVersioned(folder_ / fileName, all);
  } catch (const Json::exception& error) {
    throw InputError{codes::unreadable, (folder_ / fileName).string(), causeOf(error)};
  }
}

} // namespace adjoin::retro

#pragma once

#include "formats/core/path.hpp"
#include "session/games/campaign_record.hpp"
#include "session/games/retro_world.hpp"

#include <map>

namespace adjoin::retro {

/// The player's wins, high score and saves in the levels that are open. They are kept in a folder,
/// with those of all other campaigns.
class Progress {
public:
  /// A file that is damaged, or from a later release, is never overwritten: `problem` says so.
  Progress(std::filesystem::path folder, const RetroWorld& opened);
  /// Takes up the same levels after their files have changed.
  void follow(const RetroWorld& opened);

  [[nodiscard]] const std::string& problem() const { return problem_; }
  [[nodiscard]] bool hasWon(const Listing& level) const { return recordFor(level).won; }
  [[nodiscard]] std::int64_t highScore() const { return campaigns_[openedCampaign_].highScore; }
  [[nodiscard]] const std::string& fingerprint(const Listing& level) const {
    return recordFor(level).fingerprint;
  }
  /// Where the level is saved. No other level, campaign or contents has the same path.
  [[nodiscard]] std::filesystem::path savePath(const Listing& level) const;
  /// The existing save that suits the level best, which may be from before it was edited or moved.
  [[nodiscard]] std::optional<std::filesystem::path> findSave(const Listing& level) const;
  /// Where 0.2.0 saved every level of this name and title. Nothing is written there any more.
  [[nodiscard]] std::filesystem::path sharedSavePath(const Listing& level) const;

  void noteWin(const Listing& level);
  void noteScore(std::int64_t score);
  /// The level has been saved at its `savePath`.
  void noteSave(const Listing& level);
  /// Writes what is new, keeping whatever another viewer has stored meanwhile. Throws InputError.
  void store();

private:
  struct Position {
    std::size_t campaign = 0;
    std::size_t level = 0;
  };

  [[nodiscard]] const LevelRecord& recordFor(const Listing& level) const;
  [[nodiscard]] LevelRecord& recordFor(const Listing& level);
  [[nodiscard]] const std::string& idFor(const Listing& level) const;
  [[nodiscard]] std::filesystem::path savesFolder() const {
    return folder_ / "saves" / toPath(game_);
  }
  /// Gives `campaigns_` and `stored_` each other's progress.
  void merge();

  std::filesystem::path folder_;
  std::string game_;
  std::vector<CampaignRecord> campaigns_;     // one for each location that the levels lie in
  std::map<std::string, Position> positions_; // in `campaigns_`, by the level's name
  std::size_t openedCampaign_ = 0;
  std::vector<CampaignRecord> stored_; // all of this game's
  bool changed_ = false;
  std::string problem_;
};

} // namespace adjoin::retro

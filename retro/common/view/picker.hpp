#pragma once

#include "retro/common/view/game_view.hpp"
#include "session/games/progress.hpp"

#include <map>

namespace adjoin::retro {

/// A campaign's levels as a grid of thumbnails.
class Picker {
public:
  static constexpr Point minSize{640, 360};

  Picker(std::shared_ptr<const LoadedCampaign> campaign, LevelIndex current)
      : campaign_{std::move(campaign)}, cursor_{current} {}

  /// Returns the level that the player has chosen, if any.
  LevelIndex control(const Controls& controls, Point canvasSize);
  /// Makes a few thumbnails in each call, so that a long campaign opens at once.
  void draw(const Progress& progress, Canvas& canvas);

private:
  struct Card {
    LevelIndex level;
    Box box; // before scrolling
    bool startsGroup = false;
  };

  void layOutCards(Point canvasSize);
  void type(const Controls& controls);
  /// Returns the cursor's card.
  const Card& moveCursor(const Controls& controls);
  void drawCard(const Card& card, const Progress& progress, Canvas& canvas);
  void drawBars(const Progress& progress, Canvas& canvas) const;

  std::shared_ptr<const LoadedCampaign> campaign_;
  LevelIndex cursor_;
  std::string query_;
  std::vector<Card> cards_;
  Box list_;
  int scroll_ = 0;
  bool followsCursor_ = true;
  std::map<LevelIndex, Canvas> thumbnails_;
  std::chrono::steady_clock::duration thumbnailBudget_{}; // in this frame
};

} // namespace adjoin::retro

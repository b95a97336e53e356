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

  struct Choice {
    LevelIndex level;
    bool continuesSave = false;
  };

  [[nodiscard]] static Box bottomBar(Point canvasSize);
  /// Choosing a level that has a save first asks whether to continue it.
  std::optional<Choice> control(const Controls& controls, Point canvasSize,
                                const Progress& progress);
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
  [[nodiscard]] Box shownBox(const Card& card) const;
  bool isSaved(LevelIndex level, const Progress& progress);
  /// Returns the level that the player has clicked or confirmed, if any.
  LevelIndex browse(const Controls& controls, Point canvasSize);
  std::optional<Choice> answer(const Controls& controls);
  /// Returns the cursor's card.
  const Card& moveCursor(const Controls& controls);
  void drawCard(const Card& card, const Progress& progress, Canvas& canvas);
  void drawBars(const Progress& progress, Canvas& canvas) const;

  std::shared_ptr<const LoadedCampaign> campaign_;
  LevelIndex cursor_;
  std::optional<Choice> offer_; // the highlighted answer, while a card asks
  std::map<LevelIndex, bool> saved_;
  std::string query_;
  std::vector<Card> cards_;
  Box list_;
  int scroll_ = 0;
  bool followsCursor_ = true;
  std::map<LevelIndex, Canvas> thumbnails_;
  std::chrono::steady_clock::duration thumbnailBudget_{}; // in this frame
};

} // namespace adjoin::retro

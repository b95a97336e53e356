#pragma once

#include "formats/archive/file_stack.hpp"
#include "retro/lemmings/drawing/terrain_painter.hpp"

#include <map>

namespace adjoin::retro::lemmings {

/// The pictures that a level names, as far as the user's copy has them.
class UserPictures {
public:
  UserPictures(const Level& level, const FileStack& files);

  /// Without the field's own picture, none of the others is used.
  [[nodiscard]] bool hasField() const { return !placed_.empty(); }
  /// Whether the level names pictures in that folder, and all of them are there.
  [[nodiscard]] bool hasAllOf(std::string_view folder) const;
  [[nodiscard]] bool lacksAnyOf(std::string_view folder) const;

  /// Draws the pictures whose depth is above `afterDepth` and at most `lastDepth`.
  void draw(const Simulation& sim, int afterDepth, int lastDepth, const Viewport& viewport,
            Canvas& canvas) const;

private:
  struct Animation {
    std::vector<Canvas> frames; // one pixel to a cell
    std::vector<std::chrono::milliseconds> ends;

    [[nodiscard]] const Canvas& at(std::chrono::milliseconds time) const;
  };
  struct PlacedPicture {
    Picture picture;
    std::shared_ptr<const Animation> animation;
  };

  [[nodiscard]] std::shared_ptr<const Animation> load(const Picture& picture,
                                                      const FileStack& files);

  std::vector<PlacedPicture> placed_; // furthest first
  std::vector<std::string> missingFolders_;
  std::size_t pixels_ = 0;
};

/// The original's sprite strips, as far as the user's copy has them.
class UserSprites {
public:
  /// Returns false when the user's copy has no strip for the lemming's state.
  bool draw(const Lemming& lemming, const FileStack& files, Point corner, Canvas& canvas);

private:
  std::map<std::pair<State, Facing>, Canvas> strips_; // cache; a missing strip is empty
};

} // namespace adjoin::retro::lemmings

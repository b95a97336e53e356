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

/// The original's sprite strips and buttons, as far as the user's copy has them.
class UserSprites {
public:
  explicit UserSprites(FileStack files) : files_{std::move(files)} {}

  /// A picture from `img`, at one pixel to a cell. Null when the user's copy lacks it.
  [[nodiscard]] const Canvas* find(const std::string& name);
  /// Returns false when the user's copy has no strip for the lemming's state.
  bool draw(const Lemming& lemming, Point corner, Canvas& canvas);

private:
  FileStack files_;
  std::map<std::string, Canvas> pictures_; // cache; a missing picture is empty
};

} // namespace adjoin::retro::lemmings

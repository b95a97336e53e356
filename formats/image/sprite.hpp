#pragma once

#include "formats/core/file.hpp"
#include "formats/core/strong_types.hpp"
#include "formats/image/image.hpp"

#include <chrono>

/// The one sprite model, for Outlaws' NWX and Dark Forces' WAX and FME. Every index in a loaded
/// sprite is valid.
namespace adjoin {

/// A picture that any number of frames may show. Colour 0 is clear.
struct SpriteCell {
  Image image;         // if empty, no part shows the cell
  bool tinted = false; // Outlaws: colours 1 to 15 are see-through shades
};
using SpriteCellIndex = Index<SpriteCell>;

/// A cell on an upright quad that faces the viewer. Measures are world units from the object's
/// feet, rightwards and up, so the quad reaches down to `top - height`.
struct SpritePart {
  SpriteCellIndex cell;
  float left = 0;
  float top = 0;
  float width = 0;
  float height = 0;
  bool mirrored = false; // both flip the pixels within the quad, and never move it
  bool upsideDown = false;
};

struct SpriteFrame {
  std::vector<SpritePart> parts; // all drawn
};
using SpriteFrameIndex = Index<SpriteFrame>;

using SpriteTime = std::chrono::duration<double>;

/// An action as seen from one direction.
struct SpriteView {
  std::vector<SpriteFrameIndex> frames;
  /// The index in `frames` that follows the last frame. With "none", the last frame holds.
  Index<SpriteFrameIndex> loopStart;
  /// When each frame ends. Empty unless a switch of choreography changes the rate on the way.
  std::vector<SpriteTime> ends;
};

struct SpriteAction;
using SpriteActionIndex = Index<SpriteAction>;

/// What a choreography tells its object.
struct SpriteCue {
  enum class Kind : std::uint8_t { SignalSector, StopBlocking, Remove, Switch };

  Kind kind = Kind::SignalSector;
  SpriteTime time{};
  SpriteActionIndex target; // of a Switch
};

struct SpriteAction {
  double framesPerSecond = 0; // never negative
  /// Equal slices of a turn, from the front round by the object's left side.
  std::vector<SpriteView> views;
  /// The first view's cues in order, up to its first Switch.
  std::vector<SpriteCue> cues;
  Index<SpriteCue> loopCue; // the first of those that repeat with the view's loop

  /// When `view` has shown that many frames. Infinite when a rate of 0 holds one of them.
  [[nodiscard]] SpriteTime timeAfter(const SpriteView& view, std::size_t frames) const;
};

struct Sprite {
  IndexedVector<SpriteCellIndex, SpriteCell> cells;
  IndexedVector<SpriteFrameIndex, SpriteFrame> frames;
  IndexedVector<SpriteActionIndex, SpriteAction> actions; // never empty; the first is at rest
};

/// The view for `bearing`, which is defined at `frameAt`. `views` must not be empty.
[[nodiscard]] const SpriteView& viewFrom(const std::vector<SpriteView>& views, double bearing);

/// The frame shown `time` into an action, or null. `bearing` is the compass bearing from the object
/// to the viewer minus the object's yaw, in degrees. A missing action falls back to the first.
[[nodiscard]] const SpriteFrame* frameAt(const Sprite& sprite, SpriteActionIndex action,
                                         double bearing, SpriteTime time);

// The readers throw InputError.

/// An NWX, WAX or FME, by its extension. The last two have no signature.
[[nodiscard]] Sprite readSprite(const File& file);
/// Each choreography becomes the action of the same number.
[[nodiscard]] Sprite readNwx(const File& file);
/// Every action loops. In the game, only the object's logic stops an action.
[[nodiscard]] Sprite readWax(const File& file);
/// One action with one frame.
[[nodiscard]] Sprite readFme(const File& file);

} // namespace adjoin

#pragma once

#include "renderer/art/flipbook_loader.hpp"
#include "renderer/scene/model_picture.hpp"

#include <mutex>

namespace adjoin {

struct LevelAssets;

/// Reads assets, in the colours that the open level gives them. Copies may be used on different
/// threads.
class AssetFiles {
public:
  /// `levelAssets` is null when there is no level.
  explicit AssetFiles(FileStack stack = {}, std::shared_ptr<const LevelAssets> levelAssets = {})
      : stack_{std::move(stack)}, levelAssets_{std::move(levelAssets)} {}

  [[nodiscard]] const FileStack& stack() const { return stack_; }

  // These throw InputError.
  [[nodiscard]] File read(const std::string& name) const;
  [[nodiscard]] Flipbook flipbook(const std::string& name, SpriteAspect aspect = {});
  /// A picture's first page.
  [[nodiscard]] RgbaImage firstImage(const std::string& name, SpriteAspect aspect = {});
  /// A texture of an ATX or a model, trimmed as the game trims it.
  [[nodiscard]] RgbaImage trimmedPcx(const std::string& name);
  /// The palette for `name`, which is art of that game.
  [[nodiscard]] FoundPalette paletteOf(Game game, const std::string& name);
  /// The palette for a picture. Nothing for a PCX or an ATX that the level does not use, which
  /// keeps its own colours.
  [[nodiscard]] std::optional<FoundPalette> paletteFor(const std::string& name);

  /// Nothing when no level is open.
  [[nodiscard]] std::optional<Game> levelGame() const;

private:
  /// Shared by copies, since finding one can mean reading a level.
  struct Palettes {
    std::mutex mutex;
    std::map<Game, std::optional<FoundPalette>> known;
  };

  [[nodiscard]] std::optional<FoundPalette> levelPalette(Game game) const;

  FileStack stack_;
  std::shared_ptr<const LevelAssets> levelAssets_;
  std::shared_ptr<Palettes> palettes_ = std::make_shared<Palettes>();
};

/// A 3DO. A missing texture or palette is reported, and replaced by grey. Throws InputError.
[[nodiscard]] TexturedModel loadModel(AssetFiles& files, const std::string& name,
                                      Diagnostics& diagnostics);

/// Whether an action has a frame from any side. Real sprites leave many empty.
[[nodiscard]] bool showsAnything(const SpriteAction& action);
[[nodiscard]] SpriteActionIndex firstShownAction(const Sprite& sprite);

/// Where in `book.frames` play has reached. It is the end once a book that does not loop is over.
[[nodiscard]] Index<Flipbook::Frame> frameReached(const Flipbook& book,
                                                  std::chrono::nanoseconds time);

} // namespace adjoin

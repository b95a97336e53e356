#pragma once

#include "viewer/assets/asset_files.hpp"
#include "viewer/assets/catalogue.hpp"
#include "viewer/assets/zoom_pane.hpp"
#include "viewer/modes/mode_host.hpp"

namespace adjoin {

/// How the user has set the preview. It outlasts a reload.
struct PreviewOptions {
  ZoomPane zoomPane;
  float speed = 1;
  bool paused = false;
  SpriteActionIndex action; // none for the first that shows anything
  int angle = 0;            // in degrees from a sprite's front
  Orbit orbit;

  /// Forgets what belonged to the last asset.
  void resetForNextAsset();
  void drawPauseButton();
  void drawSpeed();
  /// How far to play in this frame. Asks for another frame unless paused.
  [[nodiscard]] GameTime play(ModeRef<Mode> mode) const;
};

/// Shows one asset in the rest of the current window.
class Preview {
public:
  virtual ~Preview() = default;
  /// A summary, such as "64 x 128, 3 frames".
  [[nodiscard]] virtual std::string facts() const = 0;
  virtual void draw(ModeRef<Mode> mode, PreviewOptions& options) = 0;
};

// These throw InputError.
[[nodiscard]] std::unique_ptr<Preview> makePicturePreview(const Asset& asset, AssetFiles& files);
[[nodiscard]] std::unique_ptr<Preview> makeAtxPreview(const Asset& asset, AssetFiles& files);
[[nodiscard]] std::unique_ptr<Preview> makeModelPreview(const Asset& asset, AssetFiles& files);
[[nodiscard]] std::unique_ptr<Preview> makeSoundPreview(const Asset& asset, AssetFiles& files);

/// For a file that cannot be shown, the preview says why. Any thread may call it.
[[nodiscard]] std::unique_ptr<Preview> makePreview(const Asset& asset, AssetFiles& files);

/// A button that saves a picture of `size` at a choice of scales: as a GIF if it is animated, and
/// otherwise as a PNG.
void drawPictureExport(ModeRef<Mode> mode, const AssetFiles& files, const std::string& name,
                       SpriteAspect aspect, glm::ivec2 size, bool isAnimated);

[[nodiscard]] inline glm::vec2 availableSize() { return ui::vec(ImGui::GetContentRegionAvail()); }
[[nodiscard]] ImU32 colourOf(Severity severity);
/// The file's name without its folder, and the message.
[[nodiscard]] std::string briefText(const Diagnostic& finding);
/// Lists the findings, each with a link to its line, where it has one.
void drawFindings(ModeRef<Mode> mode, std::span<const Diagnostic> findings);
/// The same in a box of a few lines, or nothing when there are none.
void drawFindingsBox(ModeRef<Mode> mode, std::span<const Diagnostic> findings);

} // namespace adjoin

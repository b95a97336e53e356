#pragma once

#include "formats/image/image.hpp"
#include "renderer/gl/handles.hpp"
#include "renderer/ui/widgets.hpp"

#include <optional>

namespace adjoin {

/// A picture that a panel can draw. It must outlive the frame that draws it. It needs no OpenGL
/// until then, so any thread can make one.
class PanelPicture {
public:
  explicit PanelPicture(RgbaImage image)
      : size_{image.width, image.height}, pendingImage_{std::move(image)} {}

  /// For a picture that changes often, and is drawn at its own size.
  void replace(const RgbaImage& image);

  [[nodiscard]] ImTextureID id() const;
  [[nodiscard]] glm::vec2 size() const { return size_; }
  /// Draws the picture as large as fits, in the middle of `area`.
  void drawWithin(ui::Rect area) const;

private:
  glm::vec2 size_;
  mutable RgbaImage pendingImage_;
  mutable std::optional<gl::Texture> texture_;
};

/// Shows one picture, which the wheel zooms and the mouse drags.
class ZoomPane {
public:
  void drawControls();
  /// Takes `size` of the window. An animation's pictures share the lower left corner of `extent`,
  /// as they do on a wall.
  void draw(const PanelPicture& picture, glm::vec2 extent, glm::vec2 size);
  void recentre() { pan_ = {0, 0}; }

private:
  std::optional<float> zoom_; // nothing: as large as fits
  glm::vec2 pan_{0};          // in texels
  bool tiles_ = false;
};

/// Takes `size` of the window as a dark area that the mouse can drag in.
ui::Rect drawViewport(glm::vec2 size);
/// Draws wrapped text in the middle of `area`.
void drawCaption(std::string_view words, ui::Rect area, ImU32 colour);

} // namespace adjoin

#include "viewer/assets/zoom_pane.hpp"

#include "renderer/gl/driver.hpp"

#include <fmt/core.h>
#include <glm/common.hpp>

#include <algorithm>
#include <bit>

namespace adjoin {
namespace {

constexpr std::array zooms{0.125F, 0.25F, 0.5F, 1.0F, 2.0F, 3.0F, 4.0F, 6.0F, 8.0F, 16.0F, 32.0F};

float scaleToFit(glm::vec2 picture, glm::vec2 room) {
  return std::min(room.x / picture.x, room.y / picture.y);
}

float zoomAfter(float zoom, float wheel) {
  if (wheel > 0) return *std::min(std::ranges::upper_bound(zooms, zoom), zooms.end() - 1);
  return *(std::max(std::ranges::lower_bound(zooms, zoom), zooms.begin() + 1) - 1);
}

std::string describeZoom(std::optional<float> zoom) {
  return zoom ? fmt::format("{}%", *zoom * 100) : "Fit";
}

void upload(const RgbaImage& image, const gl::Texture& texture, GLint minify, GLint wrap) {
  GLint before = 0; // the level's renderer may count on it
  glGetIntegerv(GL_TEXTURE_BINDING_2D, &before);
  gl::bindTexture(texture, minify, GL_NEAREST, wrap);
  gl::uploadTexture(image);
  glBindTexture(GL_TEXTURE_2D, before);
}

} // namespace

void PanelPicture::replace(const RgbaImage& image) {
  if (!texture_) texture_.emplace();
  upload(image, *texture_, GL_NEAREST, GL_CLAMP_TO_EDGE);
  size_ = {image.width, image.height};
}

ImTextureID PanelPicture::id() const {
  if (!texture_) upload(std::exchange(pendingImage_, {}), texture_.emplace(), GL_LINEAR, GL_REPEAT);
  return std::bit_cast<ImTextureID>(std::uintptr_t{texture_->get()});
}

void PanelPicture::drawWithin(ui::Rect area) const {
  const glm::vec2 shown = glm::max(glm::round(size_ * scaleToFit(size_, area.size())), 1.0F);
  const glm::vec2 corner = glm::round(area.centre() - shown / 2.0F);
  ImGui::GetWindowDrawList()->AddImage(id(), ui::im(corner), ui::im(corner + shown));
}

void ZoomPane::drawControls() {
  std::vector<std::optional<float>> choices{std::nullopt};
  choices.insert(choices.end(), zooms.begin(), zooms.end());
  ui::dropDown("##zoom", 5.5F, zoom_, choices, describeZoom);
  ui::tip("Over the picture, the wheel zooms, dragging moves it and a double click fits it.");
  ImGui::SameLine();
  ImGui::Checkbox("Tile", &tiles_);
}

void ZoomPane::draw(const PanelPicture& picture, glm::vec2 extent, glm::vec2 size) {
  constexpr float tilesAcross = 3;
  constexpr float maxToFit = 16;
  const ui::Rect area = drawViewport(size);
  float fit = scaleToFit(tiles_ ? extent * tilesAcross : extent, area.size());
  if (fit > 1) fit = std::min(std::floor(fit), maxToFit); // whole, so that all texels are one size

  const ImGuiIO& io = ImGui::GetIO();
  if (ImGui::IsItemHovered()) {
    if (io.MouseWheel != 0) zoom_ = zoomAfter(zoom_.value_or(fit), io.MouseWheel);
    if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) zoom_.reset();
  }
  const float scale = zoom_.value_or(fit);
  if (ImGui::IsItemActive()) pan_ += ui::vec(io.MouseDelta) / scale;
  pan_ = zoom_ ? glm::clamp(pan_, -extent / 2.0F, extent / 2.0F) : glm::vec2{0};

  const glm::vec2 shown = picture.size() * scale;
  const glm::vec2 foot = area.centre() + (pan_ + glm::vec2{-extent.x, extent.y} / 2.0F) * scale;
  const glm::vec2 corner = glm::round(foot - glm::vec2{0, shown.y});
  const ui::Rect drawn =
      tiles_ ? area : ui::Rect{glm::max(corner, area.low), glm::min(corner + shown, area.high)};
  if (drawn.size().x <= 0 || drawn.size().y <= 0) return;
  ImGui::GetWindowDrawList()->AddImage(picture.id(), ui::im(drawn.low), ui::im(drawn.high),
                                       ui::im((drawn.low - corner) / shown),
                                       ui::im((drawn.high - corner) / shown));
}

ui::Rect drawViewport(glm::vec2 size) {
  const glm::vec2 corner = ui::vec(ImGui::GetCursorScreenPos());
  const ui::Rect area{corner, corner + glm::max(glm::floor(size), 1.0F)};
  ImGui::InvisibleButton("viewport", ui::im(area.size()));
  ImGui::GetWindowDrawList()->AddRectFilled(ui::im(area.low), ui::im(area.high),
                                            ImGui::GetColorU32(ImGuiCol_FrameBg));
  return area;
}

void drawCaption(std::string_view words, ui::Rect area, ImU32 colour) {
  const char* const end = words.data() + words.size();
  const float width = std::clamp(area.size().x - ui::em(0.5F), 1.0F, ui::em(32));
  const glm::vec2 size = ui::vec(ImGui::CalcTextSize(words.data(), end, false, width));
  const glm::vec2 corner = glm::round(glm::max(area.centre() - size / 2.0F, area.low));
  const ImVec4 clip{area.low.x, area.low.y, area.high.x, area.high.y};
  ImGui::GetWindowDrawList()->AddText(nullptr, 0, ui::im(corner), colour, words.data(), end, width,
                                      &clip);
}

} // namespace adjoin

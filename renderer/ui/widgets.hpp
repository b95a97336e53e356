#pragma once

#include "formats/core/text.hpp"
#include "renderer/ui/theme.hpp"

#include <glm/vec2.hpp>

#include <string>
#include <string_view>

/// Small pieces that the viewer's panels and the 2D games' share. Text from a level goes through
/// these, and so is never taken for a format string or a label's id.
namespace adjoin::ui {

struct Rect {
  glm::vec2 low{0};
  glm::vec2 high{0};

  [[nodiscard]] glm::vec2 size() const { return high - low; }
  [[nodiscard]] glm::vec2 centre() const { return (low + high) / 2.0F; }
};

[[nodiscard]] inline ImVec2 im(glm::vec2 v) { return {v.x, v.y}; }
[[nodiscard]] inline glm::vec2 vec(ImVec2 v) { return {v.x, v.y}; }
/// In heights of a line of text.
[[nodiscard]] inline float em(float lines) { return lines * ImGui::GetFontSize(); }

void text(std::string_view words, ImU32 colour = theme::text);
void wrapped(std::string_view words, ImU32 colour = theme::text);
/// Returns whether it was clicked.
bool link(std::string_view words);
void heading(std::string_view words);
void tip(std::string_view words);
/// Stays on this line if `label` fits as a button.
void flowButtonAfter(std::string_view label);

/// A dim label at the left. What follows goes beside it.
void label(std::string_view name);
void field(std::string_view name, std::string_view value);

/// A row of a list or table that can be chosen. Its contents follow on the same line.
bool row(int id, bool chosen);
bool searchBox(std::string& query, const char* hint);

/// A drop-down list, `width` lines wide, that sets `value` to one of `choices`. Returns whether one
/// was chosen.
template <typename T>
bool dropDown(const char* id, float width, T& value, const auto& choices, const auto& titleOf) {
  ImGui::SetNextItemWidth(em(width));
  if (!ImGui::BeginCombo(id, titleOf(value).c_str(), ImGuiComboFlags_HeightLarge)) return false;
  bool chose = false;
  for (const T& choice : choices) {
    if (!ImGui::Selectable(titleOf(choice).c_str(), choice == value)) continue;
    value = choice;
    chose = true;
  }
  ImGui::EndCombo();
  return chose;
}

/// A button that opens a popup, which `drawContents` fills.
void popupButton(const char* label, const auto& drawContents) {
  if (ImGui::Button(label)) ImGui::OpenPopup(label);
  if (!ImGui::BeginPopup(label)) return;
  drawContents();
  ImGui::EndPopup();
}

/// Calls `draw` for those of `count` rows, all of one height, that can be seen.
template <typename Draw> void visibleRows(std::size_t count, Draw draw) {
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(count));
  while (clipper.Step()) {
    for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
      ImGui::PushID(i);
      draw(static_cast<std::size_t>(i));
      ImGui::PopID();
    }
  }
}

/// Begins a window that fills `area` and has no frame. End it with ImGui::End.
void beginPane(const char* id, Rect area, ImGuiWindowFlags flags = 0);
/// Text on a dark plate, over the level. `pivot` says which part of it goes at `place`.
Rect plate(std::string_view words, glm::vec2 place, glm::vec2 pivot, ImU32 colour = theme::text,
           float wrapWidth = 0);

} // namespace adjoin::ui

#pragma once

#include "formats/core/text.hpp"
#include "renderer/ui/theme.hpp"

#include <glm/vec2.hpp>

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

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
/// A row of wrapped text that can be chosen. Returns whether it was clicked.
bool wrappedRow(std::string_view words, bool chosen, ImU32 colour);
struct Cell {
  std::string text;
  ImU32 colour = theme::text;
  float width = 0;
};
/// The same, in columns.
bool wrappedRow(std::span<const Cell> cells, bool chosen);
/// Begins a table that scrolls both ways, so that nothing in it is cut short.
/// End it with ImGui::EndTable.
bool beginWideTable(const char* id, std::initializer_list<const char*> headings);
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

/// Calls `draw` for those of `count` rows, all of one height, that can be seen. Scrolls to the row
/// `toShow` if it is out of sight.
template <typename Draw>
void visibleRows(std::size_t count, Draw draw, std::optional<std::size_t> toShow = {}) {
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(count));
  while (clipper.Step()) {
    for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
      ImGui::PushID(i);
      draw(static_cast<std::size_t>(i));
      ImGui::PopID();
    }
  }
  if (!toShow) return;
  const float top = clipper.ItemsHeight * static_cast<float>(*toShow);
  const float room = ImGui::GetWindowHeight() - clipper.ItemsHeight * 3;
  if (top < ImGui::GetScrollY() || top > ImGui::GetScrollY() + room)
    ImGui::SetScrollY(top - room / 3);
}

/// The same for rows whose text wraps, which fill a window. Each row keeps in `height` how high it
/// was when last in sight.
template <typename Row, typename Draw>
void visibleWrappedRows(std::span<Row> rows, Draw draw, std::optional<std::size_t> toShow = {}) {
  const float top = ImGui::GetScrollY();
  const float room = ImGui::GetWindowHeight();
  float y = 0;
  for (std::size_t i = 0; i < rows.size(); y += rows[i++].height) {
    if (i == toShow && (y < top || y + rows[i].height > top + room)) ImGui::SetScrollY(y);
    if (y + rows[i].height < top || y > top + room) continue;
    ImGui::SetCursorPosY(y);
    ImGui::PushID(static_cast<int>(i));
    draw(rows[i]);
    ImGui::PopID();
    rows[i].height = ImGui::GetCursorPosY() - y;
  }
  ImGui::SetCursorPosY(y);
}

/// The position of the row that has `selected`, once each time that this changes. `followed` keeps
/// what it was last.
template <typename T>
std::optional<std::size_t> rowToShow(T& followed, const T& selected, const auto& rows,
                                     const auto& valueOf) {
  if (std::exchange(followed, selected) == selected) return std::nullopt;
  const auto found = std::ranges::find(rows, selected, valueOf);
  return found == rows.end() ? std::nullopt : std::optional<std::size_t>{found - rows.begin()};
}

/// Begins a window that fills `area` and has no frame. End it with ImGui::End.
void beginPane(const char* id, Rect area, ImGuiWindowFlags flags = 0);
[[nodiscard]] glm::vec2 plateSize(std::string_view words, float wrapWidth);
/// Text on a dark plate, over the level. `pivot` says which part of it goes at `place`.
Rect plate(std::string_view words, glm::vec2 place, glm::vec2 pivot, ImU32 colour = theme::text,
           float wrapWidth = 0);

} // namespace adjoin::ui

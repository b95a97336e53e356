#include "renderer/ui/widgets.hpp"

#include <glm/common.hpp>
#include <imgui_stdlib.h>

namespace adjoin::ui {
namespace {

glm::vec2 platePadding() { return {em(0.5F), em(0.2F)}; }

} // namespace

void text(std::string_view words, ImU32 colour) {
  if (words.empty()) words = " ";
  ImGui::PushStyleColor(ImGuiCol_Text, colour);
  ImGui::TextUnformatted(words.data(), words.data() + words.size());
  ImGui::PopStyleColor();
}

void wrapped(std::string_view words, ImU32 colour) {
  ImGui::PushTextWrapPos(0);
  text(words, colour);
  ImGui::PopTextWrapPos();
}

bool link(std::string_view words) {
  text(words, theme::link);
  if (!ImGui::IsItemHovered()) return false;
  const ImVec2 end = ImGui::GetItemRectMax();
  ImGui::GetWindowDrawList()->AddLine({ImGui::GetItemRectMin().x, end.y}, end, theme::link);
  ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  return ImGui::IsMouseClicked(ImGuiMouseButton_Left);
}

void heading(std::string_view words) {
  ImGui::Spacing();
  text(words, theme::accent);
}

void tip(std::string_view words) {
  if (!ImGui::IsItemHovered()) return;
  ImGui::BeginTooltip();
  ImGui::PushTextWrapPos(em(36));
  text(words);
  ImGui::PopTextWrapPos();
  ImGui::EndTooltip();
}

void flowButtonAfter(std::string_view label) {
  const ImGuiStyle& style = ImGui::GetStyle();
  const float width =
      ImGui::CalcTextSize(label.data(), label.data() + label.size()).x + 2 * style.FramePadding.x;
  const float edge = ImGui::GetWindowPos().x + ImGui::GetWindowContentRegionMax().x;
  if (ImGui::GetItemRectMax().x + style.ItemSpacing.x + width < edge) ImGui::SameLine();
}

void label(std::string_view name) {
  text(name, theme::dim);
  ImGui::SameLine(em(7));
}

void field(std::string_view name, std::string_view value) {
  label(name);
  wrapped(value);
}

bool row(int id, bool chosen) {
#if IMGUI_VERSION_NUM < 18970
  constexpr auto allowOverlap = ImGuiSelectableFlags_AllowItemOverlap;
#else
  constexpr auto allowOverlap = ImGuiSelectableFlags_AllowOverlap;
#endif
  ImGui::PushID(id);
  const float start = ImGui::GetCursorPosX();
  const bool clicked =
      ImGui::Selectable("##row", chosen, ImGuiSelectableFlags_SpanAllColumns | allowOverlap);
  ImGui::PopID();
  ImGui::SameLine();
  ImGui::SetCursorPosX(start);
  return clicked;
}

bool wrappedRow(std::string_view words, bool chosen, ImU32 colour) {
  const Cell cell{std::string{words}, colour, ImGui::GetContentRegionAvail().x};
  return wrappedRow({&cell, 1}, chosen);
}

bool wrappedRow(std::span<const Cell> cells, bool chosen) {
  const float gap = cells.size() > 1 ? em(0.6F) : 0;
  float height = 0;
  for (const auto& [words, colour, width] : cells)
    height = std::max(height, ImGui::CalcTextSize(words.c_str(), nullptr, false, width - gap).y);
  ImVec2 corner = ImGui::GetCursorScreenPos();
  const bool clicked = ImGui::Selectable("##row", chosen, 0, {0, height});
  for (const auto& [words, colour, width] : cells) {
    ImGui::GetWindowDrawList()->AddText(nullptr, 0, corner, colour, words.c_str(), nullptr,
                                        width - gap);
    corner.x += width;
  }
  return clicked;
}

bool beginWideTable(const char* id, std::initializer_list<const char*> headings) {
  if (!ImGui::BeginTable(id, static_cast<int>(headings.size()),
                         ImGuiTableFlags_ScrollX | ImGuiTableFlags_ScrollY |
                             ImGuiTableFlags_SizingFixedFit))
    return false;
  for (const char* heading : headings) ImGui::TableSetupColumn(heading);
  ImGui::TableSetupScrollFreeze(0, 1);
  ImGui::TableHeadersRow();
  return true;
}

bool searchBox(std::string& query, const char* hint) {
  ImGui::SetNextItemWidth(-FLT_MIN);
  return ImGui::InputTextWithHint("##search", hint, &query);
}

void beginPane(const char* id, Rect area, ImGuiWindowFlags flags) {
  ImGui::SetNextWindowPos(im(area.low));
  ImGui::SetNextWindowSize(im(area.size()));
  ImGui::Begin(id, nullptr,
               flags | ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoBringToFrontOnFocus |
                   ImGuiWindowFlags_NoFocusOnAppearing | ImGuiWindowFlags_NoNav);
}

glm::vec2 plateSize(std::string_view words, float wrapWidth) {
  return vec(ImGui::CalcTextSize(words.data(), words.data() + words.size(), false, wrapWidth)) +
         2.0F * platePadding();
}

Rect plate(std::string_view words, glm::vec2 place, glm::vec2 pivot, ImU32 colour,
           float wrapWidth) {
  const char* const end = words.data() + words.size();
  const glm::vec2 size = plateSize(words, wrapWidth);
  const glm::vec2 corner = glm::round(place - size * pivot);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(im(corner), im(corner + size), theme::veil, em(0.25F));
  list.AddText(nullptr, 0, im(corner + platePadding()), colour, words.data(), end, wrapWidth);
  return {corner, corner + size};
}

} // namespace adjoin::ui

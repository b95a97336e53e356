#include "viewer/panels/imgui_style.hpp"

#include "viewer/platform.hpp"

#include <array>
#include <cmath>

namespace adjoin::theme {
namespace {

void addFont(platform::Typeface face, float size) {
  // Every alphabet that the font has, with punctuation and currencies.
  static constexpr std::array<ImWchar, 3> ranges{0x20, 0x20BF, 0};
  ImFontConfig config;
  config.GlyphRanges = ranges.data();
  // Each letter starts on a whole pixel, so that it is drawn unblurred.
  config.OversampleH = 1;
  config.PixelSnapH = true;
  config.SizePixels = std::round(size);
  const auto path = platform::fontFile(face);
  ImFontAtlas& fonts = *ImGui::GetIO().Fonts;
  if (std::filesystem::exists(path)) {
    fonts.AddFontFromFileTTF(path.string().c_str(), config.SizePixels, &config);
  } else {
    fonts.AddFontDefault(&config);
  }
}

} // namespace

void apply(float scale, [[maybe_unused]] float density) {
#if IMGUI_VERSION_NUM < 19200
  // Later versions draw their letters at the window's density by themselves.
  ImGui::GetIO().FontGlobalScale = 1 / density;
  const float fontScale = scale * density;
#else
  const float fontScale = scale;
#endif
  ImGui::GetIO().Fonts->Clear();
  addFont(platform::Typeface::Text, 15 * fontScale);
  addFont(platform::Typeface::Code, 14 * fontScale);

  ImGuiStyle& style = ImGui::GetStyle();
  style = {};
  style.FrameRounding = style.GrabRounding = style.TabRounding = style.PopupRounding = 3;
  style.WindowBorderSize = 0;
  style.FramePadding = {7, 3};
  style.ItemSpacing = {7, 4};
  style.CellPadding = {5, 1};
  style.ScrollbarSize = 12;
  style.ScaleAllSizes(scale);

  const auto set = [&](std::initializer_list<ImGuiCol> slots, ImU32 colour) {
    for (const ImGuiCol slot : slots) style.Colors[slot] = ImGui::ColorConvertU32ToFloat4(colour);
  };
  set({ImGuiCol_Text}, text);
  set({ImGuiCol_TextDisabled}, dim);
  set({ImGuiCol_WindowBg, ImGuiCol_Tab, ImGuiCol_TabUnfocused}, backdrop);
  set({ImGuiCol_PopupBg, ImGuiCol_MenuBarBg, ImGuiCol_TitleBg, ImGuiCol_TitleBgActive,
       ImGuiCol_TableHeaderBg},
      IM_COL32(33, 37, 46, 255));
  set({ImGuiCol_FrameBg}, IM_COL32(40, 45, 56, 255));
  set({ImGuiCol_Button, ImGuiCol_Header, ImGuiCol_TabActive, ImGuiCol_TabUnfocusedActive,
       ImGuiCol_FrameBgHovered, ImGuiCol_Separator, ImGuiCol_Border},
      IM_COL32(54, 62, 79, 255));
  set({ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered, ImGuiCol_TabHovered, ImGuiCol_FrameBgActive},
      IM_COL32(70, 82, 106, 255));
  set({ImGuiCol_ButtonActive, ImGuiCol_HeaderActive}, IM_COL32(88, 103, 134, 255));
  set({ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_PlotHistogram},
      accent);
  set({ImGuiCol_ScrollbarBg, ImGuiCol_TableRowBgAlt}, 0);
}

} // namespace adjoin::theme

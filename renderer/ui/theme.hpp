#pragma once

#include <imgui.h>

namespace adjoin::theme {

inline constexpr ImU32 text = IM_COL32(226, 228, 233, 255);
inline constexpr ImU32 dim = IM_COL32(146, 153, 166, 255);
inline constexpr ImU32 accent = IM_COL32(240, 184, 92, 255);
inline constexpr ImU32 link = IM_COL32(125, 186, 250, 255);
inline constexpr ImU32 good = IM_COL32(132, 208, 140, 255);
inline constexpr ImU32 bad = IM_COL32(250, 128, 118, 255);
inline constexpr ImU32 selection = IM_COL32(255, 130, 224, 255);
inline constexpr ImU32 backdrop = IM_COL32(24, 27, 34, 255);
inline constexpr ImU32 veil = IM_COL32(16, 18, 23, 200);

/// The font of fixed width, which the window loads second.
[[nodiscard]] inline ImFont* codeFont() { return ImGui::GetIO().Fonts->Fonts[1]; }

} // namespace adjoin::theme

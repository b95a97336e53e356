#pragma once

#include <string_view>

/// The names of the game's sounds.
namespace adjoin::retro::lemmings::sounds {

inline constexpr std::string_view start = "start";
inline constexpr std::string_view assign = "assign";
inline constexpr std::string_view lastSteps = "last-steps";
inline constexpr std::string_view steel = "steel";
inline constexpr std::string_view ohNo = "oh-no";
inline constexpr std::string_view blast = "blast";
inline constexpr std::string_view saved = "saved";
inline constexpr std::string_view splat = "splat";
inline constexpr std::string_view drown = "drown";
inline constexpr std::string_view burn = "burn";
inline constexpr std::string_view trap = "trap";
inline constexpr std::string_view abyss = "abyss";

} // namespace adjoin::retro::lemmings::sounds

#pragma once

#include "formats/archive/file_stack.hpp"
#include "retro/common/view/game_view.hpp"
#include "retro/common/view/tones.hpp"

namespace adjoin::retro::lemmings {

inline constexpr std::string_view clickSound = "click";
inline constexpr std::string_view refusalSound = "refusal";

/// Adjoin's own version of every sound.
[[nodiscard]] std::span<const SoundEffect> soundEffects();

/// The recording that the original plays for a level's `level_music`. Empty when it has none.
[[nodiscard]] std::string tuneFileOf(std::string_view music);
/// The user's recording of a sound effect.
[[nodiscard]] std::optional<Sound> usersSound(std::string_view name, const FileStack& files,
                                              Diagnostics& diagnostics);
/// The user's recording of a tune, by its file's name.
[[nodiscard]] MusicDecoder usersMusic(const std::string& name, const FileStack& files);

} // namespace adjoin::retro::lemmings

#pragma once

#include "formats/core/file.hpp"

#include <map>

namespace adjoin {

/// The number by which a script asks for a text.
enum class TextId : std::int32_t {};

using MessageTexts = std::map<TextId, std::string>;

/// Reads Dark Forces' TEXT.MSG. That Outlaws' LOCAL.MSG is laid out the same way is a guess.
[[nodiscard]] MessageTexts readMessageTexts(const File& file);

} // namespace adjoin

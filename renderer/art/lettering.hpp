#pragma once

#include <glm/vec2.hpp>

#include <string_view>
#include <vector>

/// A pixel font, whose capitals are 7 high. What is not printable ASCII shows as '?'.
namespace adjoin::lettering {

/// Of one line, with nothing after its last letter.
[[nodiscard]] int widthOf(std::string_view utf8);
/// The pixels of one line, rightwards and down from the top left of a capital.
[[nodiscard]] std::vector<glm::ivec2> pixelsOf(std::string_view utf8);

} // namespace adjoin::lettering

#pragma once

#include "formats/core/file.hpp"

/// Conversions between the text and binary forms of Outlaws' levels and objects. Each takes either
/// form, keeps every line and value in order, and throws InputError rather than drop a value.
/// losses.hpp reports the other text that they drop, such as comments.
namespace adjoin {

[[nodiscard]] std::string toLvt(const File& level);
[[nodiscard]] std::string toLvb(const File& level);
[[nodiscard]] std::string toObt(const File& objects);
[[nodiscard]] std::string toObb(const File& objects);

} // namespace adjoin

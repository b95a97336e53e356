#pragma once

#include "formats/core/file.hpp"

/// Between the text and binary forms of Outlaws' levels and objects. Each takes either form, keeps
/// every line and value in order, and throws InputError rather than drop one. losses.hpp tells
/// what else a text holds that they do not keep.
namespace adjoin {

[[nodiscard]] std::string toLvt(const File& level);
[[nodiscard]] std::string toLvb(const File& level);
[[nodiscard]] std::string toObt(const File& objects);
[[nodiscard]] std::string toObb(const File& objects);

} // namespace adjoin

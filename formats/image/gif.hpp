#pragma once

#include "formats/image/flipbook.hpp"

namespace adjoin {

/// Each frame ends at the hundredth of a second nearest to its true time. Browsers slow down a
/// frame under two hundredths, so one that short is left out and the next takes its time.
/// Throws InputError, naming `file`, when there are too many pixels.
[[nodiscard]] std::string encodeGif(const Flipbook& book, const std::string& file);

} // namespace adjoin

#pragma once

#include <string>
#include <string_view>

namespace adjoin::test {

/// In lower-case hexadecimal.
[[nodiscard]] std::string sha256(std::string_view bytes);

} // namespace adjoin::test

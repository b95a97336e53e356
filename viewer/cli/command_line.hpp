#pragma once

#include <cstdint>
#include <string_view>

namespace adjoin {

enum class ExitStatus : std::uint8_t {
  Done = 0,
  Failed = 1,   // errors were found, or a scenario failed
  Unusable = 2, // input or usage that could not be handled
};

[[nodiscard]] std::string_view programVersion();
[[nodiscard]] ExitStatus runCommandLine(int argc, const char* const* argv);

} // namespace adjoin

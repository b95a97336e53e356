#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <string>

namespace adjoin::retro {

/// Sixteen hexadecimal digits that tell contents apart. Users' files hold them, so the hash
/// (FNV-1a) must stay the same on every system and in every release.
[[nodiscard]] inline std::string fingerprintOf(std::string_view bytes) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const unsigned char byte : bytes) hash = (hash ^ byte) * 0x100000001b3;
  return fmt::format("{:016x}", hash);
}

} // namespace adjoin::retro

#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace adjoin::test {

using NwxRows = std::vector<std::vector<std::uint16_t>>;
/// Four frames, and a choreography for each set of rows. Past `rates`, each plays 10 frames a
/// second.
[[nodiscard]] std::string nwxOf(const std::vector<NwxRows>& choreographies,
                                const std::vector<std::uint32_t>& rates = {});

} // namespace adjoin::test

#include "tests/support/nwx.hpp"

#include "tests/support/bytes.hpp"
#include "tests/support/files.hpp"

namespace adjoin::test {

std::string nwxOf(const std::vector<NwxRows>& choreographies,
                  const std::vector<std::uint32_t>& rates) {
  const std::string cells = "CELT" + u32s(3, 0) + u32s(0, 14, 2, 3, 0x21) + u32s(8, 12) +
                            octets({4, 1, 2, 3, 5, 9}) + u32s(1, 13, 2, 2, 0) + u32s(8, 11) +
                            octets({2, 1, 2, 0x7F, 7}) + u32s(2, 0, 0, 0, 1);
  const std::string frames = "FRMT" + u32s(4, 0) + u32s(0, 0, 0, 0, 0, 1) + u32s(0, -7, -28, 0) +
                             u32s(1, 0, 0, 0, 0, 2) + u32s(0, -7, -28, 0x100) +
                             u32s(1, 0, 0, 0x200) + u32s(2, 0, 0, 0, 0, 1) + u32s(2, 0, 0, 0) +
                             u32s(3, 0, 0, 0, 0, 0);
  std::string actions = "CHOT" + u32s(choreographies.size(), 0);
  std::size_t index = 0;
  for (const NwxRows& rows : choreographies) {
    const std::uint32_t rate = index < rates.size() ? rates[index] : 10;
    actions += u32s(index++, 0, 0, 0, rate, 0, rows.size(), rows.front().size());
    for (const auto& row : rows) {
      for (const auto word : row) actions += u16s(word);
    }
  }
  return "WAXF" + u32s(2, 1) + bytesOf(2.F, 1.F) +
         u32s(32, 32 + cells.size(), 32 + cells.size() + frames.size()) + cells + frames + actions;
}

} // namespace adjoin::test

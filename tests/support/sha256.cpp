#include "tests/support/sha256.hpp"

#include "tests/support/process.hpp"

namespace adjoin::test {

std::string sha256(std::string_view bytes) {
  constexpr std::size_t digits = 64;
  const TemporaryFolder folder;
  folder.write("bytes", bytes);
  return runToEnd({"sha256sum", "bytes"}, folder.path()).out.substr(0, digits);
}

} // namespace adjoin::test

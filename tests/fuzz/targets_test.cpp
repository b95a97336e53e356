#include "tests/fuzz/targets.hpp"

#include <catch2/catch.hpp>

namespace adjoin::test {

TEST_CASE("Every fuzz target accepts its seeds") {
  for (const FuzzTarget& target : fuzzTargets()) {
    CAPTURE(target.name);
    REQUIRE_FALSE(target.seeds.empty());
    for (const std::string& seed : target.seeds) CHECK_NOTHROW(target.run(seed));
  }
}

} // namespace adjoin::test

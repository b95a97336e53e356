#include "formats/core/parallel.hpp"

#include <catch2/catch.hpp>

#include <atomic>
#include <numeric>
#include <stdexcept>
#include <string>

namespace adjoin::test::parallel_test {

TEST_CASE("Work on several threads gives each item's result once, in the items' order") {
  std::vector<int> items(GENERATE(0, 1, 2, 500));
  std::iota(items.begin(), items.end(), 0);
  std::atomic<std::size_t> calls = 0;
  const auto text = [&](int item) {
    ++calls;
    return std::to_string(item);
  };
  const auto results = transformedInParallel(items, text);
  CHECK(calls == items.size());
  CHECK(results == transformed(items, text));
}

TEST_CASE("Work on several threads throws the error of the first item that failed") {
  const auto failIfOdd = [](int item) {
    if (item % 2 != 0) throw std::runtime_error{std::to_string(item)};
    return item;
  };
  CHECK_THROWS_WITH(transformedInParallel(std::vector{2, 4, 7, 6, 3, 5}, failIfOdd), "7");
}

} // namespace adjoin::test::parallel_test

#include "formats/core/real_path.hpp"

#include <catch2/catch.hpp>

namespace adjoin::real_path_test {
namespace {

namespace fs = std::filesystem;

TEST_CASE("A relative path starts from its base, and that from the current folder") {
  const fs::path here = fs::current_path();
  CHECK(absolutePath("a", "b") == here / "b" / "a");
  CHECK(absolutePath(here, "b") == here);
  CHECK(realPath("absent/../a") == fs::canonical(here) / "a");
}

#ifdef _WIN32 // Only Windows has network paths.
TEST_CASE("A network path keeps its server") {
  // Text is compared, because MinGW takes paths with one and two leading backslashes for equal.
  const fs::path share{R"(\\nas\maps\old\..\town)"};
  CHECK(withoutDots(share).string() == R"(\\nas\maps\town)");
  CHECK(realPath(share).string() == R"(\\nas\maps\town)");
  CHECK(absolutePath(share, R"(C:\work)").string() == share.string());
  CHECK(absolutePath("A.INF", R"(\\nas\maps)").string() == R"(\\nas\maps\A.INF)");
}
#endif

} // namespace
} // namespace adjoin::real_path_test

#include "tests/support/glb.hpp"
#include "tests/support/window_driver.hpp"

#include <catch2/catch.hpp>
#include <glm/vec2.hpp>

namespace adjoin::test::window_sharing_test {
namespace {

File savedBy(WindowDriver& viewer, const std::string& extension) {
  return readFile(toPath(viewer.await("Saved (.*\\." + extension + ")")));
}

/// Chooses a row of the menu that `button` opens. Settling afterwards would read past "Saved".
void choose(WindowDriver& viewer, glm::ivec2 button, glm::ivec2 row) {
  viewer.click(button.x, button.y);
  viewer.send({"mousemove", std::to_string(row.x), std::to_string(row.y)});
  viewer.settle();
  viewer.send({"click", "1"});
}

} // namespace

TEST_CASE("Ctrl+G records the view, and the File menu exports the map and the model", "[window]") {
  WindowDriver viewer;
  viewer.start({"--size=960x600"});
  viewer.press("ctrl+g");
  viewer.await("Recording: ");
  viewer.settle();
  viewer.press("m");
  viewer.settle();
  viewer.press("ctrl+g");
  const auto frames = decodeAnimation(savedBy(viewer, "gif"));
  CHECK(frames.front().image.width <= 480);
  CHECK(frames.front().image.pixels != frames.back().image.pixels);

  choose(viewer, {20, 10}, {80, 150});
  CHECK_THAT(savedBy(viewer, "svg").bytes, Catch::Contains(">CREEK</text>"));
  choose(viewer, {20, 10}, {80, 169});
  CHECK_FALSE(Glb{savedBy(viewer, "glb").bytes}.trianglesOf("DOOR_LEFT").empty());
}

TEST_CASE("The ATX player exports a GIF at twice its size, as convert does", "[window]") {
  const std::string atx = sourcePath("data/demo/ADVERT.ATX").string();
  WindowDriver viewer;
  viewer.start({atx, "--size=960x600"});
  REQUIRE(runAdjoin({"convert", atx, "a.gif", "--scale=2"}, viewer.folder.path()).status == 0);
  viewer.settle();
  choose(viewer, {697, 84}, {740, 121});
  const auto frames = decodeAnimation(savedBy(viewer, "gif"));
  const auto converted = decodeAnimation(readFile(viewer.folder / "a.gif"));
  REQUIRE(frames.size() == converted.size());
  CHECK(frames.back().image.width == 512);
  CHECK((frames.back().image.pixels == converted.back().image.pixels));
}

} // namespace adjoin::test::window_sharing_test

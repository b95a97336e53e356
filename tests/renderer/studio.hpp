#pragma once

#include "renderer/gl/offscreen.hpp"
#include "renderer/gl/rasteriser.hpp"
#include "tests/renderer/level_support.hpp"
#include "viewer/platform.hpp"

#include <catch2/catch.hpp>

namespace adjoin::test {

/// Draws one level through OpenGL.
struct Studio {
  static constexpr ScreenSize size{640, 400};
  static constexpr Rgb undrawn{255, 0, 255};

  explicit Studio(const std::shared_ptr<const LoadedLevel>& loadedLevel)
      : world{loadedLevel}, scene{loadedLevel->levelAssets} {}

  RgbImage shoot(const Pose& pose, Look look = Look::Original) {
    return shoot(scene.build(world, {pose, size, 90, look}));
  }

  /// What is left undrawn is `undrawn`, even where the rasteriser would clear it.
  RgbImage shoot(const DrawList& list) {
    glClearColor(1, 0, 1, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    const auto clear = glClear;
    if (!list.cutaway) glClear = [](GLbitfield) {};
    rasteriser.draw(list);
    glClear = clear;
    REQUIRE(glGetError() == GL_NO_ERROR);
    return readPixels(size);
  }

  /// The green of the pixel that shows a point, when the camera is aimed at that point.
  int greyOf(const glm::dvec3& point, const glm::dvec3& eye, Look look = Look::Original) {
    return shoot(lookingAt(point, eye), look).at(size.width / 2, size.height / 2).g;
  }

  bool hasContext = (platform::useHeadlessContext(), true);
  OffscreenTarget target{size};
  World world;
  Scene scene;
  Rasteriser rasteriser{scene.textureCache()};
};

} // namespace adjoin::test

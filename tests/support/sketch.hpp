#pragma once

#include "formats/core/file.hpp"
#include "formats/level/dialect.hpp"

#include <glm/vec3.hpp>

#include <optional>
#include <vector>

/// Small levels for either game, written out as the text of their files.
namespace adjoin::test {

/// `text` with each "; " made a line break, so that a short script fits on one line.
[[nodiscard]] std::string lines(std::string_view text);

/// INF items. `classes` starts after the first "CLASS:", and goes through `lines`.
[[nodiscard]] std::string onSector(std::string_view sector, std::string_view classes);
[[nodiscard]] std::string onWall(std::string_view sector, std::string_view wall,
                                 std::string_view classes);

/// A 10 by 10 sector. The nth has v0 at (10n, 0) and v1 north of it, so wall 0 faces west and
/// wall 2 east. In Outlaws, wall w has the id 1nw in hexadecimal.
struct Room {
  std::string name;
  double floor = 0; // up-positive in both games
  double ceiling = 40;
  std::array<std::uint32_t, 3> flags{};
  std::array<std::uint32_t, 4> wallFlags{};
  bool joinsNext = false; // through its wall 2 and the next room's wall 0
  std::string wallPicture = "WALL";
  std::string floorPicture = "FLOOR";
  std::string sign; // on every wall
};

struct Sketch {
  Game game = Game::DarkForces;
  std::string items; // the INF after its two header lines
  std::vector<Room> rooms{{"A"}, {"B"}, {"C"}, {"D"}, {"LOBBY"}};
  std::size_t playerRoom = 4;
  std::optional<glm::dvec3> crate; // Dark Forces: an object after the player, with Y up
  std::vector<File> extras;

  [[nodiscard]] File geometryFile() const;
  [[nodiscard]] File scriptFile() const;
  /// Those two, the objects and the extras. The level is called TEST.
  [[nodiscard]] std::vector<File> files() const;
};

} // namespace adjoin::test

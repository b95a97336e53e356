#include "tests/support/sketch.hpp"

#include "tests/support/files.hpp"

namespace adjoin::test {
namespace {

constexpr std::size_t side = 10;
constexpr std::size_t picturesPerRoom = 3; // wall, floor and sign

struct Neighbour {
  int sector = -1;
  int wall = -1;
};

Neighbour neighbourOf(const std::vector<Room>& rooms, std::size_t room, std::size_t wall) {
  if (wall == 2 && rooms[room].joinsNext) return {static_cast<int>(room) + 1, 0};
  if (wall == 0 && room > 0 && rooms[room - 1].joinsNext) return {static_cast<int>(room) - 1, 2};
  return {};
}

std::string textureTable(const std::vector<Room>& rooms) {
  std::string text = fmt::format("TEXTURES {}\n", rooms.size() * picturesPerRoom);
  for (const Room& room : rooms) {
    text += fmt::format("TEXTURE: {}\nTEXTURE: {}\nTEXTURE: {}\n", room.wallPicture,
                        room.floorPicture, room.sign.empty() ? "UNUSED" : room.sign);
  }
  return text;
}

std::string sectorText(const Sketch& sketch, std::size_t n) {
  const Room& room = sketch.rooms[n];
  const bool outlaws = sketch.game == Game::Outlaws;
  const std::size_t picture = n * picturesPerRoom;
  std::string text = fmt::format("SECTOR {}\nNAME {}\nAMBIENT 10\n", n, room.name);
  text += outlaws ? fmt::format("FRICTION 1\nVELOCITY 0 0 0\nFLOOR Y {} {} 0 0 0\n"
                                "CEILING Y {} {} 0 0 0\nFLAGS {} {}\n",
                                room.floor, picture + 1, room.ceiling, picture, room.flags[0],
                                room.flags[1])
                  : fmt::format("FLOOR TEXTURE {} 0 0 2\nFLOOR ALTITUDE {}\n"
                                "CEILING TEXTURE {} 0 0 2\nCEILING ALTITUDE {}\nFLAGS {} {} {}\n",
                                picture + 1, -room.floor, picture, -room.ceiling, room.flags[0],
                                room.flags[1], room.flags[2]);
  text +=
      fmt::format("VERTICES 4\nX: {0} Z: 0\nX: {0} Z: {2}\nX: {1} Z: {2}\nX: {1} Z: 0\nWALLS 4\n",
                  n * side, (n + 1) * side, side);

  const int sign = room.sign.empty() ? -1 : static_cast<int>(picture) + 2;
  for (std::size_t wall = 0; wall < room.wallFlags.size(); ++wall) {
    const auto [adjoin, mirror] = neighbourOf(sketch.rooms, n, wall);
    constexpr std::string_view lvtWall =
        "WALL: 1{7:X}{0} V1: {0} V2: {1} MID: {2} 0 0 TOP: 0 0 0 BOT: 0 0 0 OVERLAY: {3} 0 0 "
        "ADJOIN: {4} MIRROR: {5} DADJOIN: -1 DMIRROR: -1 FLAGS: {6} 0 LIGHT: 0\n";
    constexpr std::string_view levWall =
        "WALL LEFT: {0} RIGHT: {1} MID: {2} 0 0 0 TOP: 0 0 0 0 BOT: 0 0 0 0 SIGN: {3} 0 0 "
        "ADJOIN: {4} MIRROR: {5} WALK: {4} FLAGS: {6} 0 0 LIGHT: 0\n";
    text += fmt::format(fmt::runtime(outlaws ? lvtWall : levWall), wall, (wall + 1) % 4, picture,
                        sign, adjoin, mirror, room.wallFlags.at(wall), n);
  }
  return text;
}

File objectsFile(const Sketch& sketch) {
  const std::size_t x = sketch.playerRoom * side + side / 2;
  const double floor = sketch.rooms.at(sketch.playerRoom).floor;
  if (sketch.game == Game::Outlaws) {
    return {"TEST.OBT",
            fmt::format("OBT 1.0\nLEVELNAME TEST\nOBJECTS 1\nNAME: PLAYER ID: 1 SECTOR: "
                        "{} X: {} Y: {} Z: 5 PCH: 0 YAW: 0 ROL: 0 FLAGS: 0 4026531840\n",
                        sketch.playerRoom, x, floor)};
  }
  auto text = fmt::format("O 1.1\nOBJECTS {}\nCLASS: SPIRIT X: {} Y: {} Z: 5 DIFF: 1\n"
                          "SEQ\nLOGIC: PLAYER\nSEQEND\n",
                          sketch.crate ? 2 : 1, x, -floor);
  if (const auto& at = sketch.crate) {
    text += fmt::format("CLASS: SPIRIT X: {} Y: {} Z: {} DIFF: 1\n", at->x, -at->y, at->z);
  }
  return {"TEST.O", text};
}

} // namespace

std::string lines(std::string_view text) {
  return replacedIfAny(std::string{text}, "; ", "\n") + "\n";
}

std::string onSector(std::string_view sector, std::string_view classes) {
  return lines(fmt::format("ITEM: SECTOR NAME: {}; SEQ; CLASS: {}; SEQEND", sector, classes));
}

std::string onWall(std::string_view sector, std::string_view wall, std::string_view classes) {
  return lines(
      fmt::format("ITEM: LINE NAME: {} NUM: {}; SEQ; CLASS: {}; SEQEND", sector, wall, classes));
}

File Sketch::geometryFile() const {
  const bool outlaws = game == Game::Outlaws;
  std::string text =
      fmt::format("{}\nLEVELNAME TEST\n{}NUMSECTORS {}\n", outlaws ? "LVT 1.1" : "LEV 2.1",
                  textureTable(rooms), rooms.size());
  for (std::size_t n = 0; n < rooms.size(); ++n) text += sectorText(*this, n);
  return {outlaws ? "TEST.LVT" : "TEST.LEV", text};
}

File Sketch::scriptFile() const {
  std::size_t count = 0;
  for (auto at = items.find("ITEM:"); at != std::string::npos; at = items.find("ITEM:", at + 1)) {
    ++count;
  }
  return {"TEST.INF", fmt::format("INF 1.0\nITEMS {}\n{}", count, items)};
}

std::vector<File> Sketch::files() const {
  std::vector<File> all{geometryFile(), scriptFile(), objectsFile(*this)};
  all.insert(all.end(), extras.begin(), extras.end());
  return all;
}

} // namespace adjoin::test

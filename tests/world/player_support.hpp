#pragma once

#include "session/scenario/properties.hpp"
#include "tests/support/files.hpp"
#include "world/geometry/shapes.hpp"
#include "world/player/player.hpp"
#include "world/scheduler.hpp"

#include <catch2/catch.hpp>

#include <sstream>

/// Small levels to walk in, written out as either game's files.
namespace adjoin::test::walking {

using Outline = std::vector<MapPoint>;

/// Its walls are 0 west, 1 north, 2 east and 3 south.
inline Outline box(double west, double east, double south = 0, double north = 20) {
  return {{west, south}, {west, north}, {east, north}, {east, south}};
}

/// Heights point up in both games. Walls that coincide are adjoined.
struct Room {
  std::string name;
  Outline outline;
  double floor = 0;
  double ceiling = 20;
  std::uint32_t flags = 0;
  double second = 0;
  Outline hole;                 // clockwise, like the room that fills it
  std::uint32_t wallFlags = 0;  // of the hole's walls if there is one, else of all
  std::uint32_t eastFlags = 0;  // of wall 2, in the word that says what gets past
  std::optional<MapPoint> sign; // on wall 2: along it, and up
  std::string physics;          // Outlaws' lines from FRICTION to VADJOIN
  std::string slope;            // Outlaws' SLOPEDFLOOR line

  [[nodiscard]] std::vector<std::pair<std::size_t, std::size_t>> walls() const {
    std::vector<std::pair<std::size_t, std::size_t>> ends;
    const std::size_t count = outline.size();
    ends.reserve(count + hole.size());
    for (std::size_t i = 0; i < count; ++i) ends.emplace_back(i, (i + 1) % count);
    for (std::size_t i = 0; i < hole.size(); ++i) {
      ends.emplace_back(count + (i + 1) % hole.size(), count + i);
    }
    return ends;
  }
  [[nodiscard]] MapPoint vertex(std::size_t i) const {
    return i < outline.size() ? outline[i] : hole[i - outline.size()];
  }
};

using Rooms = std::vector<Room>;

/// Sector and wall of each mirror, then two that are "none".
inline std::vector<std::pair<int, int>> mirrorsOf(const Rooms& rooms, MapPoint left,
                                                  MapPoint right) {
  std::vector<std::pair<int, int>> mirrors;
  for (std::size_t sector = 0; sector < rooms.size(); ++sector) {
    const Room& room = rooms[sector];
    const auto walls = room.walls();
    for (std::size_t wall = 0; wall < walls.size(); ++wall) {
      if (room.vertex(walls[wall].first) == right && room.vertex(walls[wall].second) == left) {
        mirrors.emplace_back(sector, wall);
      }
    }
  }
  mirrors.insert(mirrors.end(), 2, {-1, -1});
  return mirrors;
}

inline std::string outlineText(Game game, const Rooms& rooms, const Room& room) {
  const auto walls = room.walls();
  auto text = fmt::format("VERTICES {}\n", walls.size());
  for (std::size_t i = 0; i < walls.size(); ++i) {
    text += fmt::format("X: {} Z: {}\n", room.vertex(i).x, room.vertex(i).y);
  }
  text += fmt::format("WALLS {}\n", walls.size());
  for (std::size_t i = 0; i < walls.size(); ++i) {
    const auto [left, right] = walls[i];
    const auto mirrors = mirrorsOf(rooms, room.vertex(left), room.vertex(right));
    const auto flags = room.hole.empty() || i >= room.outline.size() ? room.wallFlags : 0;
    const auto passage = i == 2 ? room.eastFlags : 0;
    const auto sign =
        i == 2 && room.sign ? fmt::format("0 {} {}", room.sign->x, -room.sign->y) : "-1 0 0";
    text +=
        game == Game::Outlaws
            ? fmt::format("WALL: {:X} V1: {} V2: {} MID: 0 0 0 TOP: 0 0 0 BOT: 0 0 0 OVERLAY: {} "
                          "ADJOIN: {} MIRROR: {} DADJOIN: {} DMIRROR: {} FLAGS: {} 0 LIGHT: 0\n",
                          i, left, right, sign, mirrors[0].first, mirrors[0].second,
                          mirrors[1].first, mirrors[1].second, flags | passage)
            : fmt::format("WALL LEFT: {} RIGHT: {} MID: 0 0 0 0 TOP: 0 0 0 0 BOT: 0 0 0 0 "
                          "SIGN: {} ADJOIN: {} MIRROR: {} WALK: -1 FLAGS: {} 0 {} LIGHT: 0\n",
                          left, right, sign, mirrors[0].first, mirrors[0].second, flags, passage);
  }
  return text;
}

inline File levelFile(Game game, const Rooms& rooms) {
  const bool outlaws = game == Game::Outlaws;
  std::string text = outlaws ? "LVT 1.1\nLEVELNAME T\nVERSION 1.0\nPALETTES 1\nPALETTE: T\n"
                               "PARALLAX 1024 1024\nSHADES 0\nTEXTURES 1\nTEXTURE: A.PCX\n"
                             : "LEV 2.1\nLEVELNAME T\nPALETTE T.PAL\nPARALLAX 1024 1024\n"
                               "TEXTURES 1\nTEXTURE: A.BM\n";
  text += fmt::format("NUMSECTORS {}\n", rooms.size());
  for (const Room& room : rooms) {
    text += fmt::format("SECTOR {}\nNAME {}\nAMBIENT 20\n", &room - rooms.data(), room.name);
    text += outlaws ? fmt::format("{}\nFLOOR Y {} 0 0 0 0\nCEILING Y {} 0 0 0 0\n"
                                  "F_OVERLAY -1 0 0 0\nC_OVERLAY -1 0 0 0\nFLOOR OFFSETS 0\n"
                                  "FLAGS {} 0\n{}\nLAYER 0\n",
                                  room.physics, room.floor, room.ceiling, room.flags, room.slope)
                    : fmt::format("FLOOR TEXTURE 0 0 0 0\nFLOOR ALTITUDE {}\n"
                                  "CEILING TEXTURE 0 0 0 0\nCEILING ALTITUDE {}\n"
                                  "SECOND ALTITUDE {}\nFLAGS {} 0 0\nLAYER 0\n",
                                  -room.floor, -room.ceiling, room.second, room.flags);
    text += outlineText(game, rooms, room);
  }
  return {outlaws ? "T.LVT" : "T.LEV", text};
}

/// One item of an INF file. A name such as "hall NUM: 2" makes it a wall's.
inline std::string item(const std::string& name, const std::string& body) {
  return fmt::format("ITEM: {} NAME: {}\nSEQ\nCLASS: {}\nSEQEND\n",
                     name.find("NUM:") == std::string::npos ? "SECTOR" : "LINE", name,
                     replacedIfAny(body, "; ", "\n"));
}

struct Setting {
  Game game = Game::DarkForces;
  Rooms rooms;
  std::string script;
  std::vector<ObjectDef> defs;
  std::vector<File> files;
  bool withObjects = true;
};

/// The player starts in the middle of the largest room.
inline World worldOf(Setting setting) {
  setting.files.push_back(levelFile(setting.game, setting.rooms));
  setting.files.push_back({"T.INF", "INF 1.0\nLEVELNAME T\nITEMS 99\n" + setting.script});
  const LevelFiles files{stackOf(setting.files), {.name = "T", .game = setting.game}};
  Diagnostics diagnostics;
  const auto levelAssets =
      std::make_shared<LevelAssets>(files, files.parseGeometry(files.geometryFile(), diagnostics),
                                    ObjectOptions{setting.withObjects}, diagnostics);
  for (const ObjectDef& def : setting.defs) levelAssets->objects.defs.add(def);
  return World{loadLevel(levelAssets, diagnostics)};
}

class Playtest {
public:
  explicit Playtest(Setting setting) : scheduler{worldOf(std::move(setting))} {}

  /// Runs statements with semicolons between them, and checks each `expect`.
  void operator()(const std::string& script) {
    std::istringstream lines{script};
    for (std::string line; std::getline(lines, line, ';');) {
      std::visit(
          Overloaded{
              [&](const statements::Act& act) { scheduler.execute(parseCommand(act.line), out); },
              [&](const statements::Wait& wait) {
                scheduler.runUntil(scheduler.time() + wait.length, out);
              },
              [&](const statements::Expect& expect) {
                INFO(script);
                const auto failure = check({world(), {}}, expect);
                CHECK(failure.value_or("met") == "met");
              },
              [&](const auto&) { FAIL("not understood here: " << line); },
          },
          parseStatement(line, levelCommands).value());
    }
  }

  void tick() { scheduler.runUntil(world().tickRate().timeOf(world().now + Ticks{1}), out); }

  /// Stands the player with its feet at a height, facing east.
  void standAt(double x, double z = 10, double feet = 0) {
    const double eye = feet + world().levelAssets().physics.dimensions.eyeHeight;
    scheduler.execute(commands::Goto{{{x, eye * world().geometry.dialect().ySign, z}, 90}}, out);
    out.clear();
  }

  /// The world events since it was last asked, as "16 hall(2), 32 door".
  std::string events() {
    std::string text;
    MessageId last = MessageId::None;
    for (const TraceEntry& entry : std::exchange(out.trace, {})) {
      const PostedMessage& posted = entry.posted;
      if (posted.origin.kind != Origin::Kind::Event) continue;
      if (std::exchange(last, posted.id) == posted.id) continue;
      text += fmt::format("{}{} {}", text.empty() ? "" : ", ", posted.message.event.raw,
                          world().levelAssets().addresses.describe(posted.to));
    }
    return text;
  }

  [[nodiscard]] const World& world() const { return scheduler.state(); }
  [[nodiscard]] const Body& body() const { return playerBody(world()); }

  /// How far the player goes in the next second.
  double speed() {
    const glm::dvec3 from = body().position;
    (*this)("wait 1");
    return glm::distance(from, body().position);
  }

  Scheduler<World> scheduler;
  SimOutput out{.tracing = true};
};

} // namespace adjoin::test::walking

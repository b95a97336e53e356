#pragma once

#include "tests/support/files.hpp"
#include "tests/support/sketch.hpp"

#include <filesystem>

namespace adjoin::test {

/// A level of Dark Forces on disk. The player starts in HALL, opens GATE to the east with a nudge,
/// and ends the level by entering EXIT behind it.
struct GateLevel {
  GateLevel() {
    const Sketch sketch{.items =
                            onSector("GATE", "ELEVATOR MOVE_CEILING; SPEED: 20; EVENT_MASK: 32; "
                                             "STOP: 0 HOLD; STOP: 12 HOLD") +
                            onSector("EXIT", "ELEVATOR CHANGE_LIGHT; SPEED: 0; EVENT_MASK: 4; "
                                             "STOP: 0 HOLD; STOP: 1 COMPLETE"),
                        .rooms = {{.name = "HALL", .joinsNext = true},
                                  {.name = "GATE", .ceiling = 0, .joinsNext = true},
                                  {.name = "EXIT"}},
                        .playerRoom = 0};
    for (const File& file : sketch.files()) folder.write("level/" + file.name, file.bytes);
  }

  [[nodiscard]] std::filesystem::path path() const { return folder / "level"; }
  [[nodiscard]] std::filesystem::path script() const { return folder / "level/TEST.INF"; }
  void editScript(std::string_view from, std::string_view to) const {
    folder.write("level/TEST.INF", replaced(readFile(script()).bytes, from, to));
  }
  void jamGate() const { editScript("EVENT_MASK: 32", "EVENT_MASK: 0"); }

  TemporaryFolder folder;
};

} // namespace adjoin::test

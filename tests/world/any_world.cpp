#include "tests/world/any_world.hpp"

#include <rapidcheck.h>

namespace adjoin::test {
namespace {

std::string oneOf(std::initializer_list<const char*> words) { return drawFrom(words); }

std::string anySector() { return oneOf({"A", "B", "C"}); }
std::string anyTarget() { return anySector() + oneOf({"", "", "", "(2)"}); }
std::string anyMessage() {
  return oneOf({"M_TRIGGER", "M_TRIGGER 16", "NEXT_STOP", "PREV_STOP", "GOTO_STOP 0", "GOTO_STOP 2",
                "GOTO_STOP -1", "MASTER_ON", "MASTER_OFF", "DONE", "SET_BITS 1 24",
                "CLEAR_BITS 1 96", "SET_BITS 1 992"});
}

std::string anyElevator(Game game) {
  auto text = fmt::format("ELEVATOR {}; SPEED: {}; ANGLE: {}; EVENT_MASK: 16",
                          drawFrom(infDialectOf(game).classes).name,
                          oneOf({"0", "3.7", "40", "200", "-100"}), draw(0, 359));
  if (draw(0, 3) == 0) text += "; SLAVE: " + anySector();
  if (draw(0, 1) == 0) text += "; SOUND: 1 0; SOUND: 3 0";
  if (draw(0, 3) == 0) text += "; FLAGS: 3";
  const bool loopsSilently = draw(0, 2) == 0;
  for (int stop = 0, count = draw(0, 4); stop < count; ++stop) {
    text += fmt::format("; STOP: {}.3 {}", draw(-9, 30),
                        loopsSilently ? oneOf({"0", "0.01", "0.3"})
                                      : oneOf({"0", "0", "0.3", "1", "HOLD", "HOLD", "TERMINATE"}));
    if (loopsSilently) continue;
    text += fmt::format("; MESSAGE: {} {} {}", stop, anyTarget(), anyMessage());
    if (game == darkForces && draw(0, 9) == 0) {
      text += fmt::format(
          fmt::runtime(oneOf({"; MESSAGE: {} SYSTEM LIGHTS", "; ADJOIN: {} A 0 C 2"})), stop);
    }
  }
  return onSector(anySector(), text);
}

std::string anyTrigger() {
  const auto text =
      fmt::format("TRIGGER {}; EVENT: 16; CLIENT: {}; MESSAGE: {}",
                  oneOf({"STANDARD", "SWITCH1", "SINGLE", "TOGGLE"}), anyTarget(), anyMessage());
  return draw(0, 1) == 0 ? onSector(anySector(), text) : onWall(anySector(), "2", text);
}

std::string anyAtx() {
  std::string text = "ATX 1.0; INST 9; TEXTURE F0";
  for (int i = draw(0, 6); i > 0; --i) {
    text +=
        fmt::format("; {} {}", oneOf({"TEXTURE", "TEXTURE", "STOP", "RATE", "GOTO"}), draw(0, 7));
  }
  return lines(text);
}

} // namespace

int draw(int low, int high) { return *rc::gen::resize(100, rc::gen::inRange(low, high + 1)); }

World anyWorld() {
  Sketch level{draw(0, 1) == 0 ? darkForces : outlaws};
  for (int i = draw(1, 5); i > 0; --i) level.items += anyElevator(level.game);
  for (int i = draw(0, 4); i > 0; --i) level.items += anyTrigger();
  for (Room& room : std::span{level.rooms}.first(3)) {
    room.joinsNext = true;
    room.wallFlags.fill(static_cast<std::uint32_t>(draw(0, 511)));
    room.wallPicture = "T.ATX";
  }
  level.playerRoom = static_cast<std::size_t>(draw(2, 4));
  if (draw(0, 2) == 0) level.crate = {draw(1, 29), draw(0, 2), 5};
  // A running ATX leaves no tick idle.
  level.extras = {{"T.ATX", draw(0, 1) == 0 ? anyAtx() : lines("ATX 1.0; INST 1; TEXTURE F0")}};
  RC_LOG() << level.scriptFile().bytes << level.extras[0].bytes;
  return worldOf(level);
}

Command anyCommand() {
  if (draw(0, 3) == 0)
    return commands::Walk{.forward = draw(0, 1) * 1.0, .yaw = drawFrom(std::array{90, 270})};
  return commandOf(draw(0, 1) == 0 ? fmt::format("send {} to {}", anyMessage(), anyTarget())
                                   : fmt::format("event nudge on {} by player", anyTarget()));
}

std::vector<Recorded<Command>> anyRecording(int ticks) {
  std::vector<Recorded<Command>> recording;
  for (int tick = draw(0, 3); tick < ticks; tick += draw(0, ticks / 5)) {
    recording.push_back({{tick}, anyCommand()});
  }
  return recording;
}

} // namespace adjoin::test

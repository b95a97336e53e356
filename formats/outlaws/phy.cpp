#include "formats/outlaws/phy.hpp"

#include "formats/text/word_lines.hpp"

namespace adjoin {

Phy readPhy(const File& file, Diagnostics& diagnostics) {
  const FileReport report{file.name, diagnostics};
  const WordLines lines{file, Comments::Hash};
  lines.requireHeader("PHYS", "a PHY file", report);
  Phy phy;
  for (const WordLine& line : lines) {
    const auto read = [&](std::string_view keyword, std::size_t word, double& value) {
      if (!line.is(keyword)) return;
      value = expectDecimal(keyword, line.word(word), line.at, report).value_or(value);
    };
    read("MAX_VEL:", 1, phy.topSpeed);
    read("JUMP_VEL:", 1, phy.jumpSpeed);
    read("STEP_HEIGHT:", 1, phy.stepHeight);
    read("STEP_SPEED:", 1, phy.stepSpeed);
    read("BODY_YAW_RATE:", 1, phy.yawRate);
    read("PITCH_RATE:", 1, phy.pitchRate);
    read("OFF_GROUND_ABILITY:", 1, phy.offGroundAbility);
    for (int axis = 0; axis < 3; ++axis) { // ACCEL X: 1 Y: 2 Z: 3
      read("ACCEL", 2 + 2 * axis, phy.acceleration[axis]);
      read("DECEL", 2 + 2 * axis, phy.deceleration[axis]);
    }
  }
  return phy;
}

} // namespace adjoin

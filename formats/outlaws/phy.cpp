#include "formats/outlaws/phy.hpp"

#include "formats/text/word_lines.hpp"

#include <array>

namespace adjoin {
namespace {

template <typename Value> struct Setting {
  std::string_view keyword;
  Value Phy::*member;
};

constexpr std::array<Setting<glm::dvec3>, 2> vectors{
    {{"ACCEL", &Phy::acceleration}, {"DECEL", &Phy::deceleration}}};

constexpr std::array<Setting<double>, 7> scalars{{{"MAX_VEL:", &Phy::topSpeed},
                                                  {"JUMP_VEL:", &Phy::jumpSpeed},
                                                  {"STEP_HEIGHT:", &Phy::stepHeight},
                                                  {"STEP_SPEED:", &Phy::stepSpeed},
                                                  {"BODY_YAW_RATE:", &Phy::yawRate},
                                                  {"PITCH_RATE:", &Phy::pitchRate},
                                                  {"OFF_GROUND_ABILITY:", &Phy::offGroundAbility}}};

} // namespace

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
    for (const auto& [keyword, member] : scalars) read(keyword, 1, phy.*member);
    for (const auto& [keyword, member] : vectors) { // ACCEL X: 1 Y: 2 Z: 3
      read(keyword, 2, (phy.*member).x);
      read(keyword, 4, (phy.*member).y);
      read(keyword, 6, (phy.*member).z);
    }
  }
  return phy;
}

} // namespace adjoin

#include "script/commands/pose.hpp"

#include "formats/core/limits.hpp"
#include "formats/core/portable_math.hpp"
#include "formats/core/text.hpp"
#include "formats/text/common_rules.hpp"
#include "formats/text/word_lines.hpp"
#include "script/address.hpp"

#include <glm/trigonometric.hpp>

#include <utility>

namespace adjoin {
namespace {

namespace peg = grammar::peg;
using grammar::blanks;

struct sign : peg::opt<peg::one<'+', '-'>> {};
struct digits : peg::plus<peg::digit> {};
struct mantissa : peg::sor<peg::seq<digits, peg::opt<peg::one<'.'>, peg::star<peg::digit>>>,
                           peg::seq<peg::one<'.'>, digits>> {};
struct number : peg::seq<sign, mantissa, peg::opt<peg::one<'e', 'E'>, sign, digits>> {};
struct separator : peg::sor<peg::seq<blanks, peg::one<','>, blanks>, peg::plus<grammar::blank>> {};
struct sector : peg::plus<grammar::word_character> {};
struct pose : peg::seq<blanks, number, peg::rep<4, separator, number>,
                       peg::opt<separator, peg::one<'@'>, sector>, blanks, peg::eof> {};
struct point : peg::seq<blanks, number, peg::rep<2, separator, number>, blanks, peg::eof> {};

struct Parts {
  std::vector<double> numbers;
  SectorIndex sector;
  std::string sectorName;
};

template <typename Rule> struct BuildPose : peg::nothing<Rule> {};
template <> struct BuildPose<number> {
  static void apply(const auto& in, Parts& parts) {
    parts.numbers.push_back(leadingDecimal(in.string_view()).value_or(limits::magnitude));
  }
};
template <> struct BuildPose<sector> {
  static void apply(const auto& in, Parts& parts) {
    if (in.string_view().find_first_not_of("0123456789") != std::string_view::npos) {
      parts.sectorName = in.string();
    } else {
      parts.sector = SectorIndex{
          std::min<std::int64_t>(leadingInteger(in.string_view()).value_or(INT32_MAX), INT32_MAX)};
    }
  }
};

} // namespace

glm::dvec3 Pose::forward() const {
  const double level = portable::cos(glm::radians(pitch));
  return {portable::sin(glm::radians(yaw)) * level, portable::sin(glm::radians(pitch)),
          portable::cos(glm::radians(yaw)) * level};
}

Pose convertPose(Pose pose, const Level& level) {
  if (const auto name = std::exchange(pose.sectorName, {}); !name.empty()) {
    const AddressBook addresses{level};
    pose.sector = addresses.sectorNamed(name);
    if (!pose.sector) throw CommandError{addresses.unknownSector(name).problem};
  }
  if (pose.sector && !level.sectors.has(pose.sector)) {
    throw CommandError{fmt::format("the pose names sector @{}, but they run from @0 to @{}",
                                   pose.sector.value(), level.sectors.size() - 1)};
  }
  pose.eye.y *= level.dialect->ySign;
  return pose;
}

Pose parsePose(std::string_view text) {
  Parts parts;
  if (!grammar::parse<pose, BuildPose>(text, parts)) {
    throw CommandError{
        fmt::format("'{}' is not a pose: write X,Y,Z,YAW,PITCH[,@SECTOR]", fromLatin1(text))};
  }
  const auto& n = parts.numbers;
  if (std::abs(n[4]) > maxPitch) throw CommandError{"a pose's pitch must be from -90 to 90"};
  return {{n[0], n[1], n[2]}, n[3], n[4], parts.sector, parts.sectorName};
}

glm::dvec3 parsePoint(std::string_view text) {
  Parts parts;
  if (!grammar::parse<point, BuildPose>(text, parts)) {
    throw CommandError{fmt::format("'{}' is not a place: write X,Y,Z", fromLatin1(text))};
  }
  return {parts.numbers[0], parts.numbers[1], parts.numbers[2]};
}

std::vector<Pose> parsePoses(const File& file) {
  std::vector<Pose> poses;
  for (const WordLine& line : WordLines{file, Comments::Hash}) {
    try {
      poses.push_back(parsePose(line.text));
    } catch (const CommandError& error) {
      throw InputError{{Severity::Error, codes::badLine, file.name, line.at, error.what()}};
    }
  }
  if (poses.empty()) throw InputError{codes::unreadable, file.name, "holds no pose"};
  return poses;
}

std::string describe(const Pose& pose) {
  return fmt::format("{},{},{},{},{}{}", pose.eye.x, pose.eye.y, pose.eye.z, pose.yaw, pose.pitch,
                     pose.sector               ? fmt::format(",@{}", pose.sector.value())
                     : pose.sectorName.empty() ? ""
                                               : ",@" + pose.sectorName);
}

} // namespace adjoin

#include "formats/core/text.hpp"
#include "formats/level/codes.hpp"
#include "formats/level/level_builder.hpp"
#include "formats/level/readers.hpp"
#include "formats/outlaws/records.hpp"
#include "formats/text/found_text.hpp"

namespace adjoin {
namespace {

using Kind = PlacedObject::Kind;
using ObjectBits = Bits<PlacedObject>;

constexpr ObjectBits loopingSound{1U << 0};
constexpr ObjectBits model{1U << 3};
constexpr ObjectBits followsFloor{1U << 4};
constexpr int deathmatchBit = 22; // the other five games follow it
constexpr ObjectBits good{1U << 28};
constexpr ObjectBits bad{1U << 29};
constexpr ObjectBits ugly{1U << 31};

Kind kindOf(std::string_view name, ObjectBits flags) {
  if (name == "PLAYER") return Kind::Player;
  if (name == "STARTPOS" || name == "FLAGSTAR" || name == "BALLSTAR" || name == "DOCSTART") {
    return Kind::OtherStart;
  }
  if (flags.has(loopingSound)) return Kind::Sound;
  return flags.has(model) ? Kind::Model : Kind::Sprite;
}

PlacedObject readObject(const Record& line, const FileReport& report) {
  const auto name = truncatedName(upperCase(fromLatin1(stemOf(line.word(0)))), line.at, report);
  const ObjectBits flags{line.bits(9)};
  const ObjectBits modes{line.bits(10)};
  return {.kind = kindOf(name, flags),
          .name = name,
          .position = {line.number(3), toFixedPoint(line.number(4)), line.number(5)},
          .angles = {line.number(6), line.number(7), line.number(8)},
          .onDifficulty = {modes.has(good), modes.has(bad), modes.has(ugly)},
          .line = line.at.line,
          .id = Id{line.bits(1)},
          .sector = Id{line.bits(2)},
          .multiplayerGames = {modes.raw >> deathmatchBit & 0x3F},
          .followsFloor = flags.has(followsFloor)};
}

} // namespace

std::vector<PlacedObject> readObt(const File& file, Diagnostics& diagnostics) {
  std::vector<PlacedObject> objects;
  const FileReport report{file.name, diagnostics};
  std::optional<Record> declared;
  readObjectRecords(file, report, [&](const Record& line) {
    if (line.tag == tagOf(obtLines, "OBJECTS") && line.count != 0) declared = line;
    if (line.tag == tagOf(obtLines, "NAME:")) addObject(objects, readObject(line, report), report);
  });
  if (!declared && objects.empty()) {
    report.error(codes::missingHeader, {1}, "has no OBJECTS line and no objects");
  }
  if (declared && declared->integer(0) != std::ssize(objects)) {
    report.warn(codes::objectCount, declared->at, "OBJECTS says {}, but the file has {}",
                declared->integer(0), objects.size());
  }
  return objects;
}

} // namespace adjoin

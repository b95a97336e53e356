#include "script/inf/compile.hpp"

#include "formats/text/common_rules.hpp"
#include "formats/text/utf8.hpp"
#include "script/codes.hpp"
#include "script/inf/class_readers.hpp"
#include "script/inf/syntax.hpp"
#include "script/words.hpp"

#include <algorithm>
#include <set>

namespace adjoin {
namespace {

namespace peg = grammar::peg;
using grammar::blanks;

// The games match these three lines with scanf, so the spaces after their keywords are optional.
struct text : peg::plus<grammar::word_character> {};
struct version : text {};
struct item_count : text {};
struct item_kind : text {};
struct item_name : text {};
struct item_wall : text {};
struct header_line : peg::seq<TAO_PEGTL_ISTRING("INF"), blanks, version> {};
struct count_line : peg::seq<TAO_PEGTL_ISTRING("ITEMS"), blanks, peg::at<peg::digit>, item_count> {
};
struct wall_part : peg::seq<blanks, TAO_PEGTL_ISTRING("NUM:"), blanks, item_wall> {};
struct name_part
    : peg::seq<blanks, TAO_PEGTL_ISTRING("NAME:"), blanks, item_name, peg::opt<wall_part>> {};
struct item_line : peg::seq<TAO_PEGTL_ISTRING("ITEM:"), blanks, item_kind, peg::opt<name_part>> {};

/// A part that a line lacks keeps its last value, as in the game.
struct Fields {
  std::string version;
  std::string count;
  std::string kind;
  std::string name;
  std::string wall = "0";
};

template <std::string Fields::*Field> struct Store {
  static void apply(const auto& in, Fields& fields) { fields.*Field = in.string(); }
};
template <typename Rule> struct Build : peg::nothing<Rule> {};
template <> struct Build<version> : Store<&Fields::version> {};
template <> struct Build<item_count> : Store<&Fields::count> {};
template <> struct Build<item_kind> : Store<&Fields::kind> {};
template <> struct Build<item_name> : Store<&Fields::name> {};
template <> struct Build<item_wall> : Store<&Fields::wall> {};

constexpr std::size_t maxClassesPerAddress = 1024;
constexpr std::size_t maxLinks = 4'000'000;

/// The walls that elevators move, the classes that messages meet, and the clients of a trigger for
/// each event sent to it. Starting, running and checking a script all take time with this, which
/// can be the square of its length.
std::size_t linksOf(const InfProgram& program, const Level& level) {
  std::size_t links = 0;
  std::map<Address, std::set<std::uint32_t>> eventsSent;
  const auto count = [&](const Send& send) {
    links += program.listenersAt(send.to).size();
    eventsSent[send.to].insert(send.message.event.raw);
  };
  for (const ElevatorDef& elevator : program.elevators) {
    if (elevator.listening.line != 0) links += level.wallsOf(elevator.sector).size();
    for (const Slave& slave : elevator.slaves) links += level.wallsOf(slave.sector).size();
    for (const Stop& stop : elevator.stops) std::ranges::for_each(stop.sends, count);
  }
  for (const TriggerDef& trigger : program.triggers) {
    std::ranges::for_each(trigger.clients, count, &Client::send);
  }
  for (const TriggerDef& trigger : program.triggers) {
    links += trigger.clients.size() * eventsSent[trigger.listening.address].size();
  }
  return links;
}

class ItemReader {
public:
  ItemReader(Directives& in, ProgramBuilder& build)
      : in_{in}, build_{build}, report_{in.report()} {}

  void read() {
    if (!seek<header_line>() || leadingDecimal(fields_.version) != 1.0) {
      report_.error(codes::missingHeader, {1}, "the game runs no script without an 'INF 1.0' line");
      return;
    }
    if (!seek<count_line>()) {
      report_.error(codes::missingHeader, {1}, "the game runs no script without an 'ITEMS n' line");
      return;
    }
    const Position countAt = in_.at();
    const std::int64_t declared = leadingInteger(fields_.count).value_or(INT64_MAX);
    std::int64_t found = 0;
    for (; found < declared && seek<item_line>(); ++found) readItem();

    constexpr std::int64_t gamesLimit = 512;
    if (found > gamesLimit) {
      report_.warn(codes::tooManyItems, countAt, "all {} items run here; the game stops after {}",
                   found, gamesLimit);
    }
    if (seek<item_line>()) {
      report_.error(codes::itemCountLow, in_.at(),
                    "ITEMS on line {} says {}, so this item and all after it are ignored",
                    countAt.line, declared);
    }
  }

private:
  template <typename Rule> bool seek() {
    while (in_.next()) {
      if (grammar::parse<Rule, Build>(in_.text(), fields_)) return true;
    }
    return false;
  }

  void readItem() {
    constexpr std::array<std::string_view, 3> kinds{"SECTOR", "LINE", "LEVEL"};
    const Position at = in_.at();
    if (sameIgnoringCase(fields_.kind, "LEVEL")) return; // ambient sound, which the game drops too
    if (!enumNamed<int>(kinds, fields_.kind)) {
      report_.error(codes::unknownItemKind, at, "item lost: '{}' is not a kind of item{}",
                    fields_.kind, suggestion(fields_.kind, kinds));
      return;
    }
    if (!in_.next() || !in_.contains("SEQ")) {
      report_.error(codes::missingSeq, at, "item lost: SEQ must be the line after ITEM:");
      return;
    }
    if (!in_.next() || !in_.startsClass()) {
      if (in_.is("SEQEND")) return;
      report_.error(codes::missingClass, in_.at(), "item lost: CLASS: must be the line after SEQ");
      return;
    }

    const Address address = itemAddress(at);
    while (in_.startsClass()) {
      in_.readArguments();
      if (address && readClass(address)) continue;
      if (!in_.dialect().retriesAfterBadClass || !in_.next()) return;
    }
  }

  [[nodiscard]] Address itemAddress(Position at) const {
    const SectorIndex sector = in_.sectorNamed(fields_.name, at, "item lost");
    if (!sameIgnoringCase(fields_.kind, "LINE")) return sector ? Address::of(sector) : Address{};
    const WallRef wall = in_.wall(sector, fields_.wall, at, "item lost");
    return wall ? Address::of(wall) : Address{};
  }

  bool readClass(Address address) {
    constexpr std::array<std::string_view, 3> classes{"ELEVATOR", "TRIGGER", "TELEPORTER"};
    const std::string name = upperCase(in_.word(0));
    const bool onWall = address.kind == Address::Kind::Wall;
    if (build_.program().listenersAt(address).size() >= maxClassesPerAddress) {
      report_.fail(
          codes::overLimit, in_.at(),
          fmt::format("a sector or wall may have at most {} classes", maxClassesPerAddress));
    }
    if (name == "TRIGGER" || (onWall && in_.dialect().wallClassIsTrigger)) {
      readTrigger(in_, build_, address);
      return true;
    }
    if (name == "ELEVATOR" && !onWall) return readElevator(in_, build_, address.sector, lastWait_);
    if (name == "TELEPORTER" && in_.dialect().hasTeleporters)
      return readTeleporter(in_, build_, address.sector);

    if (in_.is("CLASS:")) {
      report_.error(codes::unknownClass, in_.at(0),
                    "'{}' is not a class for this item, so the rest of it is lost{}", name,
                    enumNamed<int>(classes, name) ? "" : suggestion(name, classes));
    } else {
      report_.error(codes::classInLine, in_.at(),
                    "the game takes any line containing CLASS for a new class and cannot read this "
                    "one, so the rest of the item is lost{}",
                    upperCase(in_.text()).starts_with("CLASS:") ? "; put a space after the colon"
                                                                : "");
    }
    return false;
  }

  Directives& in_;
  ProgramBuilder& build_;
  const FileReport& report_;
  Fields fields_;
  Wait lastWait_;
};

} // namespace

InfProgram compileInf(const std::optional<File>& file, const Level& level,
                      const AddressBook& addresses, SwitchFrames switchFrames,
                      Diagnostics& diagnostics) {
  ProgramBuilder build{level, std::move(switchFrames)};
  build.program().syntax = std::make_shared<InfSyntax>(InfSyntax{file.value_or(File{})});
  if (file) {
    const FileReport report{file->name, diagnostics};
    Directives in{*file, level, addresses, report};
    warnOfUtf8(*file, Comments::HashAndSlashes, diagnostics);
    build.program().file = file->name;
    ItemReader{in, build}.read();
    if (linksOf(build.program(), level) > maxLinks) {
      report.fail(codes::overLimit, {},
                  fmt::format("has more than {} links, counting each wall that an elevator moves "
                              "and each class that a message meets",
                              maxLinks));
    }
  }
  return std::move(build.program());
}

const std::string& InfProgram::text() const { return syntax->file.bytes; }

std::size_t countInfItems(const File& file) {
  const WordLines lines{file, Comments::Slashes};
  return std::ranges::count_if(
      lines, [](const WordLine& line) { return grammar::parse<item_line>(line.text); });
}

} // namespace adjoin

#include "script/inf/compile.hpp"

#include "script/codes.hpp"
#include "script/inf/class_readers.hpp"
#include "script/inf/syntax.hpp"
#include "script/words.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace adjoin {
namespace {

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
    if (leadingDecimal(seek("INF")) != 1.0) return reportMissing("INF 1.0");
    std::string_view count = seek("ITEMS");
    while (!count.empty() && count.find_first_of("0123456789") != 0) count = seek("ITEMS");
    if (count.empty()) return reportMissing("ITEMS n");
    const Place countAt{in_.at().at, in_.syntax().rangeOf(count)};
    const std::int64_t declared = leadingInteger(count).value_or(INT64_MAX);
    std::int64_t found = 0;
    for (; found < declared && seekItem(); ++found) readItem();

    constexpr std::int64_t gamesLimit = 512;
    if (found > gamesLimit) {
      report_.warn(codes::tooManyItems, countAt, "all {} items run here; the game stops after {}",
                   found, gamesLimit);
    }
    if (!seekItem()) return;
    report_
        .error(codes::itemCountLow, in_.at(),
               "ITEMS on line {} says {}, so this item and all after it are ignored",
               countAt.at.line, declared)
        .suggest(countAt.range, std::to_string(in_.syntax().countItemLines()))
        .related.push_back({report_.file(), countAt, "the number of items"});
  }

private:
  /// A part of an ITEM: line. One that a line lacks keeps its last value, as in the game.
  struct Field {
    std::string text;
    ByteRange range; // empty when the value is left over
  };

  void reportMissing(std::string_view line) const {
    report_.error(codes::missingHeader, in_.syntax().placeOf(1),
                  "the game runs no script without an '{}' line", line);
  }

  /// Moves to the next line that has `keyword` and then a word, and returns that word.
  std::string_view seek(std::string_view keyword) {
    while (in_.next()) {
      Scanner scanner{in_.statement()};
      if (scanner.literal(keyword).empty()) continue;
      if (const auto word = scanner.word(); !word.empty()) return word;
    }
    return {};
  }

  bool seekItem() {
    if (seek("ITEM:").empty()) return false;
    const auto store = [&](Field& field, std::string_view word) {
      field.range = in_.syntax().rangeOf(word);
      if (!word.empty()) field.text = fromLatin1(word);
    };
    const ItemLine item{in_.statement()};
    store(kind_, item.kind);
    store(name_, item.name);
    store(wall_, item.wall);
    return true;
  }

  void readItem() {
    constexpr std::array<std::string_view, 3> kinds{"SECTOR", "LINE", "LEVEL"};
    const Place at = in_.at();
    if (sameIgnoringCase(kind_.text, "LEVEL")) return; // ambient sound, which the game drops too
    if (!enumNamed<int>(kinds, kind_.text)) {
      const std::string_view meant = nearest(kind_.text, kinds);
      report_
          .error(codes::unknownItemKind, {at.at, kind_.range},
                 "item lost: '{}' is not a kind of item{}", kind_.text, didYouMean(meant))
          .suggest(kind_.range, meant);
      return;
    }
    // The games look for SEQ anywhere in a line.
    const SyntaxLine& item = in_.statement();
    if (!in_.next() || !mentions(in_.statement(), "SEQ")) {
      Diagnostic& finding =
          report_.error(codes::missingSeq, at, "item lost: SEQ must be the line after ITEM:");
      if (in_.startsClass()) finding.fixes.push_back(in_.lineAfter(item, "SEQ"));
      return;
    }
    if (!in_.next() || !in_.startsClass()) {
      if (in_.keyword() == Keyword::Seqend) return;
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

  [[nodiscard]] Address itemAddress(Place item) const {
    const auto at = [&](const Field& field) {
      return field.range.empty() ? item : Place{item.at, field.range};
    };
    const SectorIndex sector = in_.sectorNamed(name_.text, at(name_), name_.range, "item lost");
    if (!sameIgnoringCase(kind_.text, "LINE")) return sector ? Address::of(sector) : Address{};
    const WallRef wall = in_.wall(sector, wall_.text, at(wall_), wall_.range, "item lost");
    return wall ? Address::of(wall) : Address{};
  }

  /// Reports a sector's class on a wall, in place of each of its lines that a trigger would refuse.
  void reportOnWall(std::string_view name) {
    const auto item = in_.syntax().itemAt(in_.line());
    const auto lines = in_.syntax().classAt(in_.line());
    if (item.empty() || lines.empty()) return;
    in_.muteUntil(lines.back().at.line);
    const std::uint32_t start = item.front().at.line;
    if (in_.lastJoinedItem() > start || std::exchange(lastMisplacedItem_, start) == start) return;
    Diagnostic& finding =
        report_.error(codes::elevatorOnWall, in_.at(0),
                      "{} cannot be on a wall, so {}; put it in an 'ITEM: SECTOR'",
                      name == "ELEVATOR" ? "an elevator" : "a teleporter",
                      in_.dialect().wallClassIsTrigger ? "the game makes a trigger of it"
                                                       : "the rest of the item is lost");
    const auto isTrigger = [](const SyntaxLine& line) {
      return line.startsClass && sameIgnoringCase(line.word(1), "TRIGGER");
    };
    if (std::ranges::none_of(item, isTrigger)) finding.suggest(kind_.range, "SECTOR");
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
    if (onWall && (name == "ELEVATOR" || (name == "TELEPORTER" && in_.dialect().hasTeleporters))) {
      reportOnWall(name);
      if (!in_.dialect().wallClassIsTrigger) return false;
    }
    if (name == "TRIGGER" || (onWall && in_.dialect().wallClassIsTrigger)) {
      readTrigger(in_, build_, address);
      return true;
    }
    if (name == "ELEVATOR") return readElevator(in_, build_, address.sector, lastWait_);
    if (name == "TELEPORTER" && in_.dialect().hasTeleporters)
      return readTeleporter(in_, build_, address.sector);

    if (in_.keyword() == Keyword::Class) {
      const std::string_view meant = enumNamed<int>(classes, name) ? "" : nearest(name, classes);
      report_
          .error(codes::unknownClass, in_.at(0),
                 "'{}' is not a class for this item, so the rest of it is lost{}", name,
                 didYouMean(meant))
          .suggest(in_.rangeOf(0), meant);
    } else {
      const std::string_view glued = Scanner{in_.statement()}.literal("CLASS:");
      report_
          .error(codes::classInLine, in_.at(),
                 "the game takes any line containing CLASS for a new class and cannot read this "
                 "one, so the rest of the item is lost{}",
                 glued.empty() ? "" : "; put a space after the colon")
          .suggest(in_.syntax().rangeOf(glued), std::string{glued} + ' ');
    }
    return false;
  }

  Directives& in_;
  ProgramBuilder& build_;
  const FileReport& report_;
  std::uint32_t lastMisplacedItem_ = 0; // its line
  Field kind_;
  Field name_;
  Field wall_{"0"};
  Wait lastWait_;
};

} // namespace

InfProgram compileInf(const std::optional<File>& file, const Level& level,
                      const AddressBook& addresses, SwitchFrames switchFrames,
                      Diagnostics& diagnostics) {
  ProgramBuilder build{level, std::move(switchFrames)};
  const auto syntax = std::make_shared<const InfSyntax>(file.value_or(File{}), level.dialect->game);
  build.program().syntax = syntax;
  if (file) {
    const FileReport report{file->name, diagnostics};
    Directives in{*syntax, level, addresses, report};
    syntax->warnOfUtf8(report);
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

std::size_t countInfItems(const File& file) {
  return InfSyntax{file, Game::DarkForces}.countItemLines();
}

} // namespace adjoin

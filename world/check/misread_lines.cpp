#include "world/check/misread_lines.hpp"

#include "formats/core/text.hpp"
#include "script/inf/syntax.hpp"
#include "world/explain/player_events.hpp"
#include "world/inf/trace_text.hpp"

#include <algorithm>

namespace adjoin {
namespace {

class MisreadLineFinder {
public:
  explicit MisreadLineFinder(const LoadedLevel& loadedLevel)
      : loadedLevel_{loadedLevel}, addresses_{loadedLevel.levelAssets->addresses},
        syntax_{*loadedLevel.program.syntax}, compiledAt_(syntax_.lineCount() + 1) {
    found_.isMisread.resize(compiledAt_.size());
    const auto addSend = [&](const Send& send) {
      compiledAt_[send.line] = send.to;
      addressed_.insert(send.to);
    };
    for (const ElevatorDef& def : loadedLevel.program.elevators) {
      compiledAt_[def.listening.line] = def.listening.address;
      for (const Stop& stop : def.stops) std::ranges::for_each(stop.sends, addSend);
    }
    for (const TriggerDef& def : loadedLevel.program.triggers) {
      compiledAt_[def.listening.line] = def.listening.address;
      std::ranges::for_each(def.clients, addSend, &Client::send);
    }
    for (const TeleporterDef& def : loadedLevel.program.teleporters)
      compiledAt_[def.line] = Address::of(def.sector);
  }

  MisreadLines run() && {
    Address item;
    for (const SyntaxLine& line : syntax_.statements()) {
      if (isItemLine(line)) {
        item = addressOfItem(line);
        isOnWrongKind_ = item.wall && syntax_.itemAt(line.at.line).data() == &line &&
                         std::ranges::any_of(syntax_.itemAt(line.at.line), startsSectorClass);
        if (!isOnWrongKind_ && hasOnlySectorTriggers(item)) {
          isOnWrongKind_ = true;
          found_.sectorTriggersOnWalls.insert(line.at.line);
        }
      }
      if (line.keyword() == Keyword::Seqend) item = {};
      if (line.startsClass && !isItemLine(line)) readClass(syntax_.classAt(line.at.line), item);
    }
    return std::move(found_);
  }

private:
  /// Whether nothing can fire a wall's triggers, though one of them would fire in a sector.
  [[nodiscard]] bool hasOnlySectorTriggers(Address item) const {
    if (!item.wall || addressed_.contains(item)) return false;
    bool hearsSector = false;
    for (const Listener& listener : loadedLevel_.program.listenersAt(item)) {
      const Listening* listening = listeningOf(loadedLevel_.program, listener);
      if (listening == nullptr || listening->events.has(events::crossFront | events::crossBack) ||
          !playerEventsOf(*listening, loadedLevel_.dialect()).empty())
        return false;
      hearsSector |= listening->events.has(events::enter | events::leave);
    }
    return hearsSector;
  }

  /// The address that `text` names, or else the one that its finding suggests.
  Address meantBy(const std::string& text) {
    constexpr int maxHints = 100; // each compares every sector's name
    const auto bracket = std::min(text.find('('), text.size());
    Lookup found = addresses_.findInScript(text, Hints::Off);
    if (found.problem.empty()) return found.address;
    std::string name = text.substr(0, bracket);
    if (!addresses_.sectorNamed(name) && ++hints_ <= maxHints)
      name = addresses_.unknownSector(name).meant;
    if (bracket < text.size()) {
      found = addresses_.findInScript(name + "(#" + text.substr(bracket + 1), Hints::Off);
      if (found.problem.empty()) return found.address;
    }
    return addresses_.findInScript(name + text.substr(bracket), Hints::Off).address;
  }

  Address addressOfItem(const SyntaxLine& line) {
    const ItemLine item{line};
    if (item.name.empty()) return {};
    const std::string name = fromLatin1(item.name);
    const SectorIndex sector = addresses_.sectorNamed(name); // which may look like another address
    if (!item.isOnWall() || item.wall.empty()) return sector ? Address::of(sector) : meantBy(name);
    const std::string number = fromLatin1(item.wall);
    if (!sector) return meantBy(fmt::format("{}({})", name, number));
    const Lookup written = addresses_.findWall(sector, number);
    const Lookup byId =
        written.problem.empty() ? written : addresses_.findWall(sector, "#" + number);
    return byId.problem.empty() ? byId.address : written.address;
  }

  /// Whether the game ignores a line that decides what its class does.
  [[nodiscard]] bool isMisspeltSetting(const SyntaxLine& line) {
    constexpr int maxCompared = 1000;
    if (line.keyword() != Keyword::None || line.word(0).starts_with('#')) return false;
    if (++misspeltLines_ > maxCompared) return false;
    const auto word = line.word(0).substr(0, line.word(0).find(':'));
    const auto known = suggestedKeywords(scopes::anyClass, syntax_.language());
    constexpr std::array decisive{Keyword::Stop,    Keyword::Center,    Keyword::Angle,
                                  Keyword::Client,  Keyword::EventMask, Keyword::Slave,
                                  Keyword::Message, Keyword::Target};
    const Keyword meant =
        keywordOf(nearest(std::string{word} + ':', known), syntax_.language()).keyword;
    return std::ranges::count(decisive, meant) != 0;
  }

  static bool startsSectorClass(const SyntaxLine& line) {
    return line.startsClass && (sameIgnoringCase(line.word(1), "ELEVATOR") ||
                                sameIgnoringCase(line.word(1), "TELEPORTER"));
  }

  static bool isUnknownMessage(std::string_view word) {
    return !word.empty() && !messageNamed(word);
  }

  void readClass(InfSyntax::Block lines, Address item) {
    const SyntaxLine& opening = lines.front();
    const Address compiled = compiledAt_[opening.at.line];
    const bool isTrigger = sameIgnoringCase(opening.word(1), "TRIGGER");
    const bool isOnWrongKind = item.wall && (isOnWrongKind_ || startsSectorClass(opening));
    const bool isLost = !compiled || isOnWrongKind || (item && item != compiled);
    if (isLost)
      found_.lostListeners.insert({item, isOnWrongKind ? Address::of(item.sector) : item});
    const bool isMisread =
        isLost || std::ranges::any_of(lines.subspan(1), [&](const SyntaxLine& line) {
          return isMisspeltSetting(line) || (isTrigger && line.keyword() == Keyword::Message &&
                                             isUnknownMessage(line.word(1)));
        });
    if (isMisread) found_.lostListeners.insert(compiled);
    for (const SyntaxLine& line : lines) {
      if (!isMisread && !isLostMessage(line, isTrigger)) continue;
      found_.isMisread[line.at.line] = static_cast<bool>(compiled);
      found_.hasLostEnding |= mentions(line, "END_LEVEL") || mentions(line, "COMPLETE");
      addReceivers(line);
    }
  }

  [[nodiscard]] bool isLostMessage(const SyntaxLine& line, bool inTrigger) const {
    const bool isStopMessage = !inTrigger && line.keyword() == Keyword::Message;
    if (!isStopMessage && (!inTrigger || line.keyword() != Keyword::Client)) return false;
    const std::size_t receiver = isStopMessage ? 2 : 1;
    const Address compiled = compiledAt_[line.at.line];
    return !compiled || line.word(receiver + 1).starts_with('(') ||
           (isStopMessage && isUnknownMessage(line.word(3))) ||
           (compiled.wall &&
            !addresses_.findInScript(fromLatin1(line.word(receiver)), Hints::Off).problem.empty());
  }

  void addReceivers(const SyntaxLine& line) {
    const Keyword keyword = line.keyword();
    if (keyword != Keyword::Client && keyword != Keyword::Message && keyword != Keyword::None)
      return;
    const std::size_t at = keyword != Keyword::Client && leadingInteger(line.word(1)) ? 2 : 1;
    if (keyword == Keyword::Message && messageNamed(line.word(at)) && at == 1) return;
    const auto bracket = line.word(at + 1).starts_with('(') ? line.word(at + 1) : "";
    if (const Address receiver = meantBy(fromLatin1(line.word(at)).append(bracket)))
      found_.lostReceivers.insert(receiver);
  }

  const LoadedLevel& loadedLevel_;
  const AddressBook& addresses_;
  const InfSyntax& syntax_;
  std::vector<Address> compiledAt_; // by line: a class's address, or a message's receiver
  std::set<Address> addressed_;
  MisreadLines found_;
  bool isOnWrongKind_ = false; // the latest item is a wall's, but has a sector's class
  int hints_ = 0;
  int misspeltLines_ = 0;
};

} // namespace

MisreadLines misreadLinesOf(const LoadedLevel& loadedLevel) {
  return MisreadLineFinder{loadedLevel}.run();
}

} // namespace adjoin

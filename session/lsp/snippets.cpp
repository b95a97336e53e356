#include "session/lsp/snippets.hpp"

#include "formats/core/text.hpp"
#include "session/lsp/hinge.hpp"
#include "session/lsp/meanings.hpp"

namespace adjoin::lsp {
namespace {

/// Each function writes one snippet's body, or nothing when it does not suit the sector.
class SnippetWriter {
public:
  SnippetWriter(const DocumentView& view, SectorIndex sector, SnippetFields fields)
      : view_{view}, level_{view.level()}, sector_{sector}, drawn_{level_.sectors[sector]},
        fields_{fields} {
    for (const Wall& wall : level_.wallsOf(sector)) {
      if (wall.adjoin) neighbours_.insert(wall.adjoin.sector);
    }
  }

  [[nodiscard]] std::string name(SectorIndex sector) const {
    std::string text;
    for (const char c : level_.info[sector].name) {
      if (fields_ == SnippetFields::Yes && (c == '$' || c == '}' || c == '\\')) text += '\\';
      text += c;
    }
    return text;
  }

  [[nodiscard]] std::string door() const {
    if (!openHeight()) return {};
    if (!isOutlaws()) return risingDoor("INV", "    EVENT_MASK: 48\n", field(3, "4"));
    // M_TRIGGER would open a MOVE_CEILING for good.
    return risingDoor("MOVE_CEILING", "", field(3, "4")) +
           fmt::format("\n  CLASS: TRIGGER STANDARD\n"
                       "    EVENT_MASK: 48\n"
                       "    CLIENT: {}\n"
                       "    MESSAGE: NEXT_STOP",
                       name(sector_));
  }

  [[nodiscard]] std::string swingingDoor() const {
    const auto hinge = hingeOf(level_, sector_);
    if (!hinge || drawn_.has(level_.dialect->sector.door)) return {};
    return fmt::format("CLASS: ELEVATOR MORPH_SPIN1\n"
                       "    SPEED: {}\n"
                       "    CENTER: {} {}\n"
                       "    EVENT_MASK: 48\n"
                       "    STOP: 0 HOLD\n"
                       "    STOP: {} HOLD",
                       field(1, "70"), shortNumber(hinge->centre.x), shortNumber(hinge->centre.y),
                       field(2, shortNumber(hinge->degrees)));
  }

  [[nodiscard]] std::string lockedDoor() const {
    if (!openHeight()) return {};
    const std::string key = field(3, upperCase(describe(keyInLevel())));
    // Dark Forces has its own message for a missing key.
    if (!isOutlaws()) return risingDoor("INV", "    EVENT_MASK: 48\n    KEY: " + key + "\n", "4");
    return risingDoor("MOVE_CEILING", "    EVENT_MASK: 32\n    OBJECT: " + key + " 65536 AUTO\n",
                      "TERMINATE") +
           fmt::format("\n  CLASS: TRIGGER STANDARD\n"
                       "    EVENT_MASK: 32\n"
                       "    OBJECT_EXCLUDE: {} AUTO\n"
                       "    CLIENT: SYSTEM\n"
                       "    MESSAGE: USER_MSG {}",
                       key, field(4, std::to_string(static_cast<int>(lockedText()))));
  }

  [[nodiscard]] std::string lift() const {
    const double floor = drawn_.floor.height;
    double landing = floor;
    for (const SectorIndex neighbour : neighbours_) {
      const double height = level_.sectors[neighbour].floor.height;
      if (height < drawn_.ceiling.height && std::abs(height - floor) > std::abs(landing - floor))
        landing = height;
    }
    if (landing == floor) return {};
    const WallRef wall = switchWall();
    return fmt::format("CLASS: ELEVATOR MOVE_FLOOR\n"
                       "    SPEED: {}\n"
                       "    EVENT_MASK: 32\n"
                       "    STOP: {} HOLD\n"
                       "    STOP: {} {}\n"
                       "SEQEND\n\n"
                       "ITEM: LINE NAME: {} NUM: {}\n"
                       "SEQ\n"
                       "  CLASS: TRIGGER {}\n"
                       "    EVENT_MASK: 16\n"
                       "    CLIENT: {}",
                       field(1, "8"), shortNumber(floor), field(2, shortNumber(landing)),
                       field(3, "5"), name(wall.sector), field(4, wallNumberOf(level_, wall)),
                       hasSign(wall) ? "TOGGLE" : "STANDARD", name(sector_));
  }

  [[nodiscard]] std::string flickeringLight() const {
    constexpr double depth = 8;
    const double low = std::max(drawn_.light - depth, 0.0);
    const std::string dim = field(1, shortNumber(low));
    const std::string bright = field(2, shortNumber(low + depth));
    if (view_.dialect().negativeLightSpeedFlickers) {
      return fmt::format("CLASS: ELEVATOR CHANGE_LIGHT\n"
                         "    SPEED: -120\n"
                         "    STOP: {} 0\n"
                         "    STOP: {} 0",
                         dim, bright);
    }
    return fmt::format("CLASS: ELEVATOR CHANGE_LIGHT\n"
                       "    SPEED: 0\n"
                       "    STOP: {1} 0.9\n"
                       "    STOP: {0} 0.1\n"
                       "    STOP: {1} 0.2\n"
                       "    STOP: {0} 0.1",
                       dim, bright);
  }

  [[nodiscard]] std::string exit() const {
    if (isOutlaws()) return "CLASS: TRIGGER STANDARD\n    EVENT_MASK: 4\n    MESSAGE: END_LEVEL";
    return fmt::format("CLASS: ELEVATOR CHANGE_LIGHT\n"
                       "    SPEED: 0\n"
                       "    EVENT_MASK: 4\n"
                       "    STOP: {0} HOLD\n"
                       "    STOP: {0} COMPLETE",
                       drawn_.light);
  }

private:
  [[nodiscard]] bool isOutlaws() const { return view_.game == Game::Outlaws; }

  /// A value that the author is likely to change. Fields with one number change together.
  [[nodiscard]] std::string field(int number, const std::string& value) const {
    return fields_ == SnippetFields::Yes ? fmt::format("${{{}:{}}}", number, value) : value;
  }

  /// The ceiling as drawn, or for a door that is drawn shut, its lowest neighbour's.
  [[nodiscard]] std::optional<double> openHeight() const {
    if (drawn_.has(level_.dialect->sector.door)) return std::nullopt; // it needs no script
    std::optional<double> lowest;
    for (const SectorIndex neighbour : neighbours_) {
      const double height = level_.sectors[neighbour].ceiling.height;
      if (height > drawn_.floor.height) lowest = std::min(height, lowest.value_or(height));
    }
    return lowest && drawn_.ceiling.height > drawn_.floor.height ? drawn_.ceiling.height : lowest;
  }

  [[nodiscard]] std::string risingDoor(std::string_view kind, const std::string& settings,
                                       const std::string& wait) const {
    return fmt::format("CLASS: ELEVATOR {}\n"
                       "    SPEED: {}\n"
                       "{}"
                       "    STOP: {} HOLD\n"
                       "    STOP: {} {}",
                       kind, field(1, "20"), settings, shortNumber(drawn_.floor.height),
                       field(2, shortNumber(*openHeight())), wait);
  }

  /// An item that the player can find and a lock can ask for, or else a usual one.
  [[nodiscard]] ItemId keyInLevel() const {
    for (const ObjectDef& object : view_.loaded->levelAssets->objects.defs) {
      const auto* pickup = object.as<Pickup>();
      if (pickup == nullptr || pickup->gifts.empty()) continue;
      if (!isGoalItem(pickup->gifts[0].item)) return pickup->gifts[0].item;
    }
    if (!isOutlaws()) return ItemId::Red;
    return view_.items.empty() ? ItemId{101} : view_.items.begin()->first;
  }

  /// A text that speaks of a lock, or else a free number for the author to add.
  [[nodiscard]] TextId lockedText() const {
    const MessageTexts& texts = view_.loaded->texts;
    for (const auto& [id, text] : texts) {
      if (matchesSearch(text, "locked")) return id;
    }
    int number = 801;
    while (texts.contains(TextId{number})) ++number;
    return TextId{number};
  }

  [[nodiscard]] const Wall& wallAt(WallRef ref) const {
    return level_.wallsOf(ref.sector)[ref.wall.slot()];
  }
  [[nodiscard]] bool hasSign(WallRef ref) const {
    return static_cast<bool>(wallAt(ref).mapping(WallPart::Sign).texture);
  }

  /// A wall with a sign in the lift or next to it, or else one of the lift's own, solid if
  /// possible.
  [[nodiscard]] WallRef switchWall() const {
    std::vector<WallRef> walls;
    const auto addWalls = [&](SectorIndex sector) {
      if (view_.addresses().sectorNamed(level_.info[sector].name) != sector) return;
      for (const WallIndex wall : indicesBelow<WallIndex>(level_.wallsOf(sector).size())) {
        const WallRef ref{sector, wall};
        const bool isFree = view_.loaded->program.listenersAt(Address::of(ref)).empty();
        if (sector == sector_ || (isFree && hasSign(ref))) walls.push_back(ref);
      }
    };
    addWalls(sector_);
    std::ranges::for_each(neighbours_, addWalls);
    return std::ranges::min(walls, {}, [&](WallRef ref) {
      return hasSign(ref) ? 0 : wallAt(ref).adjoin ? 2 : 1;
    });
  }

  const DocumentView& view_;
  const Level& level_;
  SectorIndex sector_;
  const Sector& drawn_;
  SnippetFields fields_;
  std::set<SectorIndex> neighbours_;
};

} // namespace

std::vector<Snippet> snippetsFor(const DocumentView& view, SectorIndex sector,
                                 SnippetFields fields) {
  const SnippetWriter write{view, sector, fields};
  const std::string name = write.name(sector);
  std::vector<Snippet> snippets{{"door", name, write.door()},
                                {"swinging door", name, write.swingingDoor()},
                                {"locked door", name, write.lockedDoor()},
                                {"lift", name, write.lift(), 1},
                                {"flickering light", name, write.flickeringLight()},
                                {"exit", name, write.exit()}};
  std::erase_if(snippets, [](const Snippet& snippet) { return snippet.body.empty(); });
  return snippets;
}

} // namespace adjoin::lsp

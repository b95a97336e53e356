#include "script/inf/class_readers.hpp"

#include "formats/core/portable_math.hpp"
#include "script/codes.hpp"
#include "script/words.hpp"

#include <glm/trigonometric.hpp>

namespace adjoin {
namespace {

bool looksNumeric(std::string_view word) { return word.find_first_of("0123456789-.") == 0; }

class ElevatorReader {
public:
  ElevatorReader(Directives& in, ProgramBuilder& build, ElevatorIndex elevator, Wait& lastWait)
      : in_{in}, build_{build}, dialect_{in.dialect()}, current_{elevator}, lastWait_{lastWait} {}

  void read() {
    while (in_.nextInClass(scopes::elevator)) {
      def().listening.lastLine = in_.line(); // ADDON: changes which elevator this is
      readLine();
    }
    def().listening.lastLine = in_.lastInClass();
    if (!def().stops.empty() && !def().stops.has(start_)) {
      if (!isMiscounted())
        in_.report().error(codes::badStart, startAt_,
                           "there is no stop {} to start at; using stop 0", start_.value());
      start_ = StopIndex{0};
    }
    reportMissingAngle();
    build_.startUp(current_, start_);
  }

private:
  ElevatorDef& def() { return build_.program().elevators[current_]; }

  void readLine() {
    switch (in_.keyword()) {
    case Keyword::Stop: return readStop();
    case Keyword::Message: return readMessage();
    case Keyword::Speed: def().speed = amount(in_.decimal(0)); break;
    case Keyword::Start: return readStart();
    case Keyword::Angle: return readAngle();
    case Keyword::Center: return readCentre();
    case Keyword::Slave: return readSlave();
    case Keyword::Sound: return readSound();
    case Keyword::Flags: return readFlags();
    case Keyword::Key: return readKey();
    case Keyword::Addon: return readAddon();
    case Keyword::Adjoin: return readAdjoin();
    case Keyword::Texture: return readTexture();
    case Keyword::Page: return readPage();
    case Keyword::ScriptCall: return readScriptCall();
    default:
      if (!readMisplacedEntityMask()) in_.readListening(def().listening);
    }
  }

  void reportMissingAngle() {
    const bool pointsNowhere = def().directionOrCentre == MapPoint{0};
    if (dialect_.needsAngle && !hasDirection_ && !pointsNowhere) {
      in_.report().warn(codes::noAngle, in_.syntax().placeOf(def().listening.line),
                        "Outlaws may not move this without an ANGLE; as a guess, it is 0 here");
    }
  }

  bool readMisplacedEntityMask() {
    const bool isEntityMask = in_.keyword() == Keyword::EntityMask;
    if (!dialect_.entityMaskSetsEventMask || !isEntityMask || in_.word(0).starts_with('*')) {
      return false;
    }
    def().listening.events = {in_.mask(0)};
    in_.report().warn(codes::entityMaskNumber, in_.at(),
                      "on an elevator, the game stores this number as the EVENT_MASK");
    return true;
  }

  double amount(double number) {
    return def().drive == Drive::Spin ? dialect_.storedAngle(number) : toFixedPoint(number);
  }

  std::optional<StopValue> stopValue() {
    const Drive drive = def().drive;
    const auto& word = in_.word(0);
    if (looksNumeric(word)) return StopValue{amount(in_.decimal(0))};
    if (word.starts_with('@')) {
      const double number = in_.decimal(0, 1);
      if (isHeight(drive)) return StopValue{amount(number), StopValue::Base::Floor, def().sector};
      const bool isSlope = drive == Drive::FloorSlope || drive == Drive::CeilingSlope;
      if (!isSlope && (drive != Drive::Spin || !dialect_.anglesAre16Bit))
        return StopValue{amount(number)};
      if (number != 0) {
        in_.report().warn(codes::relativeSpin, in_.covering(0), "on a {}, the game reads {} as 0",
                          isSlope ? "slope" : "spin", word);
      }
      return StopValue{};
    }
    const SectorIndex sector = in_.sector(0);
    if (!sector) return std::nullopt;
    // Other classes get the height as the game stores it, and take it for their own unit.
    double scale = isHeight(drive) ? 1 : in_.level().dialect->ySign;
    if (drive == Drive::Spin && dialect_.anglesAre16Bit) scale *= 360 / angleUnitsPerTurn;
    return StopValue{0, StopValue::Base::Floor, sector, scale};
  }

  Wait wait() {
    if (!in_.has(1)) return dialect_.waitOf(defaultWaitSeconds);
    constexpr std::array<std::string_view, 3> names{"HOLD", "TERMINATE", "COMPLETE"};
    const auto& word = in_.word(1);
    if (looksNumeric(word)) {
      lastWait_ = dialect_.waitOf(in_.decimal(1));
    } else if (sameIgnoringCase(word, "HOLD")) {
      lastWait_ = {Wait::Kind::Hold};
    } else if (sameIgnoringCase(word, "TERMINATE")) {
      lastWait_ = {Wait::Kind::Terminate};
    } else if (sameIgnoringCase(word, "COMPLETE")) {
      lastWait_ = {dialect_.completeWaitWins ? Wait::Kind::Complete : Wait::Kind::None};
    } else {
      in_.suggest(in_.report().warn(
                      codes::unknownWait, in_.at(1),
                      "'{}' is not a wait, so the game repeats the last one in the file", word),
                  1, names);
    }
    return lastWait_;
  }

  void readStop() {
    const auto value = stopValue();
    if (value) def().stops.add({*value, wait(), in_.line()});
    hasDroppedStop_ |= !value;
  }

  /// Whether a STOP: line is lost, which has its own finding and puts every later number out.
  bool isMiscounted() { return hasDroppedStop_ || in_.lastIgnoredStop() > def().listening.line; }

  /// The stop that the line's first argument names, or null when the game would drop the line.
  Stop* namedStop() {
    auto& stops = def().stops;
    if (in_.has(0) && !leadingInteger(in_.word(0))) {
      in_.report().warn(codes::misreadNumber, in_.at(0),
                        "a stop's number must come first, so '{}' is read as stop 0", in_.word(0));
      in_.muteUntil(in_.line()); // every later word is one place early
    }
    const std::int32_t number = in_.integer(0);
    const StopIndex index{static_cast<std::uint32_t>(number) % (stops.size() + 1)};
    if (isMiscounted()) return stops.has(index) ? &stops[index] : nullptr;
    if (!stops.has(index)) {
      in_.report().error(codes::stopNotDeclared, in_.covering(0),
                         "line dropped: it names stop {}, but comes after only {}", number,
                         counted(stops.size(), "stop"));
      return nullptr;
    }
    if (index.value() != number) {
      in_.report().warn(codes::stopWraps, in_.covering(0),
                        "stop {} does not stand above this line; the game uses stop {}", number,
                        index.value());
    }
    return &stops[index];
  }

  void readMessage() {
    Stop* stop = namedStop();
    if (stop == nullptr) return;
    const Address receiver = in_.receiver(1);
    stop->sends.push_back({receiver, in_.has(2) ? in_.message(2) : Message{}, in_.line()});
  }

  void readStart() {
    start_ = StopIndex{in_.integer(0)};
    startAt_ = in_.covering(0);
  }

  void readAngle() {
    const double angle = glm::radians(dialect_.storedAngle(in_.decimal(0)));
    // Rounded as the games' tables are, so that a right angle has no sideways part.
    const auto rounded = [](double value) { return std::round(value * 65536) / 65536; };
    def().directionOrCentre = {rounded(portable::sin(angle)), rounded(portable::cos(angle))};
    hasDirection_ = true;
  }

  void readCentre() {
    def().directionOrCentre = {in_.decimal(0), in_.decimal(1)};
    hasDirection_ = true;
  }

  void readSlave() {
    const SectorIndex sector = in_.sector(0);
    const double turn = in_.has(1) ? in_.decimal(1) : 0;
    if (sector) def().slaves.push_back({sector, dialect_.storedAngle(turn)});
  }

  void readSound() {
    auto& sounds = def().sounds;
    const std::array slots{&sounds.start, &sounds.loop, &sounds.stop};
    const bool lacksSlot = in_.has(0) && !leadingInteger(in_.word(0));
    const std::int32_t slot = lacksSlot ? 0 : in_.integer(0);
    if (slot >= 1 && slot <= 3) {
      *slots.at(slot - 1) = in_.sound(1);
    } else {
      in_.report().warn(
          codes::badSoundSlot, in_.covering(0),
          "line dropped: before the file, an elevator needs 1 (start), 2 (travel) or 3 (stop)");
    }
  }

  void readFlags() {
    if (dialect_.readsCarryFlags) def().carries = {static_cast<std::uint32_t>(in_.integer(0))};
  }

  void readKey() {
    const auto keys = std::span{itemNames}.first(3);
    const auto& word = in_.word(0);
    if (enumNamed<int>(keys, word)) {
      def().key = itemNamed(word);
    } else {
      in_.suggest(
          in_.report().warn(codes::unknownKey, in_.at(0), "'{}' is not a key; ignored", word), 0,
          keys);
    }
  }

  void readAddon() {
    const auto listeners = build_.program().listenersAt(Address::of(def().sector));
    const auto number = static_cast<std::size_t>(std::max(in_.integer(0), 0));
    const auto* chosen =
        number < listeners.size() ? std::get_if<ElevatorIndex>(&listeners[number]) : nullptr;
    if (chosen == nullptr) {
      in_.report().error(codes::badAddon, in_.covering(0),
                         "line dropped: this sector has no elevator number {}", number);
      return;
    }
    build_.startUp(current_, {}); // the game starts only the one chosen last
    current_ = *chosen;
  }

  void readAdjoin() {
    const auto wall = [&](std::size_t argument) {
      const SectorIndex sector = in_.sector(argument);
      return in_.wall(sector, in_.word(argument + 1), in_.covering(argument + 1),
                      in_.rangeOf(argument + 1), "line dropped");
    };
    Stop* stop = namedStop();
    const WallRef first = wall(1);
    const WallRef second = wall(3);
    if (stop != nullptr && first && second) stop->adjoins.emplace_back(first, second);
  }

  void readTexture() {
    Stop* stop = namedStop();
    const SectorIndex donor = in_.sector(2);
    if (stop == nullptr || !donor) return;
    const Sector& sector = in_.level().sectors[donor];
    if (upperCase(in_.word(1)).starts_with('C')) {
      stop->ceilingTexture = sector.ceiling.mapping.texture;
    } else {
      stop->floorTexture = sector.floor.mapping.texture;
    }
  }

  void readPage() {
    if (Stop* stop = namedStop()) stop->page = upperCase(in_.word(1));
  }

  void readScriptCall() {
    if (Stop* stop = namedStop()) stop->callsScript = true;
  }

  Directives& in_;
  ProgramBuilder& build_;
  const InfDialect& dialect_;
  ElevatorIndex current_;
  Wait& lastWait_;
  StopIndex start_{0};
  Place startAt_;
  bool hasDirection_ = false;
  bool hasDroppedStop_ = false;
};

std::optional<ElevatorClass> classOf(const Directives& in) {
  const InfDialect& dialect = in.dialect();
  const auto& name = in.word(1);
  if (const auto* own = rowNamed(dialect.classes, name)) return *own;

  const auto* borrowed = rowNamed(infDialectOf(Game::DarkForces).classes, name);
  if (borrowed == nullptr) {
    in.suggest(in.report().error(codes::unknownClass, in.at(1),
                                 "'{}' is not a class of elevator, so the rest of the item is lost",
                                 name),
               1, namesOf(dialect.classes));
    return std::nullopt;
  }
  in.report().warn(codes::foreignClass, in.covering(1),
                   "Outlaws may not know {}; as a guess, it runs as in Dark Forces", name);
  ElevatorClass guess = *borrowed;
  guess.entities = dialect.entityOf(Actor::Player);
  guess.sounds = SoundSet::None;
  guess.carries = {};
  return guess;
}

} // namespace

bool readElevator(Directives& in, ProgramBuilder& build, SectorIndex sector, Wait& lastWait) {
  const auto kind = classOf(in);
  if (!kind) return false;
  ElevatorReader{in, build, build.addElevator(*kind, sector, in.line()), lastWait}.read();
  return true;
}

} // namespace adjoin

#include "formats/core/text.hpp"
#include "script/commands/tokens.hpp"
#include "world/check/checks.hpp"
#include "world/check/sweep.hpp"
#include "world/world.hpp"

#include <algorithm>

/// Where spinning and sliding walls go.
namespace adjoin {
namespace {

double distanceFrom(const Bounds& bounds, MapPoint point) {
  return glm::distance(glm::clamp(point, bounds.low, bounds.high), point);
}

class MorphCheck {
public:
  MorphCheck(CheckContext& context, Sweeper& sweeper, ElevatorIndex index)
      : context_{context}, sweeper_{sweeper}, def_{context.program.elevators[index]} {
    const Elevator& started = context.started().elevators[index];
    for (const double value : started.stopValues)
      stops_.push_back(def_.drive == Drive::Slide ? value - started.counter : value);
  }

  void checkSpin() {
    const SyntaxLine* centre = context_.directive(def_.listening, Keyword::Center);
    const SyntaxLine* angle = context_.directive(def_.listening, Keyword::Angle);
    const bool isCentreLast = centre != nullptr && (angle == nullptr || centre > angle);
    if (def_.listening.line != 0 && !isCentreLast) return; // no-center says so

    const SweepResult swept = sweeper_.sweep(def_, stops_);
    if (swept.moved.low.x > swept.moved.high.x) return;
    if (checkRoom(swept) || checkHinge(centre, swept) || checkStretch(swept)) return;
    if (!swept.overlaps()) return;
    Diagnostic& finding = report("swings-through-wall", swept.overlap,
                                 "at {:.0f} degrees, {} swings {:.1f} past the wall {}",
                                 swept.overlap.value, context_.nameOf(def_.sector),
                                 swept.overlap.amount, context_.nameOf(swept.overlap.wall));
    if (!sweepOtherWay().isClear()) return;
    finding.message += "; the other way is clear";
    if (def_.listening.line == 0)
      finding.message += fmt::format(", and flag {} chooses it", dialect().sector.doorReversed.raw);
  }

  /// Real doors slide into walls on purpose, but then the other way is blocked as well.
  void checkSlide() {
    if (stops_.empty() || context_.directive(def_.listening, Keyword::Center) != nullptr) return;
    const SweepResult swept = sweeper_.sweep(def_, stops_);
    if (!swept.overlaps() || !sweepOtherWay().isClear()) return;
    report("slides-through-wall", swept.overlap,
           "{} slides {:.1f} past the wall {}; the other way is clear",
           context_.nameOf(def_.sector), swept.overlap.amount, context_.nameOf(swept.overlap.wall));
  }

private:
  [[nodiscard]] const LevelDialect& dialect() const { return *context_.level.dialect; }

  SweepResult sweepOtherWay() {
    std::vector<double> stops = stops_;
    for (double& stop : stops) stop = -stop;
    return sweeper_.sweep(def_, stops);
  }

  /// Reports at the stop that lies at or beyond the fault, since that takes the walls there.
  template <typename... Args>
  Diagnostic& report(Rule rule, const SweepFault& fault, fmt::format_string<Args...> text,
                     const Args&... args) {
    const auto stop = std::ranges::min_element(stops_, {}, [&](double each) {
      return std::pair{each * fault.value < fault.value * fault.value,
                       std::abs(each - fault.value)};
    });
    const Location location = def_.listening.line == 0 ? context_.inLevel(def_.sector, "FLAGS *")
                              : stop == stops_.end()
                                  ? context_.inScript(def_.listening)
                                  : context_.atStop(def_, StopIndex{stop - stops_.begin()});
    Diagnostic& finding = context_.report<Args...>(rule, location, text, args...);
    finding.related.push_back(context_.related(context_.inLevel(fault.wall), "the wall"));
    return finding;
  }

  /// Whether the player starts in a sector, or can walk in and be among solid walls. A pillar or a
  /// door has adjoins all round.
  [[nodiscard]] bool isRoom(SectorIndex sector) const {
    const auto walls = context_.level.wallsOf(sector);
    const auto isDoorway = [&](const Wall& wall) {
      return wall.adjoin && !context_.isShut(sector) &&
             std::ranges::count(drivenSectors(def_), wall.adjoin.sector) == 0;
    };
    return sector == context_.assets.objects.start.sector ||
           (std::ranges::any_of(walls, isDoorway) &&
            std::ranges::any_of(walls, [](const Wall& wall) { return !wall.adjoin; }));
  }

  // Each of these returns whether it has reported.

  bool checkRoom(const SweepResult& swept) {
    if (!def_.carries.none() || def_.listening.line == 0) return false;
    const auto room =
        std::ranges::find_if(swept.movedWhole, [&](SectorIndex each) { return isRoom(each); });
    if (room == swept.movedWhole.end()) return false;
    context_.report(
        "spin-drags-wall", context_.inScript(def_.listening),
        "this turns every wall of the room {}; only the door's walls should have flag {}",
        context_.nameOf(*room), dialect().wall.morphs.raw);
    context_.misread.isMisread[def_.listening.line] = true;
    return true;
  }

  bool checkStretch(const SweepResult& swept) {
    if (!swept.stretches()) return false;
    report("spin-drags-wall", swept.stretch,
           "only one end of {} turns with {}, so its length changes by {:.1f}; a swinging door "
           "must stand free in its room, with flag {} on its own walls alone",
           context_.nameOf(swept.stretch.wall), context_.nameOf(def_.sector), swept.stretch.amount,
           dialect().wall.morphs.raw);
    context_.misread.isMisread[def_.listening.line] = def_.listening.line != 0;
    return true;
  }

  /// Looks for another reading of CENTER: that lies on the walls which turn, and keeps them whole.
  bool checkHinge(const SyntaxLine* line, const SweepResult& swept) {
    constexpr double onWalls = 1;
    const MapPoint given = def_.directionOrCentre;
    const double distance = distanceFrom(swept.moved, given);
    if (line == nullptr || line->words.size() < 3 || distance <= onWalls) return false;
    const auto suggest = [&](MapPoint meant, std::size_t x, std::size_t z, std::string_view slip) {
      ElevatorDef mended = def_;
      mended.directionOrCentre = meant;
      if (distanceFrom(swept.moved, meant) > onWalls || sweeper_.sweep(mended, stops_).stretches())
        return false;
      const std::string text = fmt::format("{} {}", line->word(x), line->word(z));
      Location location = context_.inScript(*line, line->word(1), def_.listening.address);
      location.range.end = context_.syntax.rangeOf(line->word(std::max(x, z))).end;
      context_
          .report("misplaced-center", location,
                  "{}, so the hinge is {:.1f} from the walls that turn; write 'CENTER: {}'", slip,
                  distance, fromLatin1(text))
          .suggest(location.range, text);
      return true;
    };
    const auto third = exactNumber(line->word(3));
    return (third && suggest({given.x, *third}, 1, 3, "CENTER takes x and z, with no height")) ||
           suggest({given.y, given.x}, 2, 1, "x and z look swapped");
  }

  CheckContext& context_;
  Sweeper& sweeper_;
  const ElevatorDef& def_;
  std::vector<double> stops_; // as the sweeper takes them
};

} // namespace

void checkMorphs(CheckContext& context) {
  Sweeper sweeper{context.started().geometry};
  for (const ElevatorIndex index : context.program.elevators.indices()) {
    const Drive drive = context.program.elevators[index].drive;
    if (drive == Drive::Spin) MorphCheck{context, sweeper, index}.checkSpin();
    if (drive == Drive::Slide) MorphCheck{context, sweeper, index}.checkSlide();
  }
}

} // namespace adjoin

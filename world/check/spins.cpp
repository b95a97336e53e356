#include "formats/core/text.hpp"
#include "script/commands/tokens.hpp"
#include "world/check/checks.hpp"
#include "world/check/sweep.hpp"
#include "world/world.hpp"

#include <algorithm>

/// Where spinning walls go. Slides are left alone: real ones run into walls and stretch them on
/// purpose.
namespace adjoin {
namespace {

/// A door's thick edge clips its frame by about this much, and nobody sees it.
constexpr double maxOverlap = 1.5;
constexpr double maxStretch = 0.5;

double distanceFrom(const Bounds& bounds, MapPoint point) {
  return glm::distance(glm::clamp(point, bounds.low, bounds.high), point);
}

bool isFaulty(const SweepResult& swept) {
  return swept.overlap.amount > maxOverlap || swept.stretch.amount > maxStretch;
}

/// Looks for another reading of CENTER: that lies on the walls which turn. Returns whether it did.
bool checkHinge(const CheckContext& context, const ElevatorDef& def, const SweepResult& swept) {
  constexpr double onWalls = 1;
  const SyntaxLine* line = context.directive(def.listening, Keyword::Center);
  if (line == nullptr || line->words.size() < 3) return false;
  const MapPoint given = def.directionOrCentre;
  const auto suggest = [&](MapPoint meant, std::size_t x, std::size_t z, std::string_view slip) {
    const double distance = distanceFrom(swept.moved, given);
    if (distanceFrom(swept.moved, meant) > onWalls || distance <= onWalls) return false;
    const std::string text = fmt::format("{} {}", line->word(x), line->word(z));
    Location location = context.inScript(line->at.line, def.listening.address);
    location.range = {context.syntax.rangeOf(line->word(1)).begin,
                      context.syntax.rangeOf(line->word(std::max(x, z))).end};
    context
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

/// The stop that lies at or beyond `value`, since that takes the walls there.
Location locationOfValue(const CheckContext& context, ElevatorIndex index, double value) {
  const ElevatorDef& def = context.program.elevators[index];
  if (def.listening.line == 0) return context.inLevel(def.sector);
  const auto& values = context.started().elevators[index].stopValues;
  const auto found = std::ranges::min_element(values, {}, [&](double stop) {
    return std::pair{stop * value < value * value, std::abs(stop - value)};
  });
  if (found == values.end()) return context.inScript(def.listening);
  return context.atStop(def, StopIndex{found - values.begin()});
}

void reportOverlap(const CheckContext& context, Sweeper& sweeper, ElevatorIndex index,
                   const SweepFault& overlap) {
  const ElevatorDef& def = context.program.elevators[index];
  Diagnostic& finding =
      context.report("swings-through-wall", locationOfValue(context, index, overlap.degrees),
                     "at {:.0f} degrees, {} swings {:.1f} past the wall {}", overlap.degrees,
                     context.nameOf(def.sector), overlap.amount, context.nameOf(overlap.wall));
  finding.related.push_back({context.level.file, context.inLevel(overlap.wall).at, "the wall"});
  if (isFaulty(sweeper.sweep(index, -1))) return;
  finding.message += "; the other way is clear";
  if (def.listening.line == 0)
    finding.message +=
        fmt::format(", and flag {} chooses it", context.level.dialect->sector.doorReversed.raw);
}

void checkSweep(const CheckContext& context, Sweeper& sweeper, ElevatorIndex index) {
  const ElevatorDef& def = context.program.elevators[index];
  const SyntaxLine* centre = context.directive(def.listening, Keyword::Center);
  const SyntaxLine* angle = context.directive(def.listening, Keyword::Angle);
  const bool isCentreLast = centre != nullptr && (angle == nullptr || centre > angle);
  if (def.listening.line != 0 && !isCentreLast) return; // no-center says so

  const SweepResult swept = sweeper.sweep(index);
  if (swept.moved.low.x > swept.moved.high.x || checkHinge(context, def, swept)) return;
  if (swept.stretch.amount > maxStretch) {
    context
        .report(
            "spin-drags-wall", locationOfValue(context, index, swept.stretch.degrees),
            "only one end of {} turns with {}, so its length changes by {:.1f}; a swinging door "
            "must stand free in its room, with flag {} on its own walls alone",
            context.nameOf(swept.stretch.wall), context.nameOf(def.sector), swept.stretch.amount,
            context.level.dialect->wall.morphs.raw)
        .related.push_back(
            {context.level.file, context.inLevel(swept.stretch.wall).at, "the wall"});
  } else if (swept.turnsWhole && def.carries.none() && def.listening.line != 0) {
    context.report("spin-drags-wall", context.inScript(def.listening),
                   "this turns every wall of {}, where the player starts; only the door's walls "
                   "should have flag {}",
                   context.nameOf(swept.turnsWhole), context.level.dialect->wall.morphs.raw);
  } else if (swept.overlap.amount > maxOverlap) {
    reportOverlap(context, sweeper, index, swept.overlap);
  }
}

} // namespace

void checkSpins(const CheckContext& context) {
  Sweeper sweeper{context};
  for (const ElevatorIndex index : context.program.elevators.indices()) {
    if (context.program.elevators[index].drive == Drive::Spin) checkSweep(context, sweeper, index);
  }
}

} // namespace adjoin

#include "formats/core/text.hpp"
#include "world/check/checks.hpp"
#include "world/world.hpp"

#include <algorithm>

/// Doors and switches that the player cannot work as their author meant.
namespace adjoin {
namespace {

constexpr EventBits fromOutside = events::nudgeBack | events::explosion | events::blast;

/// Whether a shut sector's floor or ceiling can move with no nudge from inside.
bool opensOtherwise(const CheckContext& context, SectorIndex sector) {
  const auto setsOff = [&](const Listener& listener) {
    const auto* index = std::get_if<ElevatorIndex>(&listener);
    if (index == nullptr) return false;
    const ElevatorDef& def = context.program.elevators[*index];
    return isHeight(def.drive) && (def.listening.events.has(fromOutside) ||
                                   context.started().elevators[*index].wake != Ticks::never());
  };
  return context.heightDrivers(sector) != 0 &&
         (context.isMovedByOthers(sector) ||
          std::ranges::any_of(context.program.listenersAt(Address::of(sector)), setsOff));
}

void checkInsideNudge(const CheckContext& context, const Listening& listening) {
  const Address address = listening.address;
  if (address.wall || !listening.events.has(events::nudge) || listening.events.has(fromOutside))
    return;
  const SyntaxLine* mask = context.directive(listening, Keyword::EventMask);
  if (mask == nullptr || context.eventsSentTo(address).has(events::nudge) ||
      !context.isShut(address.sector) ||
      (!listening.exclusion &&
       opensOtherwise(context, address.sector))) // a lock's hint is for the shut door
    return;
  const Location location = context.inScript(*mask, mask->word(1), address);
  const std::uint32_t meant = (listening.events | events::nudgeBack).raw;
  context
      .report(
          "nudge-from-inside", location,
          "16 is a nudge from inside {}, where the player cannot get; write {} to hear one from "
          "outside too",
          context.nameOf(address), meant)
      .suggest(location.range, std::to_string(meant));
}

const AtxProgram* atxOf(const CheckContext& context, const TextureMapping& mapping) {
  if (!mapping.texture) return nullptr;
  const auto& atx = context.assets.textures.textures[mapping.texture].atx;
  return atx ? &*atx : nullptr;
}

/// A misspelt STOP counts, as its line has a finding.
bool hasStop(const AtxProgram& atx) {
  constexpr std::array<std::string_view, 1> stop{"STOP"};
  return std::ranges::any_of(atx.syntax->statements(), [&](const SyntaxLine& line) {
    return line.keyword() == Keyword::Stop || !nearest(line.word(0), stop).empty();
  });
}

/// The name of a picture on the wall that a switch could flip, or empty.
std::string_view switchPictureOf(const CheckContext& context, WallRef ref) {
  const Wall& wall = context.wall(ref);
  if (wall.has(context.level.dialect->wall.breakable)) return {}; // its ATX is the glass breaking
  for (const WallPart part : wallParts) {
    const TextureMapping& mapping = wall.mapping(part);
    if (!mapping.texture) continue;
    const std::string& name = context.level.textures[mapping.texture];
    const AtxProgram* atx = atxOf(context, mapping);
    const bool isSwitchSign =
        context.assets.textures.textures[mapping.texture].isSwitch || extensionOf(name) == "ATX";
    if (atx != nullptr ? hasStop(*atx) : part == WallPart::Sign && isSwitchSign) return name;
  }
  return {};
}

/// The walls that an author takes for `ref` by miscounting, or by choosing the wrong side.
std::vector<WallRef> wallsNextTo(const CheckContext& context, WallRef ref) {
  const Wall& own = context.wall(ref);
  std::vector<WallRef> near;
  for (const WallIndex index : indicesBelow<WallIndex>(context.level.wallsOf(ref.sector).size())) {
    const Wall& other = context.wall({ref.sector, index});
    if (other.left == own.right || other.right == own.left ||
        std::abs(index.value() - ref.wall.value()) == 1)
      near.push_back({ref.sector, index});
  }
  if (own.adjoin) near.push_back(own.adjoin);
  return near;
}

/// For a wall with no picture of a switch, a wall next to it that has one but no trigger.
WallRef pictureNextTo(const CheckContext& context, WallRef wall) {
  if (context.wall(wall).mapping(WallPart::Sign).texture || !switchPictureOf(context, wall).empty())
    return {};
  const auto near = wallsNextTo(context, wall);
  const auto found = std::ranges::find_if(near, [&](WallRef other) {
    return context.program.listenersAt(Address::of(other)).empty() &&
           !context.misread.lostListeners.contains(Address::of(other)) &&
           !switchPictureOf(context, other).empty();
  });
  return found == near.end() ? WallRef{} : *found;
}

/// Adds the fix of naming `meant` in the class's ITEM: line.
void suggestWall(const CheckContext& context, const Listening& listening, WallRef meant,
                 Diagnostic& finding) {
  const auto item = context.syntax.itemAt(listening.line);
  if (item.empty() || meant.sector != listening.address.sector) return;
  const std::string_view number = ItemLine{item.front()}.wall;
  finding.suggest(context.syntax.rangeOf(number), number.starts_with('#')
                                                      ? hexOf(context.wall(meant).id)
                                                      : std::to_string(meant.wall.value()));
}

void checkSwitchWall(CheckContext& context, const Listening& listening) {
  const WallRef meant = pictureNextTo(context, listening.address.wallRef());
  if (!meant) return;
  Diagnostic& finding = context.report(
      "switch-wall", context.inScript(listening),
      "{} shows no switch, but {} next to it shows {} and has no trigger",
      context.nameOf(listening.address), context.nameOf(meant), switchPictureOf(context, meant));
  finding.related.push_back(context.related(context.inLevel(meant), "the switch's picture"));
  suggestWall(context, listening, meant, finding);
  context.misread.lostListeners.insert(Address::of(meant));
  context.misread.lostReceivers.insert(listening.address); // of the DONE that goes to the picture
}

/// The ATX that a switch on this wall would resume: its overlay, or with none its main picture.
const AtxProgram* switchAtxOf(const CheckContext& context, const Wall& wall) {
  const TextureMapping& sign = wall.mapping(WallPart::Sign);
  if (sign.texture || wall.adjoin) return atxOf(context, sign);
  return atxOf(context, wall.mapping(WallPart::Middle));
}

/// The ATX that a message is for, if it cannot take it and nothing else there does.
const AtxProgram* atxWithoutStopFor(const CheckContext& context, const Send& send) {
  const auto isElevator = [](const Listener& listener) {
    return std::holds_alternative<ElevatorIndex>(listener);
  };
  if (!send.to.sector || !traitsOf(send.message.kind).choosesStop ||
      !context.dialect.passesMask(send.message.event, events::animation) ||
      context.misread.lostListeners.contains(send.to) ||
      std::ranges::any_of(context.program.listenersAt(send.to), isElevator))
    return nullptr;
  const AtxProgram* withoutStop = nullptr;
  for (const TextureMapping& picture : picturesAt(context.level, send.to)) {
    const AtxProgram* atx = atxOf(context, picture);
    if (atx != nullptr && hasStop(*atx)) return nullptr;
    if (atx != nullptr) withoutStop = atx;
  }
  return withoutStop;
}

} // namespace

void checkSwitches(CheckContext& context) {
  for (const ElevatorDef& def : context.program.elevators) checkInsideNudge(context, def.listening);
  std::set<WallRef> walls;
  std::set<std::string> seen;
  const auto reportNoStop = [&](const AtxProgram* atx, const Location& location,
                                std::string_view what) {
    if (atx == nullptr || atx->frames.size() < 2 || !seen.insert(atx->file).second) return;
    context
        .report("atx-no-stop", location,
                "{} has no STOP, so it plays by itself and never waits for this {}",
                baseName(atx->file), what)
        .related.push_back(
            {atx->file, atx->syntax->placeOf(atx->instructions.front().line), "the ATX"});
  };
  for (const TriggerDef& def : context.program.triggers) {
    checkInsideNudge(context, def.listening);
    // A STANDARD trigger that hears only nudges is worked like a switch, though it flips no
    // picture.
    const bool isStandard = def.kind == TriggerKind::Standard;
    const bool isByHand =
        def.listening.address.wall && def.listening.events.has(events::nudge) &&
        (def.listening.events.raw & ~(events::nudge | events::nudgeBack).raw) == 0;
    if (def.listening.line == 0 || (isStandard && !isByHand)) continue;
    const WallRef wall = def.listening.address.wallRef();
    if (walls.insert(wall).second) checkSwitchWall(context, def.listening);
    if (!isStandard && switchPictureOf(context, wall).empty())
      reportNoStop(switchAtxOf(context, context.wall(wall)), context.inScript(def.listening),
                   "switch");
  }
  for (const SentMessage& sent : context.sentMessages())
    reportNoStop(atxWithoutStopFor(context, *sent.send),
                 context.inScript(sent.send->line, sent.from), "message");
}

} // namespace adjoin

#include "world/check/check_context.hpp"

#include "world/geometry/shapes.hpp"
#include "world/world.hpp"

#include <algorithm>

namespace adjoin {
namespace {

std::vector<SentMessage> sentMessagesOf(const InfProgram& program) {
  std::vector<SentMessage> sentMessages;
  for (const ElevatorDef& elevator : program.elevators) {
    for (const Stop& stop : elevator.stops) {
      for (const Send& send : stop.sends)
        sentMessages.push_back({&send, elevator.listening.address});
    }
  }
  for (const TriggerDef& trigger : program.triggers) {
    const Address from = trigger.listening.address;
    for (const Client& client : trigger.clients)
      sentMessages.push_back({&client.send, from, &trigger});
    for (const Send& send : trigger.toSystem) sentMessages.push_back({&send, from, &trigger});
  }
  return sentMessages;
}

} // namespace

std::vector<TextureMapping> picturesAt(const Level& level, Address address) {
  if (address.wall) {
    const auto& mappings = level.wallsOf(address.sector)[address.wall.slot()].mappings;
    return {mappings.begin(), mappings.end()};
  }
  const Sector& sector = level.sectors[address.sector];
  return {sector.floor.mapping, sector.ceiling.mapping, sector.floor.overlay,
          sector.ceiling.overlay};
}

Diagnostic& Reporter::add(Rule rule, const Location& location, fmt::string_view text,
                          fmt::format_args args) const {
  if (location.isMisread) return dropped_ = {};
  const auto [at, range] = placeOf(location);
  return sink_->add({rule.severity, rule.code, std::string{location.file}, at,
                     fmt::vformat(text, args), location.subject, range});
}

Place Reporter::placeOf(const Location& location) const {
  return location.field.empty() ? Place{location.at, location.range}
                                : fields.find(location.file, location.at.line, location.field);
}

CheckContext::CheckContext(std::shared_ptr<const LoadedLevel> loaded, Diagnostics& sink)
    : Reporter{loaded->levelAssets->files.stack(), sink}, loadedLevel{std::move(loaded)},
      sentMessages_{sentMessagesOf(program)}, heightDrivers_(level.sectors.size()),
      entered_{objectFacts.occupied}, started_{std::make_shared<const World>(loadedLevel)} {
  for (const auto& start : assets.mod.startItems) {
    if (objectFacts.items) objectFacts.items->insert(start.item);
  }
  for (const SentMessage& sent : sentMessages_) {
    const Message& message = sent.send->message;
    Incoming& incoming = incoming_[sent.send->to];
    incoming.events.set(message.event);
    if (message.kind == MessageKind::SetBits && message.number == 1)
      incoming.bitsSet |= message.bits;
    const bool moves = message.kind == MessageKind::Trigger ||
                       message.kind == MessageKind::Complete || traitsOf(message.kind).choosesStop;
    if (moves && !sent.send->to.wall && sent.send->to != sent.from)
      movedByOthers_.insert(sent.send->to.sector);
  }
  movedByOthers_.insert(objectFacts.triggeredByGame.begin(), objectFacts.triggeredByGame.end());
  for (const TeleporterDef& teleporter : program.teleporters) entered_.insert(teleporter.target);
  for (const ElevatorDef& elevator : program.elevators) {
    for (const Stop& stop : elevator.stops) {
      for (const auto& [first, second] : stop.adjoins)
        entered_.insert({first.sector, second.sector});
    }
    if (reshapes(elevator.drive) != Reshapes::Nothing) {
      for (const Slave& slave : elevator.slaves) movedByOthers_.insert(slave.sector);
    }
    if (!isHeight(elevator.drive)) continue;
    for (const SectorIndex sector : drivenSectors(elevator)) ++heightDrivers_[sector];
  }
}

Location CheckContext::inLevel(SectorIndex sector, std::string_view field) const {
  return {level.file, {level.info[sector].line}, {sector}, {}, false, field};
}

Location CheckContext::inLevel(WallRef ref, std::string_view field) const {
  return {level.file, {wall(ref).line}, {ref.sector, ref.wall}, {}, false, field};
}

Location CheckContext::inScript(std::uint32_t line, Address about) const {
  return {program.file,
          {line},
          {about.sector, about.wall},
          syntax.placeOf(line).range,
          misread.covers(line)};
}

Location CheckContext::inScript(const SyntaxLine& line, std::string_view part,
                                Address about) const {
  const auto [at, range] = syntax.placeOf(line, part.empty() ? line.text : part);
  return {program.file, at, {about.sector, about.wall}, range, misread.covers(at.line)};
}

std::span<const SyntaxLine> CheckContext::directivesOf(const Listening& listening) const {
  const auto lines = syntax.classAt(listening.line);
  return lines.empty() ? lines : lines.subspan(1);
}

const SyntaxLine* CheckContext::directive(const Listening& listening, Keyword keyword) const {
  const SyntaxLine* found = nullptr;
  for (const SyntaxLine& line : directivesOf(listening)) {
    if (line.keyword() == keyword) found = &line;
  }
  return found;
}

Location CheckContext::atDirective(const Listening& listening, Keyword keyword) const {
  const SyntaxLine* line = directive(listening, keyword);
  return inScript(line != nullptr ? line->at.line : listening.line, listening.address);
}

Location CheckContext::atStop(const ElevatorDef& elevator, StopIndex stop) const {
  const SyntaxLine* line = syntax.statementOn(elevator.stops[stop].line);
  return line != nullptr ? inScript(*line, line->word(1), elevator.listening.address)
                         : inScript(elevator.listening);
}

bool CheckContext::isSealed(SectorIndex sector) const {
  if (entered_.contains(sector) || level.info[sector].verticalAdjoin ||
      std::ranges::any_of(level.wallsOf(sector),
                          [](const Wall& each) { return static_cast<bool>(each.adjoin); }))
    return false;
  // An object that is in no sector may be meant for this one.
  return std::ranges::none_of(objectFacts.strays, [&](MapPoint place) {
    return level.info[sector].bounds.contains(place);
  });
}

bool CheckContext::isShut(SectorIndex sector) const {
  const Geometry& geometry = started().geometry;
  const PlayerDimensions player = playerDimensionsOf(dialect.game);
  const PassageFlags& passage = level.dialect->passage;
  bool hasAdjoin = false;
  for (const Wall& side : geometry.walls(sector)) {
    const auto [left, right] = segmentOf(side, geometry.vertices(sector));
    const MapPoint middle = (left + right) / 2.0;
    const double floor = floorAt(geometry, sector, middle);
    for (const WallRef beyond : {side.adjoin, side.lowerAdjoin}) {
      if (!beyond) continue;
      hasAdjoin = true;
      const WallBits flags =
          side.flags.at(passage.word) | geometry.wall(beyond).flags.at(passage.word);
      const bool isSolidDoor =
          side.has(level.dialect->wall.morphs) &&
          (flags.has(passage.blocksWalking) || glm::distance(left, right) < player.radius);
      const bool fits =
          !isSolidDoor && ceilingAt(geometry, sector, middle) - floor >= player.crouchedRoom();
      const bool isInReach = heightDrivers(beyond.sector) != 0 ||
                             floor - floorAt(geometry, beyond.sector, middle) < player.height;
      if (fits && (isInReach || sector == assets.objects.start.sector)) return false;
    }
  }
  return hasAdjoin;
}

CheckContext::Incoming CheckContext::incomingAt(Address address) const {
  if (assets.mod.hasScript) return {EventBits::all(), ~0U};
  const auto found = incoming_.find(address);
  return found == incoming_.end() ? Incoming{} : found->second;
}

bool CheckContext::mayHave(SectorIndex sector, SectorBits bits) const {
  return level.sectors[sector].has(bits) || bits.has({incomingAt(Address::of(sector)).bitsSet});
}

bool CheckContext::mayHave(WallRef ref, WallBits bits) const {
  return wall(ref).has(bits) || bits.has({incomingAt(Address::of(ref)).bitsSet});
}

} // namespace adjoin

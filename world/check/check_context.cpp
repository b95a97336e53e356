#include "world/check/check_context.hpp"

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

Diagnostic& Reporter::add(Rule rule, const Location& location, fmt::string_view text,
                          fmt::format_args args) const {
  return sink_->add({rule.severity, rule.code, std::string{location.file}, location.at,
                     fmt::vformat(text, args), location.subject, location.range});
}

CheckContext::CheckContext(std::shared_ptr<const LoadedLevel> loaded, Diagnostics& sink)
    : Reporter{sink}, loadedLevel{std::move(loaded)}, sentMessages_{sentMessagesOf(program)},
      heightDrivers_(level.sectors.size()) {
  for (const auto& start : assets.mod.startItems) {
    if (objectFacts.items) objectFacts.items->insert(start.item);
  }
  for (const SentMessage& sent : sentMessages_) {
    const Message& message = sent.send->message;
    Incoming& incoming = incoming_[sent.send->to];
    incoming.events.set(message.event);
    if (message.kind == MessageKind::SetBits && message.number == 1)
      incoming.bitsSet |= message.bits;
  }
  for (const ElevatorDef& elevator : program.elevators) {
    if (!isHeight(elevator.drive)) continue;
    for (const SectorIndex sector : drivenSectors(elevator)) ++heightDrivers_[sector];
  }
}

Location CheckContext::inLevel(SectorIndex sector) const {
  return {level.file, {level.info[sector].line}, {sector}};
}

Location CheckContext::inLevel(WallRef ref) const {
  return {level.file, {wall(ref).line}, {ref.sector, ref.wall}};
}

Location CheckContext::inScript(std::uint32_t line, Address about) const {
  return {program.file, {line}, {about.sector, about.wall}, syntax.placeOf(line).range};
}

Location CheckContext::inScript(const SyntaxLine& line, std::string_view part,
                                Address about) const {
  return {program.file,
          {line.at.line},
          {about.sector, about.wall},
          syntax.rangeOf(part.empty() ? line.text : part)};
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

std::vector<SectorIndex> drivenSectors(const ElevatorDef& elevator) {
  std::vector<SectorIndex> sectors{elevator.sector};
  for (const Slave& slave : elevator.slaves) sectors.push_back(slave.sector);
  return sectors;
}

} // namespace adjoin

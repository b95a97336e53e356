#include "world/check/check_context.hpp"

#include "script/inf/directives.hpp"

#include <algorithm>

namespace adjoin {
namespace {

File scriptOf(const InfProgram& program, const InfDialect& dialect) {
  File file{program.file, program.text()};
  return dialect.hashStartsComment ? withoutCommentsInHashLines(std::move(file)) : file;
}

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

void Reporter::add(Rule rule, const Location& location, fmt::string_view text,
                   fmt::format_args args) const {
  sink_->add({rule.severity, rule.code, std::string{location.file}, location.at,
              fmt::vformat(text, args), location.subject});
}

CheckContext::CheckContext(const Level& loaded, const AddressBook& book, const InfProgram& compiled,
                           Diagnostics& sink)
    : Reporter{sink}, level{loaded}, addresses{book}, program{compiled},
      dialect{infDialectOf(loaded.dialect->game)}, script_{scriptOf(program, dialect)},
      words_{script_, Comments::Slashes}, sentMessages_{sentMessagesOf(program)},
      heightDrivers_(level.sectors.size()) {
  std::ranges::copy_if(words_, std::back_inserter(lines_), [&](const WordLine& line) {
    return !dialect.hashStartsComment || !line.text.starts_with('#');
  });
  for (const WordLine& line : lines_) {
    if (line.is("SEQEND") || startsClass(line, dialect)) classEnds_.push_back(line.at.line);
  }
  for (const SentMessage& sent : sentMessages_) {
    const Message& message = sent.send->message;
    Mail& mail = mail_[sent.send->to];
    mail.events.set(message.event);
    if (message.kind == MessageKind::SetBits && message.number == 1) mail.bitsSet |= message.bits;
  }
  for (const ElevatorDef& elevator : program.elevators) {
    if (!isHeight(elevator.drive)) continue;
    for (const SectorIndex sector : drivenSectors(elevator)) ++heightDrivers_[sector];
  }
}

Location CheckContext::inLevel(SectorIndex sector) const {
  return {level.file, {level.info[sector].line}, {sector}};
}

Location CheckContext::inLevel(WallRef wall) const {
  return {
      level.file, {level.wallsOf(wall.sector)[wall.wall.slot()].line}, {wall.sector, wall.wall}};
}

Location CheckContext::inScript(std::uint32_t line, Address about) const {
  return {program.file, {line}, {about.sector, about.wall}};
}

std::string_view CheckContext::tail() const {
  const std::string_view text = script_.bytes;
  if (words_.begin() == words_.end()) return text;
  return {std::prev(words_.end())->text.end(), text.end()};
}

std::span<const WordLine> CheckContext::directivesOf(const Listening& listening) const {
  if (listening.line == 0) return {};
  const auto after = [&](std::uint32_t number) {
    return std::ranges::upper_bound(lines_, number, {},
                                    [](const WordLine& line) { return line.at.line; });
  };
  const auto end = std::ranges::upper_bound(classEnds_, listening.line);
  return {after(listening.line), end == classEnds_.end() ? lines_.end() : after(*end - 1)};
}

const WordLine* CheckContext::directive(const Listening& listening,
                                        std::string_view keyword) const {
  const WordLine* found = nullptr;
  for (const WordLine& line : directivesOf(listening)) {
    if (line.is(keyword)) found = &line;
  }
  return found;
}

Location CheckContext::atDirective(const Listening& listening, std::string_view keyword) const {
  const WordLine* line = directive(listening, keyword);
  return inScript(line != nullptr ? line->at.line : listening.line, listening.address);
}

CheckContext::Mail CheckContext::mailAt(Address address) const {
  const auto found = mail_.find(address);
  return found == mail_.end() ? Mail{} : found->second;
}

bool CheckContext::mayHave(SectorIndex sector, SectorBits bits) const {
  return level.sectors[sector].has(bits) || bits.has({mailAt(Address::of(sector)).bitsSet});
}

bool CheckContext::mayHave(WallRef wall, WallBits bits) const {
  return level.wallsOf(wall.sector)[wall.wall.slot()].has(bits) ||
         bits.has({mailAt(Address::of(wall)).bitsSet});
}

std::vector<SectorIndex> drivenSectors(const ElevatorDef& elevator) {
  std::vector<SectorIndex> sectors{elevator.sector};
  for (const Slave& slave : elevator.slaves) sectors.push_back(slave.sector);
  return sectors;
}

} // namespace adjoin

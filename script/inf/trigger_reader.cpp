#include "script/inf/class_readers.hpp"

#include "script/codes.hpp"
#include "script/words.hpp"

#include <utility>

namespace adjoin {
namespace {

class TriggerReader {
public:
  TriggerReader(Directives& in, TriggerDef& def) : in_{in}, dialect_{in.dialect()}, def_{def} {}

  void read() {
    while (in_.nextInClass()) readLine();
    for (std::size_t i = 0; i < def_.clients.size(); ++i) {
      Message& message = def_.clients[i].send.message;
      message = ownMessages_[i].value_or(lastMessage_.value_or(Message{}));
      if (message.event.none()) message.event = event_;
    }
  }

private:
  void readLine() {
    constexpr std::array<std::string_view, 5> keywords{
        "CLIENT:", "MESSAGE:", "EVENT:", "SOUND:", "TEXT:"};
    const bool isDarkForces = dialect_.game == Game::DarkForces;
    if (in_.readListening(def_.listening)) return;
    if (in_.is("CLIENT:")) {
      readClient();
    } else if (in_.is("MESSAGE:")) {
      readMessage();
    } else if (in_.is("EVENT:")) {
      event_ = in_.event(0);
    } else if (in_.is("SOUND:")) {
      const bool heard =
          dialect_.sectorTriggersSound || def_.listening.address.kind == Address::Kind::Wall;
      if (heard) def_.sound = dialect_.soundFile(in_.word(0));
    } else if (in_.is("TEXT:") && isDarkForces) {
      if (const std::int32_t number = in_.integer(0); number > 0) def_.text = TextId{number};
    } else {
      in_.reportIgnored("a trigger", std::span{keywords}.first(isDarkForces ? 5 : 4));
    }
  }

  void readClient() {
    Client client{{in_.receiver(0), {}, in_.at().line}};
    if (in_.has(1) && in_.word(1).starts_with('(')) {
      client.mask = {};
      in_.report().warn(codes::spaceBeforeBracket, in_.at(1),
                        "'{}' is read as a mask of 0, so this client is never told; put no space "
                        "before a wall's bracket",
                        in_.word(1));
    } else if (in_.has(1)) {
      client.mask = {in_.mask(1)};
    }
    def_.clients.push_back(client);
    ownMessages_.emplace_back();
  }

  void readMessage() {
    Message message = in_.message(0);
    if (message.kind == MessageKind::EndLevel || message.kind == MessageKind::TriggerMovie) {
      def_.toSystem.push_back({{Address::Kind::System}, message, in_.at().line});
      return;
    }
    if (!dialect_.messagePerClient) {
      if (message.kind == MessageKind::Done || message.kind == MessageKind::Wakeup) {
        in_.report().warn(codes::sentAsTrigger, in_.at(), "a trigger sends {} as M_TRIGGER",
                          nameIn(messageNames, message.kind));
        message.kind = MessageKind::Trigger;
      }
      if (!std::exchange(message.event, {}).none()) {
        in_.report().warn(codes::ignoredEvent, in_.at(),
                          "a trigger ignores the number after a message; use EVENT:");
      }
    } else if (!ownMessages_.empty()) {
      ownMessages_.back() = message;
    }
    lastMessage_ = message;
  }

  Directives& in_;
  const InfDialect& dialect_;
  TriggerDef& def_;
  EventBits event_;
  std::optional<Message> lastMessage_;
  std::vector<std::optional<Message>> ownMessages_; // one for each client
};

TriggerKind kindOf(const Directives& in, Address address) {
  if (address.kind != Address::Kind::Wall || !in.has(1)) return TriggerKind::Standard;
  const auto names = std::span{triggerKindNames}.first(4);
  const auto kind = enumNamed<TriggerKind>(names, in.word(1));
  if (!kind) {
    in.report().warn(codes::unknownTrigger, in.at(1), "'{}' makes a STANDARD trigger{}", in.word(1),
                     suggestion(in.word(1), names));
  }
  return kind.value_or(TriggerKind::Standard);
}

} // namespace

void readTrigger(Directives& in, ProgramBuilder& build, Address address) {
  const TriggerIndex index = build.addTrigger(kindOf(in, address), address, in.at().line);
  TriggerReader{in, build.program().triggers[index]}.read();
}

bool readTeleporter(Directives& in, ProgramBuilder& build, SectorIndex sector) {
  constexpr std::array<std::string_view, 2> kinds{"BASIC", "CHUTE"};
  constexpr std::array<std::string_view, 2> keywords{"TARGET:", "MOVE:"};
  const auto isChute = enumNamed<bool>(kinds, in.word(1));
  if (!isChute) {
    in.report().error(codes::unknownClass, in.at(1), "a teleporter is BASIC or CHUTE, not '{}'{}",
                      in.word(1), suggestion(in.word(1), kinds));
    return false;
  }

  TeleporterDef def{.isChute = *isChute, .sector = sector, .line = in.at().line};
  while (in.nextInClass()) {
    if (in.is("TARGET:")) {
      def.target = in.sector(0);
    } else if (in.is("MOVE:")) {
      def.destination = {in.decimal(0), toFixedPoint(-in.decimal(1)), in.decimal(2)};
      def.yaw = in.decimal(3);
    } else {
      in.reportIgnored("a teleporter", keywords);
    }
  }
  build.addTeleporter(def);
  return true;
}

} // namespace adjoin

#include "script/inf/class_readers.hpp"

#include "script/codes.hpp"
#include "script/commands/tokens.hpp"
#include "script/words.hpp"

#include <utility>

namespace adjoin {
namespace {

class TriggerReader {
public:
  TriggerReader(Directives& in, TriggerDef& def) : in_{in}, dialect_{in.dialect()}, def_{def} {}

  void read() {
    while (in_.nextInClass(scopes::trigger)) readLine();
    def_.listening.lastLine = in_.lastInClass();
    for (std::size_t i = 0; i < def_.clients.size(); ++i) {
      Message& message = def_.clients[i].send.message;
      message = ownMessages_[i].value_or(lastMessage_.value_or(Message{}));
      if (message.event.none()) message.event = event_;
    }
  }

private:
  void readLine() {
    switch (in_.keyword()) {
    case Keyword::Client: return readClient();
    case Keyword::Message: return readMessage();
    case Keyword::Event: event_ = in_.event(0); break;
    case Keyword::Sound: return readSound();
    case Keyword::Text:
      if (const std::int32_t number = in_.integer(0); number > 0) def_.text = TextId{number};
      break;
    default: in_.readListening(def_.listening);
    }
  }

  /// Reports the first `count` arguments, which only an elevator's line of this kind has.
  void reportElevatorForm(Code code, std::size_t count, std::string_view effect) const {
    constexpr std::size_t maxQuoted = 60;
    const SyntaxLine& line = in_.statement();
    const ByteRange extra{in_.rangeOf(0).begin, in_.rangeOf(count).begin};
    const std::string_view kept = line.text.substr(line.word(count + 1).data() - line.text.data());
    in_.report()
        .warn(code, {in_.at(0).at, {extra.begin, in_.rangeOf(count - 1).end}},
              "this is how an elevator says it, and {}; for a trigger, write '{} {}'", effect,
              fromLatin1(line.word(0)), fromLatin1(kept.substr(0, maxQuoted)))
        .fixes.push_back({extra, ""});
  }

  void readSound() {
    const bool hasSlot =
        in_.has(1) && exactNumber(in_.word(0)) && !dialect_.soundFile(in_.word(1)).empty();
    if (hasSlot) reportElevatorForm(codes::badSoundSlot, 1, "it plays nothing");
    if (dialect_.sectorTriggersSound || def_.listening.address.kind == Address::Kind::Wall)
      def_.sound = in_.sound(0);
  }

  /// Looks for a message's name after a receiver, with or without a stop's number.
  void checkMessageForm() {
    if (!in_.has(0) || messageNamed(in_.word(0))) return;
    for (std::size_t name = 2; name >= 1; --name) {
      if (!in_.has(name) || !messageNamed(in_.word(name))) continue;
      reportElevatorForm(codes::unknownMessage, name, "M_TRIGGER is sent to the CLIENT: lines");
      return in_.muteUntil(in_.line());
    }
  }

  void readClient() {
    Client client{{in_.receiver(0), {}, in_.line()}};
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
    checkMessageForm();
    Message message = in_.message(0);
    if (message.kind == MessageKind::EndLevel || message.kind == MessageKind::TriggerMovie) {
      def_.toSystem.push_back({{Address::Kind::System}, message, in_.line()});
      return;
    }
    if (!dialect_.messagePerClient) {
      if (message.kind == MessageKind::Done || message.kind == MessageKind::Wakeup) {
        in_.report().warn(codes::sentAsTrigger, in_.covering(0), "a trigger sends {} as M_TRIGGER",
                          nameIn(messageNames, message.kind));
        message.kind = MessageKind::Trigger;
      }
      if (!std::exchange(message.event, {}).none()) {
        in_.report().warn(codes::ignoredEvent, in_.covering(1),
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
    in.suggest(in.report().warn(codes::unknownTrigger, in.at(1), "'{}' makes a STANDARD trigger",
                                in.word(1)),
               1, names);
  }
  return kind.value_or(TriggerKind::Standard);
}

} // namespace

void readTrigger(Directives& in, ProgramBuilder& build, Address address) {
  const TriggerIndex index = build.addTrigger(kindOf(in, address), address, in.line());
  TriggerReader{in, build.program().triggers[index]}.read();
}

bool readTeleporter(Directives& in, ProgramBuilder& build, SectorIndex sector) {
  constexpr std::array<std::string_view, 2> kinds{"BASIC", "CHUTE"};
  const auto isChute = enumNamed<bool>(kinds, in.word(1));
  if (!isChute) {
    in.suggest(in.report().error(codes::unknownClass, in.at(1),
                                 "a teleporter is BASIC or CHUTE, not '{}'", in.word(1)),
               1, kinds);
    return false;
  }

  TeleporterDef def{.isChute = *isChute, .sector = sector, .line = in.line()};
  while (in.nextInClass(scopes::teleporter)) {
    if (in.keyword() == Keyword::Target) {
      def.target = in.sector(0);
    } else {
      def.destination = {in.decimal(0), toFixedPoint(-in.decimal(1)), in.decimal(2)};
      def.yaw = in.decimal(3);
    }
  }
  build.addTeleporter(def);
  return true;
}

} // namespace adjoin

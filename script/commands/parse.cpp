#include "script/commands/command.hpp"

#include "script/commands/tokens.hpp"
#include "script/words.hpp"

namespace adjoin {
namespace {

ItemId parseItem(Tokens& in) {
  const auto word = in.take("an item");
  if (const auto item = itemNamed(word)) return *item;
  throw CommandError{fmt::format("'{}' is not an item's number or the name of a key{}", word,
                                 suggestion(word, itemNames))};
}

/// A number, or names joined by '+'.
EventBits parseEventBits(Tokens& in) {
  if (in.accept("*")) return EventBits::all();
  const auto text = in.take("an event");
  if (exactNumber(text)) return {Tokens{text}.wholeNumber("an event")};
  EventBits bits;
  for (std::size_t start = 0; start <= text.size();) {
    const auto name = text.substr(start, text.find('+', start) - start);
    const auto* named = rowNamed(namedEvents(), name);
    if (named == nullptr) {
      throw CommandError{fmt::format("'{}' is not an event's name or number{}", name,
                                     suggestion(name, namesOf(namedEvents())))};
    }
    bits.set(named->bits);
    start += name.size() + 1;
  }
  return bits;
}

Command parseSend(Tokens& in) {
  Message message;
  if (!in.accept("TRIGGER")) {
    message.kind = static_cast<MessageKind>(in.choose("a message", messageNames));
  }
  const std::size_t count = traitsOf(message.kind).numbers;
  if (count >= 1) message.number = static_cast<std::int32_t>(in.wholeNumber("a number"));
  if (count >= 2) message.bits = in.wholeNumber("the bits");
  if (count != 0 || !in.accept("to")) {
    if (traitsOf(message.kind).takesName) {
      while (!in.accept("to")) in.take("'to'"); // a level or a movie, which are only traced
    } else {
      if (count == 0) message.event = parseEventBits(in);
      in.require("to");
    }
  }
  return commands::Send{message, in.take("a target")};
}

Command parseEvent(Tokens& in) {
  commands::Event event{.event = parseEventBits(in)};
  in.require("on");
  event.target = in.take("a target");
  in.require("by");
  event.actor = static_cast<Actor>(in.choose("an actor", actorNames));
  if (in.accept("using")) event.item = parseItem(in);
  return event;
}

Command parseGive(Tokens& in) { return commands::Give{parseItem(in)}; }

Command parseGoto(Tokens& in) { return commands::Goto{parsePose(in.rest())}; }

double parseEffort(Tokens& in) {
  const double effort = in.acceptNumber().value_or(1);
  if (effort >= 0 && effort <= 1) return effort;
  throw CommandError{"the number after a direction is a share of full effort, from 0 to 1"};
}

Command parseWalk(Tokens& in) {
  enum class Word : std::uint8_t {
    Forward,
    Back,
    Right,
    Left,
    Run,
    Crouch,
    Jump,
    Yaw,
    Pitch,
    Stop
  };
  constexpr std::array<std::string_view, 10> words{"forward", "back", "right", "left",  "run",
                                                   "crouch",  "jump", "yaw",   "pitch", "stop"};
  commands::Walk walk;
  do {
    switch (static_cast<Word>(in.choose("a way to walk", words))) {
    case Word::Forward: walk.forward = parseEffort(in); break;
    case Word::Back: walk.forward = -parseEffort(in); break;
    case Word::Right: walk.strafe = parseEffort(in); break;
    case Word::Left: walk.strafe = -parseEffort(in); break;
    case Word::Run: walk.run = true; break;
    case Word::Crouch: walk.crouch = true; break;
    case Word::Jump: walk.jump = true; break;
    case Word::Yaw: walk.yaw = in.number("an angle"); break;
    case Word::Pitch: walk.pitch = in.number("an angle"); break;
    case Word::Stop: walk.forward = walk.strafe = 0; break;
    }
  } while (!in.atEnd());
  if (walk.pitch != walk.limited().pitch) throw CommandError{"the pitch must be from -90 to 90"};
  return walk;
}

Command parseUse(Tokens& in) { return in.atEnd() ? commands::Use{} : commands::Use{parseItem(in)}; }

Command parseShoot(Tokens& /*in*/) { return commands::Shoot{}; }

Command parseExplode(Tokens& in) {
  return in.atEnd() ? commands::Explode{} : commands::Explode{parsePoint(in.rest())};
}

Command parseKill(Tokens& in) { return commands::Kill{in.take("an object")}; }

Command parseNudge(Tokens& in) { return commands::Nudge{in.take("an object")}; }

struct Verb {
  std::string_view name;
  Command (*parse)(Tokens&);
};

constexpr auto verbs = std::to_array<Verb>({
    {"send", parseSend},
    {"event", parseEvent},
    {"give", parseGive},
    {"goto", parseGoto},
    {"walk", parseWalk},
    {"use", parseUse},
    {"shoot", parseShoot},
    {"explode", parseExplode},
    {"kill", parseKill},
    {"nudge", parseNudge},
});

constexpr auto verbNames = [] {
  std::array<std::string_view, verbs.size()> names;
  std::ranges::transform(verbs, names.begin(), &Verb::name);
  return names;
}();

} // namespace

constinit const CommandSet levelCommands{
    verbNames, [](std::string_view line) { std::ignore = parseCommand(line); }};

Command parseCommand(std::string_view line) {
  Tokens in{line};
  Command command = verbs.at(in.choose("a command", verbNames)).parse(in);
  in.requireEnd();
  return command;
}

} // namespace adjoin

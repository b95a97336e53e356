#include "script/commands/command.hpp"

#include "formats/text/word_lines.hpp"
#include "script/commands/tokens.hpp"
#include "script/commands/values.hpp"
#include "script/words.hpp"

namespace adjoin {
namespace {

Statement parseOpen(Tokens& in) {
  constexpr std::array<std::string_view, 3> options{"--level", "--no-objects", "--difficulty"};
  statements::Open open;
  while (!in.atEnd()) {
    if (in.accept("--level")) {
      in.accept("=");
      open.level = in.take("a level");
    } else if (in.accept("--no-objects")) {
      open.withObjects = false;
    } else if (in.accept("--difficulty")) {
      in.accept("=");
      open.difficulty = static_cast<Difficulty>(in.choose("a difficulty", difficultyNames));
    } else if (auto path = in.take("a path"); !path.starts_with("--")) {
      // So that a scenario from Windows runs anywhere.
      if (!in.isEscaped()) std::ranges::replace(path, '\\', '/');
      open.paths.push_back(std::move(path));
    } else {
      throw CommandError{fmt::format("'{}' is not an option{}", path, suggestion(path, options))};
    }
  }
  return open;
}

Statement parseAt(Tokens& in) { return statements::At{parseTime(in.take("a time"))}; }
Statement parseWait(Tokens& in) { return statements::Wait{parseTime(in.take("a time"))}; }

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

Statement parseSend(Tokens& in) {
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

Statement parseEvent(Tokens& in) {
  commands::Event event{.event = parseEventBits(in)};
  in.require("on");
  event.target = in.take("a target");
  in.require("by");
  event.actor = static_cast<Actor>(in.choose("an actor", actorNames));
  if (in.accept("using")) event.item = parseItem(in);
  return event;
}

Statement parseGive(Tokens& in) { return commands::Give{parseItem(in)}; }

Statement parseGoto(Tokens& in) { return commands::Goto{parsePose(in.rest())}; }

double parseEffort(Tokens& in) {
  const double effort = in.acceptNumber().value_or(1);
  if (effort >= 0 && effort <= 1) return effort;
  throw CommandError{"the number after a direction is a share of full effort, from 0 to 1"};
}

Statement parseWalk(Tokens& in) {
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

Statement parseUse(Tokens& in) {
  return in.atEnd() ? commands::Use{} : commands::Use{parseItem(in)};
}

Statement parseShoot(Tokens& /*in*/) { return commands::Shoot{}; }

Statement parseExplode(Tokens& in) {
  return in.atEnd() ? commands::Explode{} : commands::Explode{parsePoint(in.rest())};
}

std::string_view trim(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
  return text.substr(0, text.find_last_not_of(' ') + 1);
}

Statement parseExpect(Tokens& in) {
  statements::Expect expect;
  const auto subject = in.take("a property");
  const auto dot = subject.rfind('.'); // sector names can hold dots too
  expect.property = subject.substr(dot + 1);
  if (dot != std::string::npos) expect.target = subject.substr(0, dot);
  in.require("=");

  const auto text = in.rest();
  const auto mark = text.find("+-");
  expect.values = parseValues(trim(std::string_view{text}.substr(0, mark)));
  if (mark != std::string::npos) {
    Tokens tolerance{text.substr(mark + 2)};
    expect.tolerance = std::abs(tolerance.number("a tolerance"));
    tolerance.requireEnd();
  }
  return expect;
}

struct Verb {
  std::string_view name;
  Statement (*parse)(Tokens&);
};

constexpr std::size_t verbsOfAnyGame = 4; // they come first
constexpr auto verbs = std::to_array<Verb>({
    {"open", parseOpen},
    {"at", parseAt},
    {"wait", parseWait},
    {"expect", parseExpect},
    {"send", parseSend},
    {"event", parseEvent},
    {"give", parseGive},
    {"goto", parseGoto},
    {"walk", parseWalk},
    {"use", parseUse},
    {"shoot", parseShoot},
    {"explode", parseExplode},
});

} // namespace

std::vector<std::string_view> statementNames(GameVerbs game) {
  std::vector<std::string_view> names = namesOf(verbs);
  if (game.empty()) return names;
  names.resize(verbsOfAnyGame);
  names.insert(names.end(), game.begin(), game.end());
  return names;
}

std::optional<Statement> parseStatement(std::string_view line, GameVerbs game) {
  Tokens in{line};
  if (in.atEnd()) return std::nullopt;
  const std::size_t verb = in.choose("a command", statementNames(game));
  if (!game.empty() && verb >= verbsOfAnyGame) return commands::Move{std::string{trim(line)}};
  Statement statement = verbs.at(verb).parse(in);
  in.requireEnd();
  return statement;
}

std::vector<std::string> parseValues(std::string_view text) {
  if (text.empty()) throw CommandError{"the line ends where a value should be"};
  if (text[0] != '(' && text[0] != '[') return {std::string{text}};
  if (text.back() != (text[0] == '(' ? ')' : ']')) {
    throw CommandError{fmt::format("the bracket in '{}' is never closed", text)};
  }
  text = trim(text.substr(1, text.size() - 2));
  std::vector<std::string> values;
  for (std::size_t start = 0; start < text.size();) {
    const auto value = text.substr(start, text.find(',', start) - start);
    values.emplace_back(trim(value));
    start += value.size() + 1;
  }
  return values;
}

GameTime parseTime(std::string_view word) {
  constexpr std::size_t places = 9;
  const auto point = std::min(word.find('.'), word.size());
  const std::string whole{word.substr(0, point)};
  std::string fraction{word.substr(std::min(point + 1, word.size()))};
  const auto digits = whole + fraction;
  if (digits.empty() || digits.find_first_not_of("0123456789") != std::string::npos) {
    throw CommandError{fmt::format("'{}' is not a time: write seconds, such as 2.5", word)};
  }
  fraction.resize(places, '0');
  const auto nanoseconds = leadingInteger(whole + fraction);
  if (!nanoseconds || GameTime{*nanoseconds} > longestRun) {
    throw CommandError{fmt::format("a time may be at most {} seconds", describe(longestRun))};
  }
  return GameTime{*nanoseconds};
}

} // namespace adjoin

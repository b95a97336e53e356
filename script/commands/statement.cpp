#include "script/commands/statement.hpp"

#include "formats/core/text.hpp"
#include "formats/text/word_lines.hpp"
#include "script/words.hpp"

#include <algorithm>

namespace adjoin {
namespace {

Statement parseOpen(Tokens& in) {
  constexpr std::array<std::string_view, 4> options{"--level", "--no-objects", "--difficulty",
                                                    "--multiplayer"};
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
    } else if (in.accept("--multiplayer")) {
      in.accept("=");
      open.multiplayer =
          static_cast<Multiplayer>(in.choose("a multiplayer game", multiplayerNames));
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

Statement parseExpect(Tokens& in) {
  statements::Expect expect;
  const auto subject = in.take("a property");
  const auto dot = subject.rfind('.'); // sector names can hold dots too
  expect.property = subject.substr(dot + 1);
  if (dot != std::string::npos) expect.target = subject.substr(0, dot);
  in.require("=");

  const auto text = in.rest();
  const auto mark = text.find("+-");
  expect.values = parseValues(trim(std::string_view{text}.substr(0, mark), " "));
  if (mark != std::string::npos) {
    Tokens tolerance{text.substr(mark + 2)};
    expect.tolerance = std::abs(tolerance.number("a tolerance"));
    tolerance.requireEnd();
  }
  return expect;
}

struct StatementParser {
  std::string_view name;
  Statement (*parse)(Tokens&);
};

constexpr auto statementParsers = std::to_array<StatementParser>(
    {{"open", parseOpen}, {"at", parseAt}, {"wait", parseWait}, {"expect", parseExpect}});

} // namespace

std::vector<std::string_view> statementNames(const CommandSet& commands) {
  std::vector<std::string_view> names = namesOf(statementParsers);
  names.insert(names.end(), commands.verbs.begin(), commands.verbs.end());
  return names;
}

std::optional<Statement> parseStatement(std::string_view line, const CommandSet& commands) {
  Tokens in{line};
  if (in.atEnd()) return std::nullopt;
  const std::size_t verb = in.choose("a command", statementNames(commands));
  if (verb >= statementParsers.size()) {
    if (commands.checkForm != nullptr) commands.checkForm(line);
    return statements::Act{std::string{trim(line, " ")}};
  }
  Statement statement = statementParsers.at(verb).parse(in);
  in.requireEnd();
  return statement;
}

std::vector<std::string> parseValues(std::string_view text) {
  if (text.empty()) throw CommandError{"the line ends where a value should be"};
  if (text[0] != '(' && text[0] != '[') return {std::string{text}};
  if (text.back() != (text[0] == '(' ? ')' : ']')) {
    throw CommandError{fmt::format("the bracket in '{}' is never closed", text)};
  }
  text = trim(text.substr(1, text.size() - 2), " ");
  std::vector<std::string> values;
  for (std::size_t start = 0; start < text.size();) {
    const auto value = text.substr(start, text.find(',', start) - start);
    values.emplace_back(trim(value, " "));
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
  if (!nanoseconds || GameTime{*nanoseconds} > maxRunTime) {
    throw CommandError{fmt::format("a time may be at most {} seconds", describe(maxRunTime))};
  }
  return GameTime{*nanoseconds};
}

std::string describe(GameTime time) {
  constexpr std::chrono::seconds second{1};
  auto text = fmt::format("{}.{:09}", time / second, (time % second).count());
  text.erase(text.find_last_not_of('0') + 1);
  if (text.back() == '.') text.pop_back();
  return text;
}

std::string quotedIfNeeded(std::string_view word) {
  const auto isPlain = [](unsigned char c) {
    return c > ' ' && c != '#' && c != '=' && c != '"' && c != '\\';
  };
  if (!word.empty() && std::ranges::all_of(word, isPlain)) return std::string{word};
  std::string text = "\"";
  for (const char c : word) {
    if (c == '"' || c == '\\' || c == '\n' || c == '\r') text += '\\';
    text += c == '\n' ? 'n' : c == '\r' ? 'r' : c;
  }
  return text + '"';
}

} // namespace adjoin

#include "session/scenario/scenario_writer.hpp"

#include "formats/core/limits.hpp"
#include "formats/core/path.hpp"
#include "formats/core/ranges.hpp"
#include "formats/core/real_path.hpp"
#include "formats/core/text.hpp"
#include "script/commands/tokens.hpp"
#include "script/words.hpp"
#include "session/scenario/properties.hpp"
#include "session/solve/walkthrough.hpp"

namespace adjoin {
namespace fs = std::filesystem;
namespace {

/// Rounding up to a millisecond stays within the tick, and reads better.
std::string atLine(TickRate rate, Ticks tick) {
  return "at " + describe(std::chrono::ceil<std::chrono::milliseconds>(rate.timeOf(tick))) + "\n";
}

/// Lines of expectations, by the tick after which they hold.
using Expectations = std::map<Ticks, std::string>;

/// An `expect` line, or nothing for a value that the language cannot state, such as one with "+-".
/// `failureOf` compares an expectation with the value.
std::string expectLine(const std::string& subject, const std::string& value,
                       const auto& failureOf) {
  for (const std::string& written : {value, quotedIfNeeded(value)}) {
    const auto line =
        markedIfEscaped(fmt::format("expect {} = {}", quotedIfNeeded(subject), written));
    if (line.find_first_of("\r\n") != std::string::npos) continue;
    try {
      if (!failureOf(std::get<statements::Expect>(parseStatement(line, {}).value())))
        return line + "\n";
    } catch (const CommandError&) {
      continue;
    }
  }
  return {};
}

std::string expectLine(const std::string& subject, const PropertyValue& value) {
  return expectLine(subject, describe(value),
                    [&](const statements::Expect& expect) { return compare(value, expect); });
}

Expectations expectationsOf(const LevelPlayback& playback) {
  const World& world = playback.world();
  const World start{world.loadedLevel};
  const auto subjectOf = [&](const PropertyRef& property) {
    return world.levelAssets().addresses.describe(property.address) + "." + property.name;
  };

  Expectations lines;
  std::map<PropertyRef, PropertyValue> expected;
  for (const auto& [tick, property, value] : playback.effects().samples()) {
    if (tick >= world.now) break;
    const auto last = expected.find(property);
    if (value.parts == (last == expected.end() ? property.valueIn(start) : last->second).parts)
      continue;
    expected[property] = value;
    lines[tick] += expectLine(subjectOf(property), value);
  }

  std::string& atEnd = lines[world.now];
  for (const auto& [property, since] : playback.effects().affected()) {
    if (since > world.now) continue;
    const PropertyValue value = property.valueIn(world);
    // A door's height is worth expecting even when it has not moved.
    if (property.name == "floor" || property.name == "ceiling" || expected.contains(property) ||
        value.parts != property.valueIn(start).parts) {
      atEnd += expectLine(subjectOf(property), value);
    }
  }
  for (const std::string name : {"texts", "goals", "inventory", "kills", "secrets", "complete"}) {
    const PropertyValue value = readProperty({world, {}}, {}, name);
    if (name == "complete" || value.parts != readProperty({start, {}}, {}, name).parts)
      atEnd += expectLine(name, value);
  }
  if (world.player.death) atEnd += "expect player.alive = no\n";
  return lines;
}

Expectations expectationsOf(const retro::GamePlayback& playback) {
  const retro::GameLogic& game = playback.world().game();
  const auto failureOf = [&](const statements::Expect& expect) { return playback.check(expect); };
  std::string lines;
  for (const auto& [name, value] : game.properties()) {
    if (name.find('.') == std::string::npos && !value.empty())
      lines += expectLine(name, value, failureOf);
  }
  return {{playback.now(), lines}};
}

/// A path as a word that cannot be taken for an option.
std::string pathWord(const fs::path& path) {
  // MinGW drops one of the two slashes that start a network path.
  const std::string word = (isNetworkPath(path) ? "/" : "") + path.generic_string();
  return word.starts_with('-') ? "./" + word : word;
}

/// The file on disk that opens this very level when it is named after the other paths, or empty.
fs::path fileSelecting(const LevelFiles& files) {
  const FileStack& stack = files.stack();
  const Source& source = *stack.sourceOf(files.geometryName());
  if (source.isLoose()) return toPath(source.pathOf(files.geometryName()));
  const bool isOverridden = std::ranges::any_of(source.entries(), [&](const Source::Entry& file) {
    return stack.sourceOf(file.name)->isLoose();
  });
  const fs::path owner = toPath(files.entry().owner);
  return !isOverridden && isFile(owner) ? owner : "";
}

fs::path pathFrom(const fs::path& folder, const fs::path& path) {
  // A link keeps its own name and neighbours, which need not be those of its target.
  const fs::path real =
      isLink(path) ? realPath(path.parent_path() / ".") / path.filename() : realPath(path);
  const fs::path relative = real.lexically_proximate(realPath(folder));
  // No relative path leads from one network share to another.
  return withoutDots(isNetworkPath(real) && *relative.begin() == ".." ? real : relative);
}

std::string openLine(std::span<const std::string> words, const fs::path& folder) {
  std::string text = "open";
  bool isPath = true;
  for (const std::string& word : words) {
    isPath &= word != "--level";
    text += " " + quotedIfNeeded(isPath ? pathWord(pathFrom(folder, toPath(word))) : word);
  }
  return markedIfEscaped(text) + "\n";
}

/// The commands so far and the expectations, each at its time.
std::string scenarioText(std::string text, const auto& playback, Expectations expectations) {
  playback.requireCaughtUp();
  if (playback.time() > maxRunTime) {
    throw CommandError{
        fmt::format("nothing was saved: a run may last at most {} seconds", describe(maxRunTime))};
  }
  Ticks written;
  const auto write = [&](Ticks tick, const std::string& lines) {
    if (std::exchange(written, tick) != tick) text += atLine(playback.tickRate(), tick);
    text += lines;
  };
  auto next = expectations.begin();
  for (const auto& [tick, command, failed] : playback.past()) {
    for (; next != expectations.end() && next->first < tick; ++next)
      write(next->first, next->second);
    write(tick, (failed ? "# no longer fits the level: " : "") + describe(command) + "\n");
  }
  for (; next != expectations.end(); ++next) write(next->first, next->second);
  if (text.size() <= limits::wordFileBytes) return text;
  throw CommandError{
      fmt::format("nothing was saved: the commands so far take more than {} MiB, and "
                  "a larger file cannot be read again",
                  limits::wordFileBytes >> 20)};
}

} // namespace

std::vector<std::string> openingWords(const Content& content) {
  const ProjectLevel& level = *content.level();
  const ObjectOptions& objects = content.options.objects;
  std::vector<std::string> words = transformed(content.options.paths, pathWord);
  std::string selector = content.project->selectorOf(level);
  // A number changes when another level arrives in the folder, and a file's path does not.
  if (selector != level.name && level.entry->path + 1 == words.size()) {
    if (const auto file = fileSelecting(content.loadedLevel->levelAssets->files); !file.empty()) {
      words.push_back(pathWord(file));
      selector = level.name;
    }
  }
  words.insert(words.end(), {"--level", selector});
  if (!objects.withObjects) words.emplace_back("--no-objects");
  if (objects.difficulty != Difficulty::Medium)
    words.insert(words.end(),
                 {"--difficulty", std::string{nameIn(difficultyNames, objects.difficulty)}});
  if (objects.multiplayer != Multiplayer::None)
    words.insert(words.end(),
                 {"--multiplayer", std::string{nameIn(multiplayerNames, objects.multiplayer)}});
  return words;
}

std::vector<std::string> openingWords(const Content& content, const retro::RetroWorld& game) {
  std::vector<std::string> words = transformed(content.options.paths, pathWord);
  const Project& project = *content.project;
  words.insert(words.end(),
               {"--level", project.selectorOf(project.levelOf(*game.campaign, game.level))});
  return words;
}

std::string scenarioOf(const LevelPlayback& playback, const Content& content,
                       const fs::path& folder) {
  return scenarioText(openLine(openingWords(content), folder), playback, expectationsOf(playback));
}

std::string scenarioOf(const retro::GamePlayback& playback, const Content& content,
                       const fs::path& folder) {
  return scenarioText(openLine(openingWords(content, playback.world()), folder), playback,
                      expectationsOf(playback));
}

std::string scenarioOf(const Walkthrough& walkthrough, const Content& content,
                       const fs::path& folder) {
  const Solution& solution = walkthrough.solution;
  // Lines of one tick stay in the order in which they are added.
  std::multimap<Ticks, std::string> lines;
  for (const auto& each : walkthrough.before.commands)
    lines.emplace(each.tick, describe(each.command));
  for (int number = 0; const WalkthroughStep& step : solution.steps)
    lines.emplace(step.time, fmt::format("# {}. {}", ++number, printable(step.remark.text)));
  for (const auto& each : solution.commands) {
    const bool isGoto = std::holds_alternative<commands::Goto>(each.command);
    lines.emplace(each.tick,
                  describe(each.command) + (isGoto ? "  # no way on foot was found" : ""));
  }
  const Ticks end = lines.empty() ? solution.end : std::max(solution.end, lines.rbegin()->first);
  lines.emplace(end, "expect player.alive = yes\nexpect complete = yes");

  std::string text = openLine(openingWords(content), folder);
  for (Ticks written; const auto& [tick, line] : lines) {
    if (std::exchange(written, tick) != tick)
      text += atLine(content.loadedLevel->dialect().tickRate, tick);
    text += line + "\n";
  }
  return text;
}

} // namespace adjoin

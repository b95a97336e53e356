#include "session/games/game_playback.hpp"

#include "script/words.hpp"
#include "session/scenario/property_value.hpp"
#include "session/scenario/scenario.hpp"

namespace adjoin::retro {
namespace {

std::string valueOf(const GameLogic& game, const std::string& name) {
  const auto all = game.properties();
  if (const Property* listed = rowNamed(all, name)) return listed->value;
  if (auto value = game.property(name)) return *value;
  throw CommandError{
      fmt::format("this game has no property '{}'{}", name, suggestion(name, namesOf(all)))};
}

} // namespace

std::optional<std::string> GamePlayback::check(const statements::Expect& expect) const {
  using Shape = PropertyValue::Shape;
  const auto text = valueOf(world().game(), subjectOf(expect));
  PropertyValue found{Shape::Single, {text}};
  if (text.starts_with('(') || text.starts_with('['))
    found = {text[0] == '(' ? Shape::Tuple : Shape::List, parseValues(text)};
  found.measured = text.find('.') != std::string::npos &&
                   std::ranges::all_of(found.parts, [](const std::string& part) {
                     return exactNumber(part).has_value();
                   });
  return compare(std::move(found), expect);
}

void GamePlayback::executeLine(std::string_view line) {
  PlaybackOf::executeLine(line);
  if (trace_) trace_(fmt::format("{:9.3f}  {}", inSeconds(time()), line));
}

void GamePlayback::restart() {
  const LevelIndex reached = world().game().status().level;
  Diagnostics ignored;
  startOver(reached && reached != start_.level ? RetroWorld{start_.campaign, reached, ignored}
                                               : start_);
}

void GamePlayback::startOver(RetroWorld start) {
  start_ = std::move(start);
  replay(start_, {}, {});
}

void GamePlayback::replaceStart(RetroWorld start) {
  start_ = std::move(start);
  replayOn(start_);
}

bool GamePlayback::resume(const File& scenario, RetroWorld start) {
  GamePlayback played{start};
  const bool isAsSaved = runScenarioOn(played, scenario);
  start_ = std::move(start);
  takeOver(played.scheduler());
  return isAsSaved;
}

bool GamePlayback::collect(IsReplay isReplay) {
  if (isReplay == IsReplay::No) std::ranges::move(out_.faults, std::back_inserter(pending_.faults));
  // At speed, one sound is asked for many times in a frame.
  for (std::string& sound : out_.sounds) {
    if (!fastForward_ && std::ranges::count(pending_.sounds, sound) == 0)
      pending_.sounds.push_back(std::move(sound));
  }
  out_.clear();
  return false;
}

} // namespace adjoin::retro

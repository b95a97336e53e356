#include "retro/lemmings/rules/game.hpp"

#include "formats/core/text.hpp"
#include "script/words.hpp"
#include "session/games/saves.hpp"

#include <algorithm>
#include <charconv>

namespace adjoin::retro::lemmings {
namespace {

/// Takes `prefix` and the number after it from the front of `text`.
std::optional<int> takeNumberAfter(std::string_view prefix, std::string_view& text) {
  if (!sameIgnoringCase(text.substr(0, prefix.size()), prefix)) return std::nullopt;
  int number = 0;
  const char* const end = text.data() + text.size();
  const auto [rest, error] = std::from_chars(text.data() + prefix.size(), end, number);
  if (error != std::errc{}) return std::nullopt;
  text = {rest, end};
  return number;
}

std::optional<std::string> lemmingProperty(const Simulation& sim, LemmingNumber number,
                                           std::string_view name) {
  const Lemming* lemming = sim.find(number);
  if (sameIgnoringCase(name, ".state")) {
    if (lemming != nullptr) return std::string{infoOf(lemming->state).name};
    return number.value() < sim.released ? "gone" : "waiting";
  }
  if (sameIgnoringCase(name, ".fate")) {
    const auto end = std::ranges::find(sim.departures, number, &Departure::number);
    return std::string{end == sim.departures.end() ? "none" : nameIn(fateNames, end->fate)};
  }
  if (sameIgnoringCase(name, ".position")) {
    return lemming != nullptr ? fmt::format("({}, {})", lemming->at.x, lemming->at.y) : "none";
  }
  if (sameIgnoringCase(name, ".facing")) {
    return lemming == nullptr ? "none" : lemming->facing == Facing::Right ? "right" : "left";
  }
  return std::nullopt;
}

} // namespace

void LemmingsLogic::tick(GameOutput& out) {
  advance(sim_);
  flushSounds(out);
}

void LemmingsLogic::execute(std::size_t verb, Tokens& words, GameOutput& out) {
  if (static_cast<Verb>(verb) == Verb::Assign) {
    const LemmingNumber number{words.wholeNumber("a lemming's number")};
    const auto skill = static_cast<Skill>(words.choose("a skill", skillNames));
    words.requireEnd();
    if (!number) throw CommandError{"lemmings are numbered from 0"};
    assign(sim_, number, skill);
  } else if (words.requireEnd(); static_cast<Verb>(verb) == Verb::Nuke) {
    nuke(sim_);
  } else {
    pressRate(sim_,
              static_cast<Verb>(verb) == Verb::Faster ? RatePress::Faster : RatePress::Slower);
  }
  flushSounds(out);
}

void LemmingsLogic::flushSounds(GameOutput& out) {
  auto& pendingSounds = sim_.pendingSounds;
  pendingSounds.erase(std::ranges::unique(pendingSounds).begin(), pendingSounds.end());
  for (const auto name : pendingSounds) out.sounds.emplace_back(name);
  pendingSounds.clear();
}

GameStatus LemmingsLogic::status() const {
  GameStatus status;
  if (!sim_.endedAt) return status;
  const Level& level = *sim_.level;
  status.ending = sim_.isWon() ? Ending::Won : Ending::Lost;
  status.summary.push_back(fmt::format("Saved {} of {}; {} needed", sim_.saved,
                                       level.settings.lemmings, level.settings.needed));
  if (sim_.timerTicksLeft == 0) status.summary.emplace_back("The time ran out");
  if (sim_.isWon() && !level.nextCode.empty()) {
    status.summary.push_back(fmt::format("Next level's code: {}", level.nextCode));
  }
  return status;
}

std::vector<Property> LemmingsLogic::properties() const {
  std::vector<Property> all{{"released", std::to_string(sim_.released)},
                            {"out", std::to_string(sim_.out())},
                            {"saved", std::to_string(sim_.saved)},
                            {"won", yesOrNo(sim_.isWon())},
                            {"level.over", yesOrNo(sim_.endedAt.has_value())},
                            {"level.rate", std::to_string(sim_.releaseRate)},
                            {"level.time", std::to_string(sim_.secondsLeft())}};
  for (std::size_t i = 0; i < skillCount; ++i) {
    all.push_back({fmt::format("stock.{}", skillNames[i]), std::to_string(sim_.stock.counts[i])});
  }
  return all;
}

std::optional<std::string> LemmingsLogic::property(std::string_view name) const {
  if (name == correctedRuleProperty && sim_.level->home)
    return "Spectrum levels follow the Spectrum's rules";
  if (const auto number = takeNumberAfter("lemming", name)) {
    if (*number < 0 || *number >= sim_.level->settings.lemmings) return std::nullopt;
    return lemmingProperty(sim_, LemmingNumber{*number}, name);
  }
  const auto x = takeNumberAfter("cell.", name);
  const auto y = takeNumberAfter(".", name);
  if (!x || !y || !name.empty()) return std::nullopt;
  return std::string{cellName(sim_.terrain.at({*x, *y}))};
}

} // namespace adjoin::retro::lemmings

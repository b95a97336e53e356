#include "formats/core/limits.hpp"
#include "formats/core/text.hpp"
#include "retro/breakout/files/codes.hpp"
#include "retro/breakout/files/convert.hpp"
#include "retro/breakout/rules/game.hpp"
#include "retro/breakout/rules/rules.hpp"

#include <algorithm>
#include <map>

namespace adjoin::retro::breakout {
namespace {

/// Opening a MAP loads that file alone, opening a RON file loads every RON level beside it, and
/// opening a folder loads both kinds.
LevelSequence sequenceOf(const GameFiles& gameFiles, Diagnostics& diagnostics) {
  LevelSequence sequence;
  const bool namesMap = isMap(gameFiles.files, gameFiles.named);
  if (!namesMap) appendLevels(sequence, loadRonFiles(gameFiles.files, ronLevelFiles(gameFiles)));
  if (!namesMap && extensionOf(gameFiles.named) == "RON") return sequence;

  const auto maps = namesMap ? std::vector{gameFiles.named} : mapFiles(gameFiles);
  for (const std::string& name : maps) {
    try {
      appendLevels(sequence, loadEitherMap(*gameFiles.files.read(name), diagnostics));
    } catch (const InputError& error) {
      if (sequence.empty() && &name == &maps.back()) throw;
      diagnostics.add(error.diagnostic());
    }
    if (sequence.size() > limits::levels) {
      throw InputError{codes::overLimit, name,
                       fmt::format("brings the levels to more than {}", limits::levels)};
    }
  }
  if (sequence.empty()) throw InputError{codes::missingFiles, {}, "there is no MAP or RON level"};
  return sequence;
}

std::string groupOf(const SequenceEntry& entry) {
  if (entry.role == Role::Title) return "Title screen";
  if (entry.role == Role::Placeholder) return "Placeholders";
  return entry.source.isInMap() ? std::string{baseName(entry.source.file)} : "";
}

class BreakoutCampaign : public Campaign {
public:
  BreakoutCampaign(const GameFiles& gameFiles, Diagnostics& diagnostics)
      : sequence_{std::make_shared<const LevelSequence>(sequenceOf(gameFiles, diagnostics))} {
    const bool namesOne = extensionOf(gameFiles.named) == "RON";
    std::map<std::string, int> uses;
    for (const SequenceEntry& entry : *sequence_) {
      const ParsedLevel& source = entry.source;
      std::string name = source.name;
      while (const int earlier = uses[upperCase(name)]++) name += fmt::format("-{}", earlier + 1);
      const auto title = source.level ? titleOf(*source.level) : "";
      const auto recordName = source.isInMap() ? source.name : "";
      const LevelIndex index = levels.add(
          {name, title == name ? "" : title, groupOf(entry), {}, source.file, recordName});
      if (namesOne && !source.isInMap() && source.name == stemOf(gameFiles.named)) named = index;
    }
    const auto opening = std::ranges::find_if(*sequence_, [](const SequenceEntry& entry) {
      return entry.role == Role::Play && entry.source.level;
    });
    if (opening != sequence_->end()) first = LevelIndex{opening - sequence_->begin()};
  }

  [[nodiscard]] std::unique_ptr<GameLogic> start(LevelIndex level,
                                                 Diagnostics& diagnostics) const override {
    (*sequence_)[level].source.use(diagnostics);
    return std::make_unique<BreakoutLogic>(startAt(sequence_, level));
  }

  [[nodiscard]] std::vector<Fact> facts(LevelIndex index) const override {
    Diagnostics ignored;
    const SequenceEntry& entry = (*sequence_)[index];
    const Level& level = entry.source.use(ignored);
    const auto& cells = level.bricks.cells;
    std::vector<Fact> all{{"number", std::int64_t{level.number}},
                          {"breakable", std::ranges::count_if(cells, isBreakable)},
                          {"solid", std::ranges::count_if(cells, isSolid)},
                          {"gravity", std::string{nameOf(gravityOf(level.gravity))}},
                          {"rules", entry.isLife ? "life" : "ordinary"}};
    if (level.author) all.push_back({"author", withoutLinks(*level.author)});
    return all;
  }

  [[nodiscard]] std::string fingerprint(LevelIndex index) const override {
    Diagnostics ignored;
    const Level& level = (*sequence_)[index].source.use(ignored);
    const glm::dvec3 gravity = level.gravity.value_or(glm::dvec3{0});
    std::string text = fmt::format("{} {} {} {}", level.gravity.has_value(), gravity.x, gravity.z,
                                   level.multiplier);
    for (const Brick brick : level.bricks.cells) text += static_cast<char>(numberOf(brick));
    return fingerprintOf(text);
  }

  void check(LevelIndex level, Diagnostics& diagnostics) const override {
    const SequenceEntry& entry = (*sequence_)[level];
    if (entry.source.level) checkLevel(entry, diagnostics);
  }

private:
  std::shared_ptr<const LevelSequence> sequence_;
};

std::shared_ptr<const Campaign> open(const GameFiles& gameFiles, Diagnostics& diagnostics) {
  return std::make_shared<const BreakoutCampaign>(gameFiles, diagnostics);
}

constexpr std::array checkCodes{
    findings::shortMap,    findings::badRecord,    findings::badRon,     findings::unknownField,
    findings::matrixSize,  findings::unknownBrick, findings::sameNumber, findings::nothingToClear,
    findings::sealedBrick, findings::startMarkers};

} // namespace

constinit const GameType gameType{.name = "breakout",
                                  .title = "Breakout",
                                  .verbs = verbs,
                                  .codes = checkCodes,
                                  .subfolders = {},
                                  .conversions = "MAP to RON; RON to MAP",
                                  .recognises = isLevelFile,
                                  .open = open,
                                  .convert = convert};

} // namespace adjoin::retro::breakout

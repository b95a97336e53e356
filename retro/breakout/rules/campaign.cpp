#include "formats/core/limits.hpp"
#include "formats/core/text.hpp"
#include "retro/breakout/files/codes.hpp"
#include "retro/breakout/files/convert.hpp"
#include "retro/breakout/rules/check.hpp"
#include "retro/breakout/rules/game.hpp"
#include "retro/breakout/rules/rules.hpp"

#include <algorithm>
#include <map>

namespace adjoin::breakout {
namespace {

/// A named MAP stands alone, and a named RON file brings the others. A folder brings everything.
Course courseOf(const retro::GameFiles& gameFiles, Diagnostics& diagnostics) {
  Course course;
  const auto named = extensionOf(gameFiles.named);
  if (named != "MAP") extend(course, loadRonFiles(gameFiles.files, levelFiles(gameFiles, "RON")));
  if (named == "RON") return course;

  const auto maps = named == "MAP" ? std::vector{gameFiles.named} : levelFiles(gameFiles, "MAP");
  for (const std::string& name : maps) {
    try {
      extend(course, loadMap(*gameFiles.files.read(name), diagnostics));
    } catch (const InputError& error) {
      if (course.empty() && &name == &maps.back()) throw;
      diagnostics.add(error.diagnostic());
    }
    if (course.size() > limits::levels) {
      throw InputError{codes::overLimit, name,
                       fmt::format("brings the levels to more than {}", limits::levels)};
    }
  }
  if (course.empty()) throw InputError{codes::missingFiles, {}, "there is no MAP or RON level"};
  return course;
}

std::string groupOf(const Round& round) {
  if (round.role == Role::Title) return "Title screen";
  if (round.role == Role::Placeholder) return "Placeholders";
  return extensionOf(round.source.file) == "MAP" ? std::string{baseName(round.source.file)} : "";
}

class Campaign : public retro::Campaign {
public:
  Campaign(const retro::GameFiles& gameFiles, Diagnostics& diagnostics)
      : course_{std::make_shared<const Course>(courseOf(gameFiles, diagnostics))} {
    const bool namesOne = extensionOf(gameFiles.named) == "RON";
    std::map<std::string, int> uses;
    for (const Round& round : *course_) {
      const LoadedLevel& source = round.source;
      std::string name = source.name;
      while (const int earlier = uses[upperCase(name)]++) name += fmt::format("-{}", earlier + 1);
      const auto title = source.level ? titleOf(*source.level) : "";
      const auto entry = extensionOf(source.file) == "MAP" ? source.name : "";
      const LevelIndex index =
          levels.add({name, title == name ? "" : title, groupOf(round), {}, source.file, entry});
      if (namesOne && source.name == stemOf(gameFiles.named)) named = index;
    }
    const auto opening = std::ranges::find_if(*course_, [](const Round& round) {
      return round.role == Role::Play && round.source.level;
    });
    if (opening != course_->end()) first = LevelIndex{opening - course_->begin()};
  }

  [[nodiscard]] std::unique_ptr<retro::GameLogic> start(LevelIndex level,
                                                        Diagnostics& diagnostics) const override {
    (*course_)[level].source.use(diagnostics);
    return std::make_unique<BreakoutLogic>(startAt(course_, level));
  }

  [[nodiscard]] std::vector<retro::Fact> facts(LevelIndex index) const override {
    Diagnostics ignored;
    const Round& round = (*course_)[index];
    const Level& level = round.source.use(ignored);
    const auto& cells = level.bricks.cells;
    std::vector<retro::Fact> all{{"number", std::int64_t{level.number}},
                                 {"breakable", std::ranges::count_if(cells, isBreakable)},
                                 {"solid", std::ranges::count_if(cells, isSolid)},
                                 {"gravity", std::string{nameOf(gravityOf(level.gravity))}},
                                 {"rules", round.isLife ? "life" : "ordinary"}};
    if (level.author) all.push_back({"author", *level.author});
    return all;
  }

  [[nodiscard]] std::string fingerprint(LevelIndex index) const override {
    Diagnostics ignored;
    const Level& level = (*course_)[index].source.use(ignored);
    const glm::dvec3 gravity = level.gravity.value_or(glm::dvec3{0});
    std::string text = fmt::format("{} {} {} {}", level.gravity.has_value(), gravity.x, gravity.z,
                                   level.multiplier);
    for (const Brick brick : level.bricks.cells) text += static_cast<char>(numberOf(brick));
    return retro::fingerprintOf(text);
  }

  void check(LevelIndex level, Diagnostics& diagnostics) const override {
    const Round& round = (*course_)[level];
    if (round.source.level) checkRound(round, diagnostics);
  }

private:
  std::shared_ptr<const Course> course_;
};

std::shared_ptr<const retro::Campaign> open(const retro::GameFiles& gameFiles,
                                            Diagnostics& diagnostics) {
  return std::make_shared<const Campaign>(gameFiles, diagnostics);
}

constexpr std::array checkCodes{
    findings::shortMap,    findings::badRecord,    findings::badRon,     findings::unknownField,
    findings::matrixSize,  findings::unknownBrick, findings::sameNumber, findings::nothingToClear,
    findings::sealedBrick, findings::startMarkers};

} // namespace

constinit const retro::Kind gameKind{.name = "breakout",
                                     .title = "Breakout",
                                     .verbs = verbs,
                                     .codes = checkCodes,
                                     .subfolders = {},
                                     .conversions = "MAP to RON; RON to MAP",
                                     .recognises = isLevelFile,
                                     .open = open,
                                     .convert = convert};

} // namespace adjoin::breakout

#include "formats/level/placed_object.hpp"

#include "formats/core/limits.hpp"
#include "formats/level/codes.hpp"

namespace adjoin {

void checkGeneratorLimit(std::string_view keyword, const GeneratorRules& rules, Position at,
                         const FileReport& report) {
  if (rules.maxAlive <= 0) {
    report.warn(codes::generatorLimit, at,
                "{} {} does not lift the limit: this generator never makes anything by itself",
                keyword, rules.maxAlive);
  } else if (std::min(rules.maxAlive, rules.maxMade.value_or(INT32_MAX)) > limits::generated) {
    report.warn(codes::generatorLimit, at,
                "{} {} lets this generator fill the level; Adjoin keeps at most {} of its objects "
                "alive at once",
                keyword, rules.maxAlive, limits::generated);
  }
}

} // namespace adjoin

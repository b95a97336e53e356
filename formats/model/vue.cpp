#include "formats/model/vue.hpp"

#include "formats/core/portable_math.hpp"
#include "formats/core/text.hpp"
#include "formats/level/codes.hpp"
#include "formats/model/model.hpp"
#include "formats/text/utf8.hpp"
#include "formats/text/word_lines.hpp"

#include <glm/trigonometric.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace adjoin {
namespace {

/// Reads `Count` points from word `first` on. The file's third axis points up.
template <std::size_t Count>
std::optional<std::array<glm::dvec3, Count>> readPoints(const WordLine& line, std::size_t first,
                                                        const FileReport& report) {
  std::array<glm::dvec3, Count> points{};
  for (glm::dvec3& point : points) {
    for (double* coordinate : {&point.x, &point.z, &point.y}) {
      const auto number = expectDecimal("this frame", line.word(first++), line.at, report);
      if (!number) return std::nullopt;
      *coordinate = *number;
    }
  }
  return points;
}

glm::dmat4 transformOf(const glm::dmat3& axes, glm::dvec3 position) {
  glm::dmat4 transform{axes};
  transform[3] = {position, 1};
  return transform;
}

void readTransform(const WordLine& line, std::size_t idAt, const FileReport& report, Vue& vue) {
  const auto points = readPoints<4>(line, idAt + 1, report);
  if (!points) return;
  const auto [right, ahead, up, position] = *points;
  vue.frames.push_back(
      {upperCase(fromLatin1(line.word(idAt))), transformOf({right, up, ahead}, position)});
}

void readCamera(const WordLine& line, const FileReport& report, Vue& vue) {
  const auto points = readPoints<2>(line, 1, report);
  if (!points) return;
  const auto [position, target] = *points;
  const glm::dvec3 ahead = target - position;
  const double level = std::sqrt(ahead.x * ahead.x + ahead.z * ahead.z);
  // The Force Engine gives these angles to the object that follows the path.
  const glm::dvec3 angles{glm::degrees(portable::atan2(ahead.y, level)),
                          glm::degrees(portable::atan2(ahead.x, ahead.z)),
                          leadingDecimal(line.word(7)).value_or(0)};
  vue.camera.push_back(transformOf(modelRotation(angles), position));
}

/// Some real files were saved by a word processor, whose own bytes run into the first word.
bool endsInTransform(std::string_view word) { return upperCase(word).ends_with("TRANSFORM"); }

} // namespace

std::vector<glm::dmat4> Vue::path(std::string_view id) const {
  if (sameIgnoringCase(id, "CAMERA") && !camera.empty()) return camera;
  std::vector<glm::dmat4> transforms;
  for (const Frame& frame : frames) {
    if (id == "*" || sameIgnoringCase(frame.id, id)) transforms.push_back(frame.transform);
  }
  return transforms;
}

Vue readVue(const File& file, Diagnostics& diagnostics) {
  constexpr std::size_t wordsInFrame = 14;
  const FileReport report{file.name, diagnostics};
  warnOfUtf8(file, Comments::HashUnlessQuoted, diagnostics);
  Vue vue;
  // Like the game, this reader has no block comments, and skips every line that is not a frame.
  for (const WordLine& line : WordLines{file, Comments::HashUnlessQuoted}) {
    const auto frame = line.words.last(std::min(wordsInFrame, line.words.size()));
    if (line.is("TRANSFORM")) {
      readTransform(line, 1, report, vue);
    } else if (frame.size() == wordsInFrame && endsInTransform(frame.front())) {
      readTransform(line, line.words.size() - wordsInFrame + 1, report, vue);
    } else if (line.is("CAMERA") && leadingDecimal(line.word(1))) {
      readCamera(line, report, vue);
    }
  }
  if (vue.frames.empty() && vue.camera.empty()) {
    report.warn(codes::emptyPath, {1}, "has no TRANSFORM or CAMERA lines");
  }
  return vue;
}

} // namespace adjoin

#include "formats/level/level_titles.hpp"

#include "formats/core/text.hpp"
#include "formats/text/word_lines.hpp"

namespace adjoin {
namespace {

/// Lines such as `Ore Depot, DEPOT, C:\ANY\;`.
std::vector<LevelTitle> readJediLvl(const WordLines& lines) {
  std::vector<LevelTitle> titles;
  for (const WordLine& line : lines) {
    const auto comma = line.text.find(',');
    if (comma == std::string_view::npos) continue;
    const auto rest = line.text.substr(comma + 1);
    titles.push_back({upperCase(fromLatin1(trim(rest.substr(0, rest.find(','))))),
                      fromLatin1(trim(line.text.substr(0, comma)))});
  }
  return titles;
}

std::vector<LevelTitle> readRecipe(const WordLines& lines) {
  std::string name;
  std::vector<std::span<const std::string_view>> parts;
  for (const WordLine& line : lines) {
    if (line.is("NAME:")) name = fromLatin1(trim(line.text.substr(line.word(0).size())));
    // The remaster's LEVELHD names one part of the story twice: as it was, and as it is rebuilt.
    const std::size_t forms = line.is("LEVEL:") ? 1 : line.is("LEVELHD:") ? 2 : 0;
    if (forms != 0) parts.push_back(line.words.subspan(1, std::min(forms, line.words.size() - 1)));
  }
  std::vector<LevelTitle> titles;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    const std::string title =
        parts.size() == 1 || name.empty() ? name : fmt::format("{}, part {}", name, i + 1);
    for (const std::string_view level : parts[i])
      titles.push_back({upperCase(fromLatin1(stemOf(level))), title});
  }
  return titles;
}

} // namespace

bool listsLevels(std::string_view name) {
  const auto extension = extensionOf(name);
  return sameIgnoringCase(name, "JEDI.LVL") || extension == "RCS" || extension == "RCA" ||
         extension == "RCM";
}

std::vector<LevelTitle> readLevelTitles(const File& file) {
  const WordLines lines{file, Comments::Hash};
  return extensionOf(file.name) == "LVL" ? readJediLvl(lines) : readRecipe(lines);
}

} // namespace adjoin

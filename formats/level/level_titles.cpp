#include "formats/level/level_titles.hpp"

#include "formats/core/text.hpp"
#include "formats/text/word_lines.hpp"

namespace adjoin {
namespace {

std::string_view trim(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
  return text.substr(0, text.find_last_not_of(" \t") + 1);
}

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
  std::vector<LevelTitle> titles;
  for (const WordLine& line : lines) {
    if (line.is("NAME:")) name = fromLatin1(trim(line.text.substr(line.word(0).size())));
    if (line.is("LEVEL:")) titles.push_back({upperCase(fromLatin1(stemOf(line.word(1)))), {}});
  }
  for (std::size_t i = 0; i < titles.size() && !name.empty(); ++i) {
    titles[i].title = titles.size() == 1 ? name : fmt::format("{}, part {}", name, i + 1);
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

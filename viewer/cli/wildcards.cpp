#include "viewer/cli/wildcards.hpp"

#include "formats/core/path.hpp"
#include "formats/core/real_path.hpp"
#include "formats/core/text.hpp"

#include <algorithm>
#include <utility>

namespace adjoin {
namespace fs = std::filesystem;
namespace {

bool hasWildcard(std::string_view text) {
  return text.find_first_of("*?") != std::string_view::npos;
}

std::string_view afterFirstLetter(std::string_view utf8) {
  const auto continuesLetter = [](char byte) { return (byte & 0xC0) == 0x80; };
  return {std::find_if_not(utf8.begin() + 1, utf8.end(), continuesLetter), utf8.end()};
}

bool matchesWildcards(std::string_view pattern, std::string_view name) {
  // What followed the last star, and where in the name that is tried now.
  std::optional<std::string_view> afterStar;
  std::string_view tried;
  while (!name.empty()) {
    if (pattern.starts_with('*')) {
      afterStar = pattern = pattern.substr(1);
      tried = name;
    } else if (pattern.starts_with('?') || pattern.starts_with(name.front())) {
      name = pattern.starts_with('?') ? afterFirstLetter(name) : name.substr(1);
      pattern.remove_prefix(1);
    } else if (afterStar) {
      pattern = *afterStar;
      name = tried = afterFirstLetter(tried);
    } else {
      return false;
    }
  }
  return pattern.find_first_not_of('*') == std::string_view::npos;
}

/// Adds the entries of `folder` that match `step`. An empty `folder` is the current one.
void addMatches(const fs::path& folder, const fs::path& step, std::vector<fs::path>& matches) {
  const std::string pattern = upperCase(step.string());
  if (!hasWildcard(pattern)) return matches.push_back(folder / step);
  for (const fs::directory_entry& item : entriesOf(folder.empty() ? "." : folder)) {
    const std::string name = upperCase(item.path().filename().string());
    if ((!name.starts_with('.') || pattern.starts_with('.')) && matchesWildcards(pattern, name))
      matches.push_back(folder / item.path().filename());
  }
}

} // namespace

std::vector<std::string> expandWildcards(const std::string& word) {
  if (!hasWildcard(word)) return {word};
  const fs::path pattern = toPath(word);
  std::vector<fs::path> matches{pattern.root_path()};
  for (const fs::path& step : pattern.relative_path()) {
    for (const fs::path& folder : std::exchange(matches, {})) addMatches(folder, step, matches);
  }
  std::ranges::sort(matches);
  std::vector<std::string> words;
  for (const fs::path& match : matches) {
    if (pathExists(match)) words.push_back(match.string());
  }
  return words.empty() ? std::vector{word} : words;
}

} // namespace adjoin

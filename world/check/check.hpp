#pragma once

#include "world/loading/loaded_level.hpp"

/// The checker. Loading reports what it cannot read; this looks for all the rest, and is run only
/// when someone asks.
namespace adjoin {

/// Adds to what loading the level has put in `findings`.
void checkLoadedLevel(const std::shared_ptr<const LoadedLevel>& loadedLevel, Diagnostics& findings);

/// Every code that the checker can report, including those of loading.
[[nodiscard]] std::span<const std::string_view> checkerCodes();

/// Loads and checks an ATX that no level need show.
void checkLoneAtx(const FileStack& files, const std::string& name, Diagnostics& findings);

/// Sorts findings by severity and then by place. Findings with equal keys are repeats.
[[nodiscard]] inline auto listOrderOf(Severity severity, std::string_view file, Position at,
                                      Code code, std::string_view message) {
  return std::tuple{-static_cast<int>(severity), file, at.line, at.column, code.name, message};
}

/// Drops the findings that a comment accepts. `script` stands in for the file of its name.
void dropAccepted(std::vector<Diagnostic>& findings, const FileStack& files,
                  const File* script = nullptr);

/// Sorts the findings, drops repeats and accepted ones, and fills in their subjects. `loadedLevel`
/// may be null.
[[nodiscard]] std::vector<Diagnostic> sortedUnique(std::vector<Diagnostic> findings,
                                                   const LoadedLevel* loadedLevel);

template <typename Finding> struct ListedFinding {
  const Finding* finding;
  std::size_t folded = 0; // later ones of its code, left out
};

/// Keeps the first few findings of each code, and all of those that `isUnfolded` chooses.
template <typename Finding>
[[nodiscard]] std::vector<ListedFinding<Finding>>
folded(const std::vector<const Finding*>& findings, const std::function<bool(Code)>& isUnfolded) {
  constexpr std::array<std::size_t, 3> shownBySeverity{1, 2, 10};
  struct Shown {
    std::size_t count = 0;
    std::size_t last = 0; // in the list
  };
  std::map<std::pair<std::string_view, Severity>, Shown> shownByCode;
  std::vector<ListedFinding<Finding>> list;
  for (const Finding* finding : findings) {
    Shown& shown = shownByCode[{finding->code.name, finding->severity}];
    if (shown.count < shownBySeverity.at(static_cast<std::size_t>(finding->severity)) ||
        isUnfolded(finding->code)) {
      shown = {shown.count + 1, list.size()};
      list.push_back({finding});
    } else {
      ++list[shown.last].folded;
    }
  }
  return list;
}

/// A collector for the checker, which keeps far more of one code than loading alone does.
[[nodiscard]] inline Diagnostics checkerDiagnostics() { return Diagnostics{50'000}; }

} // namespace adjoin

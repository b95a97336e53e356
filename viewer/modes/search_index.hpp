#pragma once

#include "viewer/window/input.hpp"
#include "world/explain/goals.hpp"

namespace adjoin {

/// Everything in a level that can be looked for by name, and the viewer's commands.
class SearchIndex {
public:
  enum class Kind : std::uint8_t { OfCommand, OfGoal, OfSector, OfObject, OfTexture, OfScriptLine };
  struct LineNumber {
    std::uint32_t value = 0;
  };

  struct Entry {
    Kind kind;
    std::string name;
    std::string detail;
    std::variant<Action, Element, TextureIndex, LineNumber> target;
  };

  SearchIndex(const LoadedLevel& level, const LevelGoals& goals);

  /// The entries that have every word of `query`, in any letter case. Those whose name is the query
  /// come first, and then those whose name starts with it. No kind has more than `maxOfKind`.
  [[nodiscard]] std::vector<const Entry*> find(std::string_view query, std::size_t maxOfKind,
                                               std::optional<Kind> only = {}) const;

private:
  void add(Entry entry);
  void addSectors(const Level& level);

  std::vector<Entry> entries_;
  std::string text_;              // each entry's name and detail in upper case, and a line break
  std::vector<std::size_t> ends_; // of each entry in `text_`
};

} // namespace adjoin

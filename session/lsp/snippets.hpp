#pragma once

#include "session/lsp/requests.hpp"

/// Ready-made scripts, with their heights, hinges, walls and items taken from the level.
namespace adjoin::lsp {

struct Snippet {
  std::string_view name;
  std::string sector; // the name, written as `body` is
  /// From the first CLASS: until before the last SEQEND. It may end one item and start another.
  std::string body;
  std::size_t extraItems = 0;
};

/// Those that suit the sector's shape. The view needs a level.
[[nodiscard]] std::vector<Snippet> snippetsFor(const DocumentView& view, SectorIndex sector,
                                               SnippetFields fields);

} // namespace adjoin::lsp

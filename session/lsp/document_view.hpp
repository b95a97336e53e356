#pragma once

#include "script/inf/syntax.hpp"
#include "session/lsp/source_text.hpp"
#include "session/playback/playback.hpp"
#include "world/loading/loaded_level.hpp"

namespace adjoin::lsp {

enum class DocumentKind : std::uint8_t { Inf, Atx, Scenario, Geometry, Other };

/// The name of each Outlaws ITM that has a USE_ID.
using ItemNames = std::map<ItemId, std::string>;

/// A document as it is now, with whatever is known of its level. Requests are answered from this.
struct DocumentView {
  DocumentKind kind = DocumentKind::Other;
  std::shared_ptr<const SourceText> text; // `wordsOn` can do without it for an INF
  Game game = Game::DarkForces;           // a guess when there is no level
  FileStack files;
  /// Null when there is no level. Its program may be some keystrokes old, so use `inf` instead.
  std::shared_ptr<const LoadedLevel> loaded;
  ItemNames items;

  std::shared_ptr<const InfSyntax> inf;     // for an INF
  std::optional<AtxProgram> atx;            // for an ATX
  std::shared_ptr<const Playback> playback; // for a scenario, if its level opens

  /// Reads `text` into `inf` or `atx`. Throws InputError.
  void parse();
  /// Null unless the document is an INF or an ATX.
  [[nodiscard]] const SyntaxTree* syntax() const { return atx ? atx->syntax.get() : inf.get(); }
  [[nodiscard]] const InfDialect& dialect() const { return infDialectOf(game); }
  // These two need `loaded`.
  [[nodiscard]] const Level& level() const { return loaded->levelAssets->level; }
  [[nodiscard]] const AddressBook& addresses() const { return loaded->levelAssets->addresses; }
};

} // namespace adjoin::lsp

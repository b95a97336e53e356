#pragma once

#include "session/lsp/document_view.hpp"
#include "session/lsp/keyword_help.hpp"

/// What each word of a document is. Completion, hovers, navigation and colours all start here.
namespace adjoin::lsp {

struct Word {
  ByteRange range;
  std::string_view text; // in the file's encoding
  Role role = Role::None;
  std::uint32_t line = 0;
  Address named;            // what the word names, if that is in the level
  Address subject;          // whose wall, stop, events or flags the word gives
  std::size_t flagWord = 0; // for flag bits, from 0
};

/// In order. `YARD(1)` is two words. An INF's or ATX's comments are left to its syntax tree.
[[nodiscard]] std::vector<Word> wordsOn(const DocumentView& view, std::uint32_t line);
/// The word that holds `offset`, or else ends there.
[[nodiscard]] std::optional<Word> wordAt(const DocumentView& view, std::uint32_t offset);

// The rest need an INF.

/// The sector or wall that an ITEM: line names.
[[nodiscard]] Address addressOf(const DocumentView& view, InfSyntax::Block item);
/// The kind of class that a line is in, or `scopes::infFile`.
[[nodiscard]] Scopes scopeAt(const DocumentView& view, std::uint32_t line);
/// Null unless the block is an elevator of a known class.
[[nodiscard]] const ElevatorClass* elevatorClassOf(const DocumentView& view,
                                                   InfSyntax::Block block);
/// An elevator's STOP: lines by number. A stop that comes with the class has the CLASS: line.
[[nodiscard]] IndexedVector<StopIndex, const SyntaxLine*> stopsOf(const DocumentView& view,
                                                                  InfSyntax::Block elevator);
/// The stops that a stop's number counts: its own elevator's, or the receiver's first elevator's.
[[nodiscard]] IndexedVector<StopIndex, const SyntaxLine*> stopsOf(const DocumentView& view,
                                                                  const Word& number);

} // namespace adjoin::lsp

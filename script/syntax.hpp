#pragma once

#include "formats/text/word_lines.hpp"
#include "script/keywords.hpp"

namespace adjoin {

/// A run of bytes within one line.
struct SyntaxToken {
  enum class Kind : std::uint8_t { Word, Comment, Space }; // a line's break is Space too
  ByteRange range;
  Kind kind = Kind::Space;
};

/// The words of one line, without its comments.
struct SyntaxLine : WordLine {
  const KeywordInfo* info = nullptr; // never null in a tree
  bool startsClass = false;          // to the game, which may be looser than `Keyword::Class`

  [[nodiscard]] Keyword keyword() const { return info->keyword; }
};

/// An INF or ATX file, cut up as its game cuts it. Any text has a tree, however unfinished, and
/// every byte is in exactly one token. Each string_view points into the tree's copy of the file.
class SyntaxTree {
public:
  /// Throws InputError for UTF-16, and for a file over the size limit.
  SyntaxTree(File file, Language language);
  SyntaxTree(const SyntaxTree&) = delete;
  SyntaxTree& operator=(const SyntaxTree&) = delete;

  [[nodiscard]] const File& file() const { return file_; }
  [[nodiscard]] Language language() const { return language_; }

  /// Lines count from 1.
  [[nodiscard]] std::uint32_t lineCount() const { return firstTokens_.size() - 1; }
  [[nodiscard]] std::span<const SyntaxToken> tokensOn(std::uint32_t line) const;
  /// Without its line break, or a byte-order mark.
  [[nodiscard]] std::string_view lineText(std::uint32_t line) const;

  /// The lines that have words.
  [[nodiscard]] std::span<const SyntaxLine> statements() const { return statements_; }
  /// Null when the line has no word.
  [[nodiscard]] const SyntaxLine* statementOn(std::uint32_t line) const;
  /// The start of a block comment that the file never closes. Empty when there is none.
  [[nodiscard]] ByteRange openComment() const { return openComment_; }

  /// `text` must be a part of this tree's file, or empty.
  [[nodiscard]] ByteRange rangeOf(std::string_view text) const;
  /// The place of a finding about a whole line. It covers the line's words, if there are any.
  [[nodiscard]] Place placeOf(std::uint32_t line) const;
  /// The place of `part`, which is a part of the statement's text.
  [[nodiscard]] Place placeOf(const SyntaxLine& statement, std::string_view part) const;

  /// Warns when the file is UTF-8 and has a word that the game therefore misreads.
  void warnOfUtf8(const FileReport& report) const;

protected:
  std::vector<SyntaxLine> statements_;

private:
  void addLine(std::string_view line);
  std::size_t commentLength(std::string_view rest, std::uint32_t offset);
  void addToken(std::size_t end, SyntaxToken::Kind kind);

  File file_;
  Language language_;
  std::size_t textStart_ = 0; // after any byte-order mark
  std::vector<SyntaxToken> tokens_;
  std::vector<std::uint32_t> firstTokens_; // of each line, and then the number of tokens
  std::vector<std::string_view> words_;
  ByteRange openComment_;
};

/// Reads a line as the games' scanf does, for which a space between two parts is optional. Each
/// function returns the text that it took, or takes nothing and returns an empty view.
class Scanner {
public:
  explicit Scanner(const WordLine& line) : words_{line.words} {}

  /// In any letter case.
  std::string_view literal(std::string_view text);
  /// Digits, with or without a sign.
  std::string_view integer();
  /// Up to the next space.
  std::string_view word() { return take(peek().size()); }

private:
  std::string_view peek();
  std::string_view take(std::size_t count);

  std::span<const std::string_view> words_;
  std::string_view rest_;
};

} // namespace adjoin

#include "script/syntax.hpp"

#include "formats/core/limits.hpp"
#include "formats/core/text.hpp"
#include "formats/text/found_text.hpp"
#include "formats/text/utf8.hpp"
#include "formats/text/word_lines.hpp"

#include <algorithm>

namespace adjoin {
namespace {

using TokenKind = SyntaxToken::Kind;

// Control characters are spaces: DOS editors leave Ctrl-Z and NULs behind.
bool isSpace(char c) { return static_cast<unsigned char>(c) <= ' '; }

bool startsComment(std::string_view text, Language language) {
  return language != Language::Atx && (text.starts_with("//") || text.starts_with("/*"));
}

/// The length of the word or the run of spaces that `text` starts with.
std::size_t runLength(std::string_view text, Language language) {
  const bool spaces = isSpace(text[0]);
  std::size_t length = 1;
  for (; length < text.size() && isSpace(text[length]) == spaces; ++length) {
    if (text[length] == '/' && startsComment(text.substr(length), language)) break;
  }
  return length;
}

/// In an Outlaws line that starts with `#`, a slash and a star open no comment.
std::string withoutCommentStarts(std::string line) {
  for (auto at = line.find("/*"); at != std::string::npos; at = line.find("/*", at))
    line[++at] = ' ';
  return line;
}

} // namespace

SyntaxTree::SyntaxTree(File file, Language language) : file_{std::move(file)}, language_{language} {
  requireReadableSize(file_.name, file_.bytes.size(), limits::wordFileBytes);
  forEachLine(file_, [this](std::string_view line) { addLine(line); });
  addToken(file_.bytes.size(), TokenKind::Space);
  firstTokens_.push_back(tokens_.size());
  // `words_` has moved as it grew, so only the counts are right so far.
  std::size_t first = 0;
  for (SyntaxLine& statement : statements_) {
    statement.words = std::span{words_}.subspan(first, statement.words.size());
    first += statement.words.size();
  }
}

void SyntaxTree::addToken(std::size_t end, TokenKind kind) {
  const std::uint32_t begin = tokens_.empty() ? 0 : tokens_.back().range.end;
  if (begin == end) return;
  const bool continues = kind == TokenKind::Comment && begin != 0 && tokens_.back().kind == kind;
  if (!continues) tokens_.push_back({{begin}, kind});
  tokens_.back().range.end = static_cast<std::uint32_t>(end);
}

/// How much of `rest`, the end of a line from `offset` on, is a comment with slashes.
std::size_t SyntaxTree::commentLength(std::string_view rest, std::uint32_t offset) {
  if (openComment_.empty()) {
    if (rest[0] != '/' || !startsComment(rest, language_)) return 0;
    if (rest[1] == '/') return rest.size();
    openComment_ = {offset, offset + 2};
  }
  // As in Dark Forces, the star that opens a comment can close it too.
  const auto close = rest.find("*/");
  if (close == std::string_view::npos) return rest.size();
  openComment_ = {};
  return close + 2;
}

void SyntaxTree::addLine(std::string_view line) {
  const auto start = static_cast<std::uint32_t>(line.data() - file_.bytes.data());
  if (firstTokens_.empty()) textStart_ = start;
  addToken(start, TokenKind::Space); // the break before this line, or a byte-order mark
  firstTokens_.push_back(firstTokens_.empty() ? 0 : tokens_.size());

  const auto indent =
      language_ == Language::OutlawsInf ? line.find_first_not_of(" \t") : line.size();
  const bool isHashLine = indent < line.size() && line[indent] == '#';
  const std::string masked = isHashLine ? withoutCommentStarts(std::string{line}) : "";
  const std::string_view text = isHashLine ? masked : line;

  const std::size_t firstWord = words_.size();
  bool isRemark = false; // the line's first word starts with #
  std::size_t wordsEnd = 0;
  for (std::size_t at = 0, length = 0; at < text.size(); at += length) {
    const std::string_view rest = text.substr(at);
    TokenKind kind = TokenKind::Comment;
    length = commentLength(rest, start + at);
    if (length == 0) {
      length = runLength(rest, language_);
      isRemark |=
          rest[0] == '#' && language_ != Language::DarkForcesInf && words_.size() == firstWord;
      if (!isRemark) kind = isSpace(rest[0]) ? TokenKind::Space : TokenKind::Word;
    }
    addToken(start + at + length, kind);
    if (kind != TokenKind::Word) continue;
    words_.push_back(line.substr(at, std::min(length, maxNameLength)));
    wordsEnd = at + length;
  }
  if (words_.size() == firstWord) return;
  const auto words = std::span{words_}.subspan(firstWord);
  const auto column = static_cast<std::uint32_t>(words[0].data() - line.data());
  const Position at{static_cast<std::uint32_t>(firstTokens_.size()), column + 1};
  statements_.push_back(
      {{at, line.substr(column, wordsEnd - column), words}, &keywordOf(words[0], language_)});
}

std::span<const SyntaxToken> SyntaxTree::tokensOn(std::uint32_t line) const {
  const std::uint32_t first = firstTokens_.at(line - 1);
  return std::span{tokens_}.subspan(first, firstTokens_.at(line) - first);
}

std::string_view SyntaxTree::lineText(std::uint32_t line) const {
  const auto tokens = tokensOn(line);
  if (tokens.empty()) return {};
  const auto text =
      std::string_view{file_.bytes}.substr(line == 1 ? textStart_ : tokens[0].range.begin);
  return text.substr(0, text.find_first_of("\r\n"));
}

const SyntaxLine* SyntaxTree::statementOn(std::uint32_t line) const {
  const auto found = std::ranges::lower_bound(statements_, line, {},
                                              [](const SyntaxLine& each) { return each.at.line; });
  return found != statements_.end() && found->at.line == line ? &*found : nullptr;
}

ByteRange SyntaxTree::rangeOf(std::string_view text) const {
  if (text.empty()) return {};
  const auto begin = static_cast<std::uint32_t>(text.data() - file_.bytes.data());
  return {begin, static_cast<std::uint32_t>(begin + text.size())};
}

Place SyntaxTree::placeOf(std::uint32_t line) const {
  const SyntaxLine* statement = statementOn(line);
  return {Position{line}, statement != nullptr ? rangeOf(statement->text) : ByteRange{}};
}

Place SyntaxTree::placeOf(const SyntaxLine& statement, std::string_view part) const {
  const auto offset = static_cast<std::uint32_t>(part.data() - statement.text.data());
  return {{statement.at.line, statement.at.column + offset}, rangeOf(part)};
}

void SyntaxTree::warnOfUtf8(const FileReport& report) const {
  if (isAscii(file_.bytes)) return;
  Utf8Check utf8{file_, report};
  for (const SyntaxLine& statement : statements_) {
    for (const std::string_view word : statement.words) {
      // Authors write remarks after # even where the game has no such comments.
      const auto beforeRemark = word.substr(0, word.find('#'));
      utf8.check(beforeRemark, placeOf(statement, beforeRemark));
      if (beforeRemark.size() != word.size()) break;
    }
  }
}

std::string_view Scanner::peek() {
  if (rest_.empty() && !words_.empty()) {
    rest_ = words_.front();
    words_ = words_.subspan(1);
  }
  return rest_;
}

std::string_view Scanner::take(std::size_t count) {
  const std::string_view taken = rest_.substr(0, count);
  rest_.remove_prefix(count);
  return taken;
}

std::string_view Scanner::literal(std::string_view text) {
  return take(sameIgnoringCase(peek().substr(0, text.size()), text) ? text.size() : 0);
}

std::string_view Scanner::integer() {
  const std::string_view text = peek();
  const std::size_t sign = text.starts_with('+') || text.starts_with('-') ? 1 : 0;
  const std::size_t end = std::min(text.find_first_not_of("0123456789", sign), text.size());
  return take(end > sign ? end : 0);
}

} // namespace adjoin

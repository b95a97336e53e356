#pragma once

#include "formats/core/file.hpp"

#include <optional>
#include <span>
#include <stdexcept>
#include <vector>

namespace adjoin {

/// A mistake in something typed. The caller knows where it was typed.
class CommandError : public std::runtime_error {
public:
  using std::runtime_error::runtime_error;
};

/// The words of one command, taken from left to right. Every mistake throws CommandError.
class Tokens {
public:
  /// Double quotes protect spaces and '#'. Any other '#' that starts a word starts a comment,
  /// except in an object's number straight after `kill` or `nudge`.
  /// A line that starts with `escaped` may have \", \\, \n and \r between its quotes.
  explicit Tokens(std::string_view line);

  [[nodiscard]] bool isEscaped() const { return isEscaped_; }
  [[nodiscard]] bool atEnd() const { return next_ == words_.size(); }
  /// `what` says what is missing when there is no word left.
  std::string take(std::string_view what);
  /// Takes the next word only if it is `keyword`.
  bool accept(std::string_view keyword);
  void require(std::string_view keyword);
  /// The position in `choices` of the next word.
  std::size_t choose(std::string_view what, std::span<const std::string_view> choices);
  double number(std::string_view what);
  /// Takes the next word only if it is a number.
  std::optional<double> acceptNumber();
  std::uint32_t wholeNumber(std::string_view what);
  /// Every word that is left, with spaces between.
  std::string rest();
  void requireEnd() const;

private:
  std::vector<std::string> words_;
  std::size_t next_ = 0;
  bool isEscaped_ = false;
};

/// A line whose words came from `quotedIfNeeded`, with `escaped` in front if any has an escape.
[[nodiscard]] std::string markedIfEscaped(const std::string& line);

/// The whole of `word` as a number, or nothing.
[[nodiscard]] std::optional<double> exactNumber(std::string_view word);

/// A file's lines, whatever ends them. Throws InputError for UTF-16.
[[nodiscard]] std::vector<std::string_view> linesOf(const File& file);

} // namespace adjoin

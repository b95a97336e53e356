#pragma once

#include "formats/core/diagnostics.hpp"
#include "formats/core/file.hpp"

#include <functional>
#include <optional>
#include <span>
#include <vector>

namespace adjoin {

/// Calls `take` with each line, for any line ending. No line is stored, so the file may be of any
/// size. Throws InputError for UTF-16.
void forEachLine(const File& file, const std::function<void(std::string_view)>& take);

enum class Comments : std::uint8_t {
  Hash,             // from # to the end of the line
  HashAndSlashes,   // as Hash, and also from // to the end of the line, and /* */
  HashUnlessQuoted, // as Hash, but a "quoted text" is one word, without its quotes
};

/// A line with at least one word. It points into the file.
struct WordLine {
  Position at;
  std::string_view text; // from the first word to the last
  std::span<const std::string_view> words;

  /// Empty past the last word.
  [[nodiscard]] std::string_view word(std::size_t i) const {
    return i < words.size() ? words[i] : std::string_view{};
  }
  /// Whether the first word is `keyword`, in any letter case.
  [[nodiscard]] bool is(std::string_view keyword) const;
};

/// A file of one directive a line, cut into words. The file must outlive it.
class WordLines {
public:
  WordLines(const File& file, Comments comments);
  WordLines(const WordLines&) = delete;
  WordLines& operator=(const WordLines&) = delete;

  [[nodiscard]] auto begin() const { return lines_.begin(); }
  [[nodiscard]] auto end() const { return lines_.end(); }

  /// Throws InputError, saying that the file is not `kind`, unless a line starts with `keyword`.
  void requireHeader(std::string_view keyword, std::string_view kind,
                     const FileReport& report) const;

private:
  std::vector<std::string_view> words_;
  std::vector<WordLine> lines_;
};

/// Reads as far as makes sense, like the games: "2.5X" is 2.5. Nothing when no number starts there.
[[nodiscard]] std::optional<double> leadingDecimal(std::string_view word);
[[nodiscard]] std::optional<std::int64_t> leadingInteger(std::string_view word, int base = 10);

/// `leadingDecimal`, with a warning about `what` when `word` is no number or has a decimal comma.
[[nodiscard]] std::optional<double> expectDecimal(std::string_view what, std::string_view word,
                                                  Position at, const FileReport& report);

} // namespace adjoin

#pragma once

#include "formats/core/diagnostics.hpp"
#include "formats/core/file.hpp"

#include <nlohmann/json.hpp>

namespace adjoin::lsp {

using Json = nlohmann::json;

enum class Encoding : bool { Latin1, Utf8 };

/// UTF-8 only for valid UTF-8 that has a letter outside ASCII.
[[nodiscard]] Encoding encodingOf(std::string_view bytes);
/// An editor's text as it would be saved. In Latin-1, each UTF-16 unit that has no byte is '?'.
[[nodiscard]] std::string encode(std::string_view utf8, Encoding encoding);
/// The way back, to UTF-8. Unlike `fromLatin1`, it keeps tabs and line breaks.
[[nodiscard]] std::string decode(std::string_view bytes, Encoding encoding);

/// A file's bytes, with conversions between their offsets and the protocol's positions, which count
/// lines from 0 and columns in UTF-16 units. Whatever lies outside the text is clamped to it.
class SourceText {
public:
  SourceText(File file, Encoding encoding, std::string uri);

  [[nodiscard]] const File& file() const { return file_; }
  [[nodiscard]] Encoding encoding() const { return encoding_; }
  [[nodiscard]] const std::string& uri() const { return uri_; }
  [[nodiscard]] std::string_view at(ByteRange range) const {
    return std::string_view{file_.bytes}.substr(range.begin, range.end - range.begin);
  }

  /// Lines count from 1 here, as in diagnostics.
  [[nodiscard]] std::uint32_t lineCount() const { return lineStarts_.size(); }
  [[nodiscard]] std::uint32_t lineAt(std::uint32_t offset) const;
  /// Without the line break.
  [[nodiscard]] ByteRange line(std::uint32_t number) const;
  /// The runs of characters other than blanks in `range`.
  [[nodiscard]] std::vector<ByteRange> split(ByteRange range) const;
  /// The place's own range, or else the word at its column, or else the words of its line.
  [[nodiscard]] ByteRange bytesOf(const Place& place) const;
  /// In UTF-16 units.
  [[nodiscard]] std::uint32_t lengthOf(ByteRange range) const;

  // The protocol's Position, Range, Location and TextEdit.
  [[nodiscard]] std::uint32_t offsetOf(const Json& position) const;
  [[nodiscard]] Json position(std::uint32_t offset) const;
  [[nodiscard]] Json range(ByteRange bytes) const;
  [[nodiscard]] Json location(ByteRange bytes) const;
  [[nodiscard]] Json edit(ByteRange bytes, std::string_view utf8) const;

private:
  [[nodiscard]] std::uint32_t unitsOf(char byte) const;

  File file_;
  Encoding encoding_;
  std::string uri_;
  std::vector<std::uint32_t> lineStarts_{0};
};

} // namespace adjoin::lsp

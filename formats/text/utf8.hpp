#pragma once

#include "formats/text/word_lines.hpp"

/// The games read one byte as one letter, so a level's text that is saved as UTF-8 is misread.
namespace adjoin {

[[nodiscard]] bool isAscii(std::string_view text);

/// Warns of the first word outside ASCII in a file that is valid UTF-8 throughout, which Latin-1
/// text all but never is.
class Utf8Check {
public:
  /// Both must outlive the check.
  Utf8Check(const File& file, const FileReport& report) : file_{&file}, report_{&report} {}

  void check(std::string_view word, Place place);

private:
  const File* file_;
  const FileReport* report_;
  bool decided_ = false;
};

/// Checks every word of `file` that is outside its comments.
void warnOfUtf8(const File& file, Comments comments, Diagnostics& diagnostics);

/// ", because ... is saved as UTF-8" when that is why no candidate matches `name`, or else nothing.
[[nodiscard]] std::string utf8Mismatch(std::string_view name,
                                       std::span<const std::string_view> candidates);

} // namespace adjoin

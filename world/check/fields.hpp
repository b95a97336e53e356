#pragma once

#include "formats/archive/file_stack.hpp"

#include <map>

namespace adjoin {

/// Finds values in the text of a level or an object file, whose readers keep only line numbers.
class FieldFinder {
public:
  explicit FieldFinder(const FileStack& files) : files_{&files} {}

  /// `field` is a run of words such as "FLAGS _ _ *", with `_` for any word and `*` for each that
  /// is wanted. Alternatives stand between bars. The search covers `line`, or all of a sector that
  /// starts there, or for line 0 the tables at the top. Gives just `line` when nothing matches.
  [[nodiscard]] Place find(std::string_view path, std::uint32_t line, std::string_view field,
                           const std::function<bool(std::string_view)>& isWanted = {});
  /// Has no bytes when the file is missing or binary.
  [[nodiscard]] const File& file(std::string_view path) { return textOf(path).file; }

private:
  struct Text {
    File file;
    std::vector<std::string_view> lines;
  };

  const Text& textOf(std::string_view path);

  const FileStack* files_;
  std::map<std::string, Text> texts_;
};

} // namespace adjoin

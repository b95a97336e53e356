#include "viewer/cli/outputs.hpp"

#include "formats/core/real_path.hpp"
#include "formats/core/text.hpp"

#include <algorithm>

namespace adjoin {
namespace fs = std::filesystem;

void InputFiles::requireNotAmong(const fs::path& output) const {
  // The path may lead through a folder that writing would make: "new/../input".
  const fs::path target = realPath(output);
  if (!isFile(target)) return;
  for (fs::path input : paths_) {
    // A file in an archive has the archive's path before its own name.
    while (input.has_relative_path() && !pathExists(input)) input = input.parent_path();
    if (!isSameFile(target, input)) continue;
    throw InputError{codes::fileExists, output.string(),
                     fmt::format("is {}, and an input is never replaced; choose another name",
                                 input == output ? "an input" : "the input " + input.string())};
  }
}

void requireReplaceable(const fs::path& output, std::string_view extension) {
  std::error_code ignored;
  if (extensionOf(realPath(output).string()) == extension || !isFile(output) ||
      fs::is_empty(output, ignored)) {
    return;
  }
  throw InputError{codes::usage, output.string(),
                   fmt::format("exists and is not named .{}, so it was not replaced", extension)};
}

std::string_view requireFormat(const fs::path& output,
                               std::initializer_list<std::string_view> formats,
                               std::string advice) {
  const std::string extension = extensionOf(output.string());
  const bool isKnown = std::ranges::count(formats, extension) != 0;
  const std::string_view format =
      isKnown ? *std::ranges::find(formats, extension) : *formats.begin();
  requireReplaceable(output, format);
  if (isKnown || extension.empty()) return format;
  throw InputError{codes::usage, output.string(), std::move(advice)};
}

} // namespace adjoin

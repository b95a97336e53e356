#include "viewer/cli/outputs.hpp"

#include "formats/core/diagnostics.hpp"

namespace adjoin {

void requireNotAnInput(const std::filesystem::path& output,
                       std::span<const std::filesystem::path> inputs) {
  std::error_code ignored;
  // The path may lead through a folder that writing would make: "new/../input".
  const auto target = std::filesystem::weakly_canonical(output, ignored);
  if (!std::filesystem::is_regular_file(target, ignored)) return;
  for (const auto& input : inputs) {
    if (!std::filesystem::equivalent(target, input, ignored)) continue;
    throw InputError{codes::fileExists, output.string(),
                     fmt::format("is {}, and an input is never replaced; choose another name",
                                 input == output ? "an input" : "the input " + input.string())};
  }
}

} // namespace adjoin

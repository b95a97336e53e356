#include "formats/core/text.hpp"
#include "session/check/check_paths.hpp"
#include "viewer/cli/subcommands.hpp"

#include <algorithm>

namespace adjoin {
namespace {

void requireKnown(std::span<const std::string> names) {
  std::vector known(checkerCodes().begin(), checkerCodes().end());
  for (const retro::GameType* type : retro::gameTypes()) {
    for (const Code code : type->codes) known.push_back(code.name);
  }
  for (const std::string& name : names) {
    if (std::ranges::count(known, name) != 0) continue;
    throw CommandError{
        fmt::format("--ignore: '{}' is not a code{}", name, suggestion(name, known))};
  }
}

} // namespace

ExitStatus runCheck(const CheckOptions& options) {
  requireKnown(options.ignored);
  const CheckReport report = checkPaths(options.open, options.ignored, printLine);
  if (options.json) {
    report.printJson();
  } else {
    report.printText(options.all ? Repeats::Listed : Repeats::Folded);
  }
  return report.countErrors() != 0 ? ExitStatus::Failed : ExitStatus::Done;
}

} // namespace adjoin

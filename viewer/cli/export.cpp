#include "formats/core/text.hpp"
#include "renderer/map/map_svg.hpp"
#include "session/codes.hpp"
#include "viewer/cli/outputs.hpp"
#include "viewer/cli/subcommands.hpp"

#include <fmt/format.h>

namespace adjoin {
namespace {

void requireLayer(const Level& level, float layer) {
  std::set<float> layers;
  for (const SectorInfo& info : level.info) layers.insert(info.layer);
  if (layers.contains(layer)) return;
  throw InputError{codes::usage, level.file,
                   fmt::format("has no layer {:g}; it has {:g}", layer, fmt::join(layers, ", "))};
}

} // namespace

ExitStatus runExport(const ExportOptions& options) {
  requireReplaceable(options.output, "SVG");
  if (const auto extension = extensionOf(options.output.string());
      !extension.empty() && extension != "SVG")
    throw InputError{codes::usage, options.output.string(), "must be named .svg, for a map"};
  Diagnostics diagnostics;
  InputFiles inputs{options.open.paths};
  const auto project = openProject(options.open, diagnostics, SourceCache{inputs.readCallback()});
  const ProjectLevel& chosen = project->choose(options.open.level, diagnostics);
  if (chosen.campaign) {
    throw InputError{codes::usage, chosen.source,
                     "is a 2D level, which has no map; `adjoin shot` gives its picture"};
  }
  const World world{std::get<std::shared_ptr<const LoadedLevel>>(
      chosen.load({options.open.objects}, diagnostics))};
  if (options.layer) requireLayer(world.levelAssets().level, *options.layer);
  inputs.requireNotAmong(options.output);
  writeFile(options.output, mapAsSvg(world, options.layer));
  printFindings(diagnostics);
  return ExitStatus::Done;
}

} // namespace adjoin

#include "formats/core/text.hpp"
#include "renderer/export/glb.hpp"
#include "renderer/export/level_mesh.hpp"
#include "renderer/export/model_mesh.hpp"
#include "renderer/map/map_svg.hpp"
#include "renderer/map/map_view.hpp"
#include "session/codes.hpp"
#include "viewer/assets/asset_files.hpp"
#include "viewer/cli/outputs.hpp"
#include "viewer/cli/subcommands.hpp"

#include <fmt/format.h>

namespace adjoin {
namespace {

void requireLayer(const Level& level, float layer) {
  const std::set<float> layers = layersIn(level);
  if (layers.contains(layer)) return;
  throw InputError{codes::usage, level.file,
                   fmt::format("has no layer {:g}; it has {:g}", layer, fmt::join(layers, ", "))};
}

enum class ExportFormat : std::uint8_t { Svg, Glb };

std::string exportLevel(const ExportOptions& options, ExportFormat format, const SourceCache& cache,
                        Diagnostics& diagnostics) {
  const auto project = openProject(options.open, diagnostics, cache);
  const ProjectLevel& chosen = project->choose(options.open.level, diagnostics);
  if (chosen.campaign) {
    throw InputError{codes::usage, chosen.source,
                     "is a 2D level, which has no map or model; `adjoin shot` gives its picture"};
  }
  const auto playback = startPlayback(chosen.load({options.open.objects}, diagnostics));
  const World& world = *std::get<const World*>(playback->simulation());
  if (options.layer) requireLayer(world.levelAssets().level, *options.layer);
  playback->runAtOnceTo(options.time);
  for (Diagnostic& fault : playback->takeFaults()) diagnostics.add(std::move(fault));
  return format == ExportFormat::Svg ? mapAsSvg(world, options.layer)
                                     : encodeGlb(meshSceneOf(world, options.layer));
}

/// The last path is the 3DO, on disk or else by its name in the other paths.
std::string exportModel(const ExportOptions& options, ExportFormat format, const SourceCache& cache,
                        Diagnostics& diagnostics) {
  std::vector paths = options.open.paths;
  std::string name = paths.back().string();
  if (format != ExportFormat::Glb)
    throw InputError{codes::usage, name, "is a model, which has no map; name the output .glb"};
  if (options.layer || options.time != GameTime{})
    throw InputError{codes::usage, name, "is a model, so --layer and --time do not apply"};
  if (std::error_code ignored;
      paths.size() > 1 && !std::filesystem::exists(paths.back(), ignored)) {
    paths.pop_back();
  } else {
    name = paths.back().filename().string();
  }
  const Library library{paths, diagnostics, cache};
  AssetFiles files{options.open.level.empty()
                       ? library.sharedFiles()
                       : library.filesFor(library.choose(options.open.level))};
  return encodeGlb(meshSceneOf(loadModel(files, name, diagnostics), name));
}

} // namespace

ExitStatus runExport(const ExportOptions& options) {
  const std::string_view named = requireFormat(
      options.output, {"SVG", "GLB"}, "must be named .svg, for a map, or .glb, for a model");
  const auto format = named == "GLB" ? ExportFormat::Glb : ExportFormat::Svg;
  Diagnostics diagnostics;
  const auto& paths = options.open.paths;
  InputFiles inputs{paths};
  const SourceCache cache{inputs.readCallback()};
  const bool isModel = !paths.empty() && extensionOf(paths.back().string()) == "3DO";
  const std::string bytes = isModel ? exportModel(options, format, cache, diagnostics)
                                    : exportLevel(options, format, cache, diagnostics);
  inputs.requireNotAmong(options.output);
  writeFile(options.output, bytes);
  printFindings(diagnostics);
  return ExitStatus::Done;
}

} // namespace adjoin

#include "viewer/assets/atx_reel.hpp"

#include "formats/core/text.hpp"
#include "script/commands/tokens.hpp"
#include "world/world.hpp"

#include <algorithm>

namespace adjoin {
namespace {

using Kind = AtxInstruction::Kind;

void loadWhatItNames(AssetFiles& files, AtxReel& reel, const FileReport& report) {
  for (const AtxInstruction& instruction : reel.program.instructions) {
    const Position at{instruction.line};
    if (instruction.kind == Kind::Sound && !files.stack().has(instruction.sound))
      report.warn(codes::missingFiles, at, "{} was not found", instruction.sound);
    if (instruction.hangs) {
      report.error(codes::atxLoop, at,
                   "this is part of a loop with no TEXTURE or STOP, which would hang the game");
    }
    // Pictures are numbered in the order that they are first named.
    if (instruction.kind != Kind::Texture || reel.pictures.has(instruction.frame)) continue;
    const std::string& picture = reel.program.frames[instruction.frame];
    try {
      reel.pictures.add(files.atxFrame(picture));
    } catch (const InputError& error) {
      reel.pictures.add(std::nullopt);
      report.warn(error.diagnostic().code, at, "{} {}", picture, error.diagnostic().message);
    }
  }
}

} // namespace

AtxReel loadReel(AssetFiles& files, const std::string& name) {
  const File file = files.read(name);
  Diagnostics diagnostics;
  AtxReel reel{compileAtx(file, diagnostics)};
  loadWhatItNames(files, reel, {file.name, diagnostics});
  reel.findings = diagnostics.all();
  std::ranges::stable_sort(reel.findings, {}, [](const auto& found) { return found.at.line; });

  for (const std::string_view raw : linesOf(file)) {
    std::string text{raw};
    std::ranges::replace(text, '\t', ' ');
    reel.lines.push_back({fromLatin1(text)});
  }
  for (const InstructionIndex index : reel.program.instructions.indices())
    reel.lines[reel.program.instructions[index].line - 1].instruction = index;
  for (const Diagnostic& finding : reel.findings) {
    if (finding.at.line >= 1 && finding.at.line <= reel.lines.size())
      reel.lines[finding.at.line - 1].finding = finding;
  }
  return reel;
}

std::vector<Surface> surfacesShowing(const World& world, std::string_view name) {
  const Scenery& scenery = world.scenery();
  std::vector<Surface> surfaces;
  for (const Surface& surface : scenery.animated | std::views::reverse) {
    const TextureIndex texture = paintOf(world.geometry, surface).texture;
    if (texture && sameIgnoringCase(scenery.level.textures[texture], name))
      surfaces.push_back(surface);
  }
  return surfaces;
}

} // namespace adjoin

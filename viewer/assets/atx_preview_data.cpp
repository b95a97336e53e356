#include "viewer/assets/atx_preview_data.hpp"

#include "formats/core/text.hpp"
#include "script/codes.hpp"
#include "script/syntax.hpp"
#include "world/world.hpp"

#include <algorithm>

namespace adjoin {
namespace {

using Kind = AtxInstruction::Kind;

void loadPicturesAndCheck(AssetFiles& files, AtxPreviewData& previewData,
                          const FileReport& report) {
  for (const AtxInstruction& instruction : previewData.program.instructions) {
    const Position at{instruction.line};
    if (instruction.kind == Kind::Sound && !files.stack().has(instruction.sound))
      report.warn(codes::missingFiles, at, "{} was not found", instruction.sound);
    if (instruction.hangs) {
      report.error(codes::atxLoop, at,
                   "this is part of a loop with no TEXTURE or STOP, which would hang the game");
    }
    // Pictures are numbered in the order that they are first named.
    if (instruction.kind != Kind::Texture || previewData.pictures.has(instruction.frame)) continue;
    const std::string& picture = previewData.program.frames[instruction.frame];
    try {
      previewData.pictures.add(files.trimmedPcx(picture));
    } catch (const InputError& error) {
      previewData.pictures.add(std::nullopt);
      report.warn(error.diagnostic().code, at, "{} {}", picture, error.diagnostic().message);
    }
  }
}

} // namespace

AtxPreviewData loadPreviewData(AssetFiles& files, const std::string& name) {
  const File file = files.read(name);
  Diagnostics diagnostics;
  AtxPreviewData previewData{compileAtx(file, diagnostics)};
  loadPicturesAndCheck(files, previewData, {file.name, diagnostics});
  previewData.findings = diagnostics.all();
  std::ranges::stable_sort(previewData.findings, {},
                           [](const auto& found) { return found.at.line; });

  const SyntaxTree& syntax = *previewData.program.syntax;
  for (std::uint32_t number = 1; number <= syntax.lineCount(); ++number) {
    std::string text{syntax.lineText(number)};
    std::ranges::replace(text, '\t', ' ');
    previewData.lines.push_back({fromLatin1(text)});
  }
  for (const InstructionIndex index : previewData.program.instructions.indices())
    previewData.lines[previewData.program.instructions[index].line - 1].instruction = index;
  for (const Diagnostic& finding : previewData.findings) {
    if (finding.at.line >= 1 && finding.at.line <= previewData.lines.size())
      previewData.lines[finding.at.line - 1].finding = finding;
  }
  return previewData;
}

std::vector<Surface> surfacesShowing(const World& world, std::string_view name) {
  const LevelAssets& levelAssets = world.levelAssets();
  std::vector<Surface> surfaces;
  for (const Surface& surface : levelAssets.animated | std::views::reverse) {
    const TextureIndex texture = mappingOf(world.geometry, surface).texture;
    if (texture && sameIgnoringCase(levelAssets.level.textures[texture], name))
      surfaces.push_back(surface);
  }
  return surfaces;
}

} // namespace adjoin

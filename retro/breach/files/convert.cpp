#include "retro/breach/files/convert.hpp"

#include "formats/core/path.hpp"
#include "formats/core/text.hpp"
#include "retro/breach/files/amiga.hpp"
#include "retro/breach/files/art.hpp"
#include "retro/breach/files/art_packer.hpp"
#include "retro/breach/files/level_file.hpp"
#include "retro/breach/files/pictures.hpp"
#include "retro/breach/files/shrunk.hpp"
#include "retro/breach/files/song.hpp"
#include "retro/breach/files/song_vgm.hpp"

#include <algorithm>

namespace adjoin::retro::breach {
namespace {

constexpr std::string_view fullFormat = "BREACH";
constexpr std::string_view shrunkFormat = "BREACH-SHRUNK";

std::string convertLevel(const File& file, const ConversionJob& job, Diagnostics& diagnostics) {
  const FileReport report{file.name, diagnostics};
  const Level level = job.exact && isScenarioName(file.name)
                          ? convertExactly(readScenario(file, diagnostics), report)
                          : readLevelFile(file, diagnostics, diagnostics).level;
  if (job.format != shrunkFormat) return writeLevel(level);
  return writeShrunk(level, job.exact ? ShrunkVariant::Exact : ShrunkVariant::Lossless, report);
}

std::string convertMusic(const File& song, const ConversionJob& job, Diagnostics& diagnostics) {
  Diagnostics losses;
  std::string bytes =
      job.format == "VGM" ? songToVgm(song, losses).bytes : convertSong(song, losses);
  reportLosses(losses, job.exact, diagnostics);
  return bytes;
}

/// The pictures stacked vertically on black.
RgbImage stacked(const std::vector<Picture>& pictures) {
  RgbImage all;
  for (const Picture& picture : pictures) all.width = std::max(all.width, picture.image.width);
  for (const Picture& picture : pictures) {
    for (int y = 0; y < picture.image.height; ++y, ++all.height) {
      for (int x = 0; x < all.width; ++x) {
        all.pixels.push_back(x < picture.image.width ? picture.palette[picture.at(x, y)] : Rgb{});
      }
    }
  }
  return all;
}

OutputFiles convertGfx(const File& file, const std::filesystem::path& output) {
  const auto pictures = readGfx(file);
  if (output.has_extension()) return {{output, encodePng(stacked(pictures))}};
  OutputFiles outputs;
  for (std::size_t i = 0; i < pictures.size(); ++i) {
    outputs.push_back({output / toPath(fmt::format("{}.png", gfxPictureNames[i])),
                       encodePng(stacked({pictures[i]}))});
  }
  return outputs;
}

std::optional<OutputFiles> convertArt(const File& file, const std::filesystem::path& output) {
  const auto single = [&](const Picture& picture) {
    return OutputFiles{{output, encodePng(stacked({picture}))}};
  };
  // A known name with the wrong contents also goes to its reader, which reports the cause.
  const auto isCalled = [&](std::string_view name) {
    return sameIgnoringCase(baseName(file.name), name);
  };
  const std::string extension = extensionOf(file.name);
  if (isIlbm(file.bytes)) return single(readIlbm(file));
  if (isCalled("gfx") || (extension.empty() && isGfx(file.bytes))) return convertGfx(file, output);
  if (isCalled("array") || isArray(file.bytes)) return single(readArray(file));
  if (isArtName(baseName(file.name)) || file.bytes.starts_with("FORM") || extension == "IFF" ||
      extension == "ILBM" || extension == "LBM") {
    return single(readIlbm(file));
  }
  if (extension.empty() && file.bytes.size() != levelBytes && !isShrunk(file.bytes)) {
    throw InputError{codes::unreadable, file.name,
                     "is damaged, or is not Breach's art: it starts neither as an ILBM nor as gfx "
                     "does, and its size does not fit an array's count of tiles"};
  }
  return std::nullopt;
}

} // namespace

std::optional<OutputFiles> convert(const ConversionJob& job, Diagnostics& diagnostics) {
  const bool toLevel = job.format == fullFormat || job.format == shrunkFormat;
  const Source* source = job.input.files.sourceOf(job.input.named);
  if (job.format == "BREACH-ART") {
    if (source == nullptr || extensionOf(job.input.named) != "PAR") {
      throw InputError{codes::usage, job.output.string(),
                       "Breach's art is packed from a list of sheets, such as gfx.par"};
    }
    const FileStack& files = job.input.files;
    return OutputFiles{{job.output, packArt(*files.read(job.input.named), files, diagnostics)}};
  }
  const bool toMusic = job.format == "BREACH-SONG" || job.format == "VGM";
  if (source == nullptr) {
    if (!toLevel && !toMusic) return std::nullopt;
    throw InputError{
        codes::usage, job.output.string(),
        toMusic ? "a Breach song is made from one song, not a folder or archive"
                : "a Breach level is made from one level or .b2s file, not a folder or archive"};
  }
  const Source::Entry& input = *source->find(job.input.named);
  if (job.format == "PNG") return convertArt(input.read(), job.output);
  // Real levels and songs have no extension, so an output without one needs no --to.
  if (toMusic ||
      (job.format.empty() && extensionOf(input.name).empty() && isEditorSong(input.read().bytes)))
    return OutputFiles{{job.output, convertMusic(input.read(), job, diagnostics)}};
  if (!toLevel && !(job.format.empty() && isLevelFile(input, true))) return std::nullopt;
  return OutputFiles{{job.output, convertLevel(input.read(), job, diagnostics)}};
}

} // namespace adjoin::retro::breach

#include "formats/core/file_set.hpp"
#include "formats/core/path.hpp"
#include "formats/core/real_path.hpp"
#include "formats/core/text.hpp"
#include "formats/image/flipbook.hpp"
#include "formats/outlaws/forms.hpp"
#include "session/games/loaded_campaign.hpp"
#include "viewer/cli/outputs.hpp"
#include "viewer/cli/subcommands.hpp"
#include "viewer/platform.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <thread>

namespace adjoin {
namespace {

/// The file to convert, among those that it may draw on.
struct ConversionInput {
  const ConvertOptions& options;
  Diagnostics& diagnostics;
  FileStack files;
  std::string name;
  std::optional<Palette> namedPalette;
};

/// Returns the loose file that `path` names, if any. Maps that merely lie in a folder stay out.
std::string mount(const std::filesystem::path& path, const SourceCache& cache, FileStack& files,
                  InputFiles& inputs, Diagnostics& diagnostics) {
  MountedPath mounted = mountPath(path, diagnostics, cache);
  FileStack shared;
  for (const Mount& each : mounted.mounts) {
    if (each.owner.empty()) shared.push(each.open());
  }
  files.push(shared.withReadCallback(inputs.readCallback()));
  return std::move(mounted.namedFile);
}

ConversionInput openInput(const ConvertOptions& options, const SourceCache& cache,
                          InputFiles& inputs, Diagnostics& diagnostics) {
  ConversionInput input{options, diagnostics, {}, options.input.string()};
  for (const auto& path : options.with) {
    const auto named = mount(path, cache, input.files, inputs, diagnostics);
    if (auto palette = paletteIn(input.files, named, diagnostics)) input.namedPalette = palette;
  }
  if (pathExists(options.input)) {
    input.name = mount(options.input, cache, input.files, inputs, diagnostics);
  } else if (!input.files.has(input.name)) {
    throw InputError{codes::unreadable, input.name,
                     options.with.empty() ? "no such file"
                                          : "no such file, on disk or in a --with path"};
  }
  return input;
}

template <auto rewrite, auto report> std::string rewritten(const ConversionInput& input) {
  const File file = *input.files.read(input.name);
  std::string bytes = rewrite(file);
  report(file, input.options.exact, input.diagnostics);
  return bytes;
}

Flipbook flipbookOf(const ConversionInput& input) {
  try {
    Flipbook book = loadFlipbook(input.files, input.name,
                                 {input.namedPalette, input.options.aspect}, input.diagnostics);
    book.transparent |= input.options.transparent;
    return enlarged(std::move(book), input.options.scale, input.name);
  } catch (const InputError& error) {
    Diagnostic cause = error.diagnostic();
    if (cause.code == codes::missingFiles) cause.message += "; say where it is with --with PATH";
    throw InputError{std::move(cause)};
  }
}

std::string toPng(const ConversionInput& input) {
  const Flipbook book = flipbookOf(input);
  return encodePng(rgbaOf(book, book.frames.front().page));
}

std::string toGif(const ConversionInput& input) { return encodeGif(flipbookOf(input), input.name); }

struct Conversion {
  std::span<const std::string_view> from;
  std::string_view to;
  std::string (*run)(const ConversionInput&);
};

constexpr std::array<std::string_view, 2> levelFormats{"LVT", "LVB"};
constexpr std::array<std::string_view, 2> objectFormats{"OBT", "OBB"};
constexpr std::array<Conversion, 6> conversions{
    {{levelFormats, "LVT", rewritten<toLvt, reportLevelLosses>},
     {levelFormats, "LVB", rewritten<toLvb, reportLevelLosses>},
     {objectFormats, "OBT", rewritten<toObt, reportObjectLosses>},
     {objectFormats, "OBB", rewritten<toObb, reportObjectLosses>},
     {flipbookFormats, "PNG", toPng},
     {flipbookFormats, "GIF", toGif}}};

/// "LVT, LVB to LVT or LVB; OBT, ...".
std::string everyConversion() {
  std::string text;
  const std::string_view* family = nullptr;
  for (const auto& [from, to, run] : conversions) {
    text += from.data() == family
                ? fmt::format(" or {}", to)
                : fmt::format("{}{} to {}", text.empty() ? "" : "; ", fmt::join(from, ", "), to);
    family = from.data();
  }
  for (const retro::GameType* type : retro::gameTypes())
    text += fmt::format("; {}", type->conversions);
  return text;
}

std::string formatOf(const ConvertOptions& options) {
  return options.format.empty() ? extensionOf(options.output.string()) : upperCase(options.format);
}

/// Refuses to write OUT under another format's extension. One that `convert` does not know passes,
/// with a warning.
void requireFittingExtension(const ConvertOptions& options, Diagnostics& diagnostics) {
  constexpr auto others = std::to_array<std::string_view>(
      {"JS", "LEM", "TAP", "BMP", "RON", "MAP", "BREACH", "B2S", "PAL", "LEV", "JPG", "JPEG"});
  const std::string extension = extensionOf(options.output.string());
  const std::string format = formatOf(options);
  if (extension.empty() || extension == format || format == extension + "-SHRUNK") return;
  const bool isKnown =
      std::ranges::count(others, extension) != 0 ||
      std::ranges::any_of(conversions, [&](const Conversion& each) {
        return each.to == extension || std::ranges::count(each.from, extension) != 0;
      });
  const FileReport report{options.output.string(), diagnostics};
  if (isKnown) {
    report.fail(
        codes::usage, {},
        fmt::format("is named as {}, but --to asks for {}; change one of them", extension, format));
  }
  report.warn(codes::badName, {}, "is written as {}, although its name ends in .{}", format,
              extension);
}

/// Returns whether a 2D game has taken the job.
bool convertForGame(const ConvertOptions& options, const SourceCache& cache, InputFiles& inputs,
                    Diagnostics& diagnostics) {
  if (!pathExists(options.input)) return false;
  auto paths = options.with;
  paths.push_back(options.input);
  const std::string named =
      retro::isLooseFile(options.input) ? options.input.filename().string() : "";
  for (const retro::GameType* type : retro::gameTypes()) {
    retro::ConversionJob job{
        {retro::gameFilesOf(*type, paths, cache).files.withReadCallback(inputs.readCallback()),
         named},
        options.output,
        formatOf(options),
        options.exact,
        options.author,
        options.append};
    auto outputs = type->convert(job, diagnostics);
    if (!outputs) continue;
    std::vector<File> files;
    for (auto& [path, bytes] : *outputs) {
      inputs.requireNotAmong(path);
      if (path == options.output) requireFittingExtension(options, diagnostics);
      files.push_back({path.string(), std::move(bytes)});
    }
    writeFiles(files, options.append ? Overwrite::Yes : options.overwrite);
    return true;
  }
  return false;
}

const Conversion& conversionFor(const ConversionInput& input, const ConvertOptions& options) {
  const auto from = extensionOf(input.name);
  const auto to = formatOf(options);
  std::vector<std::string_view> targets;
  for (const Conversion& conversion : conversions) {
    if (std::ranges::count(conversion.from, from) == 0) continue;
    if (conversion.to == to) return conversion;
    targets.push_back(conversion.to);
  }
  throw InputError{
      codes::usage, options.input.string(),
      targets.empty()
          ? "cannot be converted; these can: " + everyConversion()
          : fmt::format("converts to {}{}; choose by the output's extension or with --to",
                        fmt::join(targets, " or "), to.empty() ? "" : ", not " + to)};
}

/// Appending reads the tape and replaces it, so of two runs at once one would lose its level. The
/// lock is the user's and not the tape's, to leave no file beside the tape.
std::shared_ptr<void> awaitTurnToAppend(const std::filesystem::path& tape) {
  using namespace std::chrono_literals;
  const std::string user = retro::fingerprintOf(platform::homeFolder().string());
  std::error_code ignored;
  const auto path = std::filesystem::temp_directory_path(ignored) /
                    toPath(fmt::format(".adjoin-append-{}", user));
  for (auto waited = 0ms; waited < 1min; waited += 20ms) {
    if (auto lock = platform::lockFile(path)) return lock;
    std::this_thread::sleep_for(20ms);
  }
  throw InputError{codes::unreadable, tape.string(),
                   "nothing was appended, since another --append has not ended in a minute"};
}

void convertAndWrite(const ConvertOptions& options, Diagnostics& diagnostics) {
  if (options.append && formatOf(options) != "TAP")
    throw InputError{codes::usage, options.output.string(), "--append adds only to a .tap"};
  const auto lock = options.append ? awaitTurnToAppend(options.output) : nullptr;
  const SourceCache cache;
  InputFiles inputs{options.with};
  inputs.add(options.input);
  inputs.requireNotAmong(options.output);
  if (convertForGame(options, cache, inputs, diagnostics)) return;
  const ConversionInput input = openInput(options, cache, inputs, diagnostics);
  const std::string bytes = conversionFor(input, options).run(input);
  inputs.requireNotAmong(options.output);
  requireFittingExtension(options, diagnostics);
  requireFreePath(options.output, options.overwrite);
  writeFile(options.output, bytes);
}

} // namespace

ExitStatus runConvert(const ConvertOptions& options) {
  Diagnostics diagnostics;
  try {
    convertAndWrite(options, diagnostics);
  } catch (const InputError&) {
    printFindings(diagnostics); // they may hold the cause, or the other losses that --exact refuses
    throw;
  }
  printFindings(diagnostics);
  return ExitStatus::Done;
}

} // namespace adjoin

#include "formats/outlaws/convert.hpp"

#include "formats/core/file_set.hpp"
#include "formats/core/text.hpp"
#include "formats/image/gif.hpp"
#include "viewer/cli/subcommands.hpp"
#include "world/retro/pack.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace adjoin {
namespace {

/// The file to convert, among those that it may draw on.
struct Original {
  FileStack files;
  std::string name;
  std::optional<Palette> namedPalette;
};

/// Returns the loose file that `path` names, if any. Maps that merely lie in a folder stay out.
std::string mount(const std::filesystem::path& path, const SourceCache& cache, FileStack& files,
                  Diagnostics& diagnostics) {
  MountedPath mounted = mountPath(path, diagnostics, cache);
  for (const auto& [source, owner] : mounted.mounts) {
    if (owner.empty()) files.push(source);
  }
  return std::move(mounted.namedFile);
}

Original openInput(const ConvertOptions& options, const SourceCache& cache,
                   Diagnostics& diagnostics) {
  Original input{.name = options.input.string()};
  for (const auto& path : options.with) {
    const auto named = mount(path, cache, input.files, diagnostics);
    if (auto palette = paletteIn(input.files, named, diagnostics)) input.namedPalette = palette;
  }
  if (std::error_code ignored; std::filesystem::exists(options.input, ignored)) {
    input.name = mount(options.input, cache, input.files, diagnostics);
  } else if (!input.files.has(input.name)) {
    throw InputError{codes::unreadable, input.name,
                     options.with.empty() ? "no such file"
                                          : "no such file, on disk or in a --with path"};
  }
  return input;
}

struct Job {
  const Original& input;
  const ConvertOptions& options;
  Diagnostics& diagnostics;
};

template <auto rewrite> std::string rewritten(const Job& job) {
  return rewrite(*job.input.files.read(job.input.name));
}

Flipbook flipbookOf(const Job& job) {
  try {
    Flipbook book = loadFlipbook(job.input.files, job.input.name,
                                 {job.input.namedPalette, job.options.aspect}, job.diagnostics);
    book.transparent |= job.options.transparent;
    return book;
  } catch (const InputError& error) {
    Diagnostic cause = error.diagnostic();
    if (cause.code == codes::missingFiles) cause.message += "; say where it is with --with PATH";
    throw InputError{std::move(cause)};
  }
}

std::string toPng(const Job& job) {
  const Flipbook book = flipbookOf(job);
  return encodePng(rgbaOf(book, book.frames.front().page));
}

std::string toGif(const Job& job) { return encodeGif(flipbookOf(job), job.input.name); }

struct Conversion {
  std::span<const std::string_view> from;
  std::string_view to;
  std::string (*run)(const Job&);
};

constexpr std::array<std::string_view, 2> levelFormats{"LVT", "LVB"};
constexpr std::array<std::string_view, 2> objectFormats{"OBT", "OBB"};
constexpr std::array<Conversion, 6> conversions{{{levelFormats, "LVT", rewritten<toLvt>},
                                                 {levelFormats, "LVB", rewritten<toLvb>},
                                                 {objectFormats, "OBT", rewritten<toObt>},
                                                 {objectFormats, "OBB", rewritten<toObb>},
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
  for (const retro::Kind* kind : retro::kinds()) text += fmt::format("; {}", kind->conversions);
  return text;
}

std::string formatOf(const ConvertOptions& options) {
  return options.format.empty() ? extensionOf(options.output.string()) : upperCase(options.format);
}

/// Returns whether a 2D game has taken the job.
bool convertForGame(const ConvertOptions& options, const SourceCache& cache,
                    Diagnostics& diagnostics) {
  std::error_code ignored;
  if (!std::filesystem::exists(options.input, ignored)) return false;
  auto paths = options.with;
  paths.push_back(options.input);
  for (const retro::Kind* kind : retro::kinds()) {
    retro::ConversionJob job{retro::shelfOf(*kind, paths, cache), options.output, formatOf(options),
                             options.exact, options.author};
    job.input.named = std::filesystem::is_regular_file(options.input, ignored) &&
                              extensionOf(options.input.string()) != "ZIP"
                          ? options.input.filename().string()
                          : "";
    auto products = kind->convert(job, diagnostics);
    if (!products) continue;
    std::vector<File> files;
    for (auto& [path, bytes] : *products) files.push_back({path.string(), std::move(bytes)});
    writeFiles(files, options.overwrite);
    return true;
  }
  return false;
}

const Conversion& conversionFor(const Original& input, const ConvertOptions& options) {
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

} // namespace

ExitStatus runConvert(const ConvertOptions& options) {
  Diagnostics diagnostics;
  const SourceCache cache;
  if (!convertForGame(options, cache, diagnostics)) {
    const Original input = openInput(options, cache, diagnostics);
    const Conversion& conversion = conversionFor(input, options);
    requireFreePath(options.output, options.overwrite);
    writeFile(options.output, conversion.run({input, options, diagnostics}));
  }
  printFindings(diagnostics);
  return ExitStatus::Done;
}

} // namespace adjoin

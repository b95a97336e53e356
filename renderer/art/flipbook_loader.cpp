#include "renderer/art/flipbook_loader.hpp"

#include "formats/core/ranges.hpp"
#include "formats/core/text.hpp"
#include "formats/dark_forces/bm.hpp"
#include "formats/dark_forces/palette.hpp"
#include "formats/outlaws/pcx.hpp"
#include "script/codes.hpp"
#include "script/inf/dialect.hpp"
#include "world/inf/atx_machine.hpp"
#include "world/loading/level_files.hpp"
#include "world/loading/textures.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace adjoin {
namespace {

using Frame = Flipbook::Frame;
using PageIndex = Flipbook::PageIndex;

constexpr GameTime holdTime = std::chrono::seconds{1};

GameTime frameTime(double framesPerSecond) {
  if (!(framesPerSecond > 0)) return holdTime;
  return std::chrono::round<GameTime>(std::chrono::duration<double>{1 / framesPerSecond});
}

/// Frames that play once, and then from `loopStart` for ever.
struct Timeline {
  std::vector<Frame> frames;
  Index<Frame> loopStart;
};

/// A flipbook can only loop as a whole. Frames before the loop are dropped if the loop shows the
/// same pictures, so that the loop keeps its length.
Flipbook bookOf(Timeline timeline) {
  auto& frames = timeline.frames;
  if (timeline.loopStart) {
    const auto loop = frames.begin() + timeline.loopStart.value();
    std::set<PageIndex> looped;
    std::for_each(loop, frames.end(), [&](const Frame& frame) { looped.insert(frame.page); });
    if (std::all_of(frames.begin(), loop,
                    [&](auto frame) { return looped.contains(frame.page); })) {
      const PageIndex first = frames.front().page;
      frames.erase(frames.begin(), loop);
      std::ranges::rotate(frames, std::ranges::find(frames, first, &Frame::page));
    }
  }
  Flipbook book{.loops = static_cast<bool>(timeline.loopStart)};
  for (const Frame& frame : frames) {
    if (book.frames.empty() || book.frames.back().page != frame.page)
      book.frames.push_back({frame.page});
    book.frames.back().duration += frame.duration;
  }
  if (book.loops && book.frames.size() > 1 && book.frames.front().page == book.frames.back().page) {
    book.frames.front().duration += book.frames.back().duration;
    book.frames.pop_back();
  }
  return book;
}

/// Runs the program, with NEXT_STOP after a hold at each STOP, until it ends or its state repeats.
Timeline playAtx(const AtxProgram& program, Diagnostics& diagnostics) {
  constexpr std::int64_t ticksUntilMillisecondsRepeat = 3;
  const TickRate rate = infDialectOf(Game::Outlaws).tickRate;
  const PlaySound ignoreSound = [](const std::string&) {};

  Timeline timeline;
  Animation state;
  Ticks now;
  std::map<std::tuple<InstructionIndex, FrameIndex, std::int32_t, bool, Ticks, std::int64_t>,
           Index<Frame>>
      seen;
  for (bool goesOn = true; goesOn;) {
    const auto [earlier, isNew] =
        seen.try_emplace({state.position, state.frame, state.rate, state.stopped, now - state.clock,
                          now.count % ticksUntilMillisecondsRepeat},
                         timeline.frames.size());
    if (!isNew) {
      timeline.loopStart = earlier->second;
      break;
    }
    const PageIndex page{state.frame.value()};
    const Ticks since = now;
    if (state.isRunning()) {
      do {
        now = now + Ticks{1};
        advance(state, program, now, ignoreSound);
      } while (state.clock != now);
    } else {
      now = now + rate.ticksAt(holdTime);
      state.clock = now; // so that the next picture is shown for a whole step
      goesOn = state.stopped && resume(state, program, {MessageKind::NextStop}, now, ignoreSound);
    }
    timeline.frames.push_back({page, rate.timeOf(now) - rate.timeOf(since)});
  }
  if (state.frozen) {
    FileReport{program.file, diagnostics}.error(
        codes::atxLoop, {loopLines(state, program).back()},
        "a loop with no TEXTURE or STOP would hang the game, so the animation ends there");
  }
  return timeline;
}

/// Pictures of different sizes share their lower left corner, as they do on a wall.
std::vector<ImageLayers> asSingleLayers(const std::vector<Image>& images) {
  return transformed(images, [](const Image& image) { return ImageLayers{{&image}}; });
}

class FlipbookLoader {
public:
  FlipbookLoader(const FileStack& files, File file, const FlipbookOptions& options,
                 Diagnostics& diagnostics)
      : files_{files}, file_{std::move(file)}, options_{options}, diagnostics_{diagnostics} {}

  [[nodiscard]] Flipbook load(std::string_view format) const {
    if (format == "PCX") return fromPcx(readPcx(file_));
    if (format == "ATX") return fromAtx(compileAtx(file_, diagnostics_));
    if (format == "BM") return fromBm(readBm(file_, diagnostics_));
    if (format == "NWX") return fromSprite(readSprite(file_), Game::Outlaws);
    if (format == "WAX" || format == "FME") return fromSprite(readSprite(file_), Game::DarkForces);
    fail(codes::usage, fmt::format("is not one of {}", fmt::join(flipbookFormats, ", ")));
  }

private:
  [[nodiscard]] Flipbook fromPcx(Pcx pcx) const {
    Flipbook book{.frames = {{PageIndex{0}, holdTime}}};
    book.pages.add({std::move(pcx.image), options_.palette.value_or(pcx.palette)});
    return book;
  }

  [[nodiscard]] Flipbook fromAtx(const AtxProgram& program) const {
    if (program.frames.empty()) fail(codes::unreadable, "has no TEXTURE line");
    std::vector<Image> images;
    std::vector<Palette> palettes;
    for (const std::string& name : program.frames) {
      const auto file = files_.read(name);
      if (!file) fail(codes::missingFiles, fmt::format("shows {}, which was not found", name));
      Pcx pcx = readPcx(*file);
      images.push_back(trimmed(std::move(pcx.image)));
      palettes.push_back(options_.palette.value_or(pcx.palette));
    }
    Flipbook book = bookOf(playAtx(program, diagnostics_));
    for (Image& image : onCommonCanvas(asSingleLayers(images), file_.name)) {
      book.pages.add({std::move(image), palettes[book.pages.size()]});
    }
    return book;
  }

  [[nodiscard]] Flipbook fromBm(const Bm& bm) const {
    Flipbook book{.transparent = bm.transparent, .loops = true};
    addPages(asSingleLayers(bm.frames), Game::DarkForces, book);
    for (const PageIndex page : book.pages.indices()) {
      book.frames.push_back({page, frameTime(bm.framesPerSecond)});
    }
    return book;
  }

  [[nodiscard]] Flipbook fromSprite(const Sprite& sprite, Game game) const {
    const auto [wanted, bearing] = options_.aspect;
    if (!sprite.actions.has(wanted)) {
      fail(codes::usage, fmt::format("has no action {}; they run from 0 to {}", wanted.value(),
                                     sprite.actions.size() - 1));
    }
    const SpriteAction& action = sprite.actions[wanted];
    const SpriteView view = action.views.empty() ? SpriteView{} : viewFrom(action.views, bearing);
    if (view.frames.empty()) {
      fail(codes::usage, fmt::format("shows nothing in action {}", wanted.value()));
    }

    Timeline timeline{.loopStart = Index<Frame>{view.loopStart.value()}};
    std::vector<ImageLayers> layered;
    std::map<SpriteFrameIndex, PageIndex> pages;
    for (const SpriteFrameIndex frame : view.frames) {
      const std::size_t shown = timeline.frames.size();
      const SpriteTime length = action.timeAfter(view, shown + 1) - action.timeAfter(view, shown);
      const auto [page, isNew] = pages.try_emplace(frame, layered.size());
      if (isNew) layered.push_back(layersOf(sprite, sprite.frames[frame]));
      timeline.frames.push_back({page->second, frameTime(view.ends.empty() ? action.framesPerSecond
                                                                           : 1 / length.count())});
    }
    Flipbook book = bookOf(std::move(timeline));
    book.transparent = true;
    addPages(layered, game, book);
    return book;
  }

  void addPages(const std::vector<ImageLayers>& layered, Game game, Flipbook& book) const {
    const auto palette = options_.palette ? FoundPalette{*options_.palette}
                                          : findPalette(files_, game, diagnostics_);
    if (!palette) throw missingPalette(file_.name, game);
    palette->report(file_.name, diagnostics_);
    for (Image& image : onCommonCanvas(layered, file_.name)) {
      book.pages.add({std::move(image), palette->colours});
    }
  }

  [[noreturn]] void fail(Code code, std::string cause) const {
    throw InputError{code, file_.name, std::move(cause)};
  }

  const FileStack& files_;
  File file_;
  const FlipbookOptions& options_;
  Diagnostics& diagnostics_;
};

std::optional<Palette> paletteOfLevel(const FileStack& files, const std::string& name, Game game) {
  Diagnostics ignored; // the level's faults are not the picture's
  std::set<std::string> wanted;
  const auto read = [&](const File& file) {
    const LevelFiles level{files, {.name = upperCase(stemOf(name)), .game = game}};
    return loadColours(level.parseGeometry(file, ignored), {files, ignored, wanted});
  };
  const auto colours = files.load(name, ignored, read);
  return colours ? colours->palettes.front() : std::nullopt;
}

} // namespace

InputError missingPalette(std::string file, Game game) {
  return {codes::missingFiles, std::move(file),
          fmt::format("has no colours of its own and needs a level's palette ({}), but none was "
                      "found",
                      game == Game::Outlaws ? "a PCX" : "a PAL")};
}

std::optional<Palette> paletteIn(const FileStack& files, const std::string& name,
                                 Diagnostics& diagnostics) {
  const auto format = extensionOf(name);
  if (format == "PAL") return files.load(name, diagnostics, readPal);
  if (format != "PCX") return std::nullopt;
  return files.load(name, diagnostics, [](const File& file) { return readPcx(file).palette; });
}

void FoundPalette::report(const std::string& file, Diagnostics& diagnostics) const {
  if (guessedFrom.empty()) return;
  FileReport{file, diagnostics}.warn(
      codes::guessedPalette, {},
      "has no colours of its own; as a guess, it takes the palette of {}", guessedFrom);
}

std::optional<FoundPalette> findPalette(const FileStack& files, Game game,
                                        Diagnostics& diagnostics) {
  const auto formats =
      game == Game::Outlaws ? std::vector{"LVB", "LVT", "PCX"} : std::vector{"LEV", "PAL"};
  for (const char* format : formats) {
    for (const std::string& name : files.namesWith(format)) {
      auto palette = gameOfLevelFile(name) ? paletteOfLevel(files, name, game)
                                           : paletteIn(files, name, diagnostics);
      if (palette) return FoundPalette{*palette, name};
    }
  }
  return std::nullopt;
}

Flipbook loadFlipbook(const FileStack& files, const std::string& name,
                      const FlipbookOptions& options, Diagnostics& diagnostics) {
  auto file = files.read(name);
  if (!file) throw InputError{codes::missingFiles, name, "was not found"};
  return FlipbookLoader{files, std::move(*file), options, diagnostics}.load(extensionOf(name));
}

} // namespace adjoin

#include "viewer/assets/asset_files.hpp"

#include "formats/core/text.hpp"
#include "formats/model/model.hpp"
#include "formats/outlaws/pcx.hpp"
#include "world/loading/loaded_level.hpp"

#include <algorithm>

namespace adjoin {
namespace {

/// Both games have 3DOs. The model's textures tell which, or else the open level or the files do.
Game gameOfModel(const Model& model, const AssetFiles& files) {
  for (const std::string& texture : model.textures) {
    if (extensionOf(texture) == "BM") return Game::DarkForces;
    if (extensionOf(texture) == "PCX") return Game::Outlaws;
  }
  const bool hasItems = !files.stack().namesWith("ITM").empty();
  return files.levelGame().value_or(hasItems ? Game::Outlaws : Game::DarkForces);
}

} // namespace

File AssetFiles::read(const std::string& name) const {
  auto file = stack_.read(name);
  if (!file) throw InputError{codes::missingFiles, name, "was not found"};
  return std::move(*file);
}

Flipbook AssetFiles::flipbook(const std::string& name, SpriteAspect aspect) {
  Diagnostics none; // only an ATX has findings, and it has a player of its own
  // A file that is absent is to be reported as that, and not as lacking a palette.
  const auto palette = stack_.has(name) ? paletteFor(name) : std::nullopt;
  return loadFlipbook(stack_, name,
                      {palette ? std::optional{palette->colours} : std::nullopt, aspect}, none);
}

RgbaImage AssetFiles::firstImage(const std::string& name, SpriteAspect aspect) {
  const Flipbook book = flipbook(name, aspect);
  return rgbaOf(book, book.frames.front().page);
}

RgbaImage AssetFiles::trimmedPcx(const std::string& name) {
  Pcx pcx = readPcx(read(name));
  Flipbook book;
  const auto palette = paletteFor(name);
  const auto page =
      book.pages.add({trimmed(std::move(pcx.image)), palette ? palette->colours : pcx.palette});
  return rgbaOf(book, page);
}

std::optional<Game> AssetFiles::levelGame() const {
  return levelAssets_ ? std::optional{levelAssets_->level.dialect->game} : std::nullopt;
}

std::optional<FoundPalette> AssetFiles::levelPalette(Game game) const {
  if (levelGame() != game) return std::nullopt;
  const auto& palette = levelAssets_->colours.palettes.front();
  return palette ? std::optional{FoundPalette{*palette}} : std::nullopt;
}

std::optional<FoundPalette> AssetFiles::paletteFor(const std::string& name) {
  const auto format = extensionOf(name);
  if (format == "PCX" || format == "ATX")
    return levelAssets_ && levelAssets_->artNames.contains(name) ? levelPalette(Game::Outlaws)
                                                                 : std::nullopt;
  return paletteOf(format == "NWX" ? Game::Outlaws : Game::DarkForces, name);
}

FoundPalette AssetFiles::paletteOf(Game game, const std::string& name) {
  const std::scoped_lock lock{palettes_->mutex};
  const auto [known, isNew] = palettes_->known.try_emplace(game, levelPalette(game));
  Diagnostics ignored;
  if (isNew && !known->second) known->second = findPalette(stack_, game, ignored);
  if (!known->second) throw missingPalette(name, game);
  return *known->second;
}

TexturedModel loadModel(AssetFiles& files, const std::string& name, Diagnostics& diagnostics) {
  constexpr std::uint8_t grey = 170;
  TexturedModel loaded{read3do(files.read(name), diagnostics)};
  loaded.game = gameOfModel(loaded.model, files);
  const auto reporting = [&](auto load) {
    try {
      load();
    } catch (const InputError& error) {
      diagnostics.add(error.diagnostic()).severity = Severity::Warning;
    }
  };
  loaded.palette.fill({grey, grey, grey});
  reporting([&] {
    const FoundPalette palette = files.paletteOf(loaded.game, name);
    palette.report(name, diagnostics);
    loaded.palette = palette.colours;
  });
  for (const std::string& texture : loaded.model.textures) {
    loaded.textures.add({1, 1, {{grey, grey, grey, 255}}});
    reporting([&] {
      loaded.textures.back() =
          extensionOf(texture) == "PCX" ? files.trimmedPcx(texture) : files.firstImage(texture);
    });
  }
  return loaded;
}

bool showsAnything(const SpriteAction& action) {
  return std::ranges::any_of(action.views,
                             [](const SpriteView& view) { return !view.frames.empty(); });
}

SpriteActionIndex firstShownAction(const Sprite& sprite) {
  const auto found = std::ranges::find_if(sprite.actions, showsAnything);
  return SpriteActionIndex{found == sprite.actions.end() ? 0 : found - sprite.actions.begin()};
}

Index<Flipbook::Frame> frameReached(const Flipbook& book, std::chrono::nanoseconds time) {
  std::chrono::nanoseconds length{};
  for (const Flipbook::Frame& frame : book.frames) length += frame.duration;
  if (book.loops && length.count() > 0) time %= length;
  std::size_t reached = 0;
  while (reached < book.frames.size() && time >= book.frames[reached].duration)
    time -= book.frames[reached++].duration;
  return Index<Flipbook::Frame>{reached};
}

} // namespace adjoin

#include "world/loading/textures.hpp"

#include "formats/core/limits.hpp"
#include "formats/core/text.hpp"
#include "formats/dark_forces/bm.hpp"
#include "formats/dark_forces/palette.hpp"
#include "formats/image/sprite.hpp"
#include "formats/outlaws/pcx.hpp"

#include <algorithm>
#include <map>

namespace adjoin {
namespace {

PictureIndex missingPicture(const std::string& name, TextureSet& set) {
  return set.defaultPicture ? set.defaultPicture : set.pictures.add({name});
}

std::optional<Bm> loadBm(const std::string& name, const ArtLoader& loader) {
  return loader.load(name, [&](const File& file) { return readBm(file, loader.diagnostics); });
}

class TextureLoader {
public:
  explicit TextureLoader(const ArtLoader& loader) : loader_{loader} {}

  TextureSet load(const Level& level) && {
    const Game game = level.dialect->game;
    const std::string fallback = game == Game::Outlaws ? "DEFAULT.PCX" : "DEFAULT.BM";
    if (hasGameArt(loader_.files, game) && loader_.files.has(fallback))
      set_.defaultPicture = loadPicture(fallback, game, loader_, set_);

    std::map<std::string, TextureIndex> seen;
    for (const std::string& name : level.textures) {
      const auto [first, isNew] = seen.try_emplace(name, TextureIndex{set_.textures.size()});
      set_.textures.add(!isNew                  ? copyOf(name, set_.textures[first->second])
                        : name.empty()          ? Texture{}
                        : game == Game::Outlaws ? outlawsTexture(name)
                                                : darkForcesTexture(name));
    }
    return std::move(set_);
  }

private:
  [[nodiscard]] Texture copyOf(const std::string& name, const Texture& texture) const {
    const std::size_t steps = texture.atx ? texture.atx->instructions.size() : 0;
    const std::size_t bytes = (texture.frames.size() + steps) * sizeof(AtxInstruction);
    return loader_.reserveMemory(name, bytes) ? texture : Texture{};
  }

  PictureIndex pcx(const std::string& name) {
    const auto [known, isNew] = pcxByName_.try_emplace(name);
    if (isNew) known->second = loadPicture(name, Game::Outlaws, loader_, set_);
    return known->second;
  }

  Texture outlawsTexture(const std::string& name) {
    if (extensionOf(name) != "ATX") return {.frames = {pcx(name)}};
    auto program =
        loader_.load(name, [&](const File& file) { return compileAtx(file, loader_.diagnostics); });
    if (!program || program->frames.empty()) return {.frames = {missingPicture(name, set_)}};
    Texture texture;
    for (const std::string& frame : program->frames) texture.frames.add(pcx(frame));
    texture.atx = std::move(program);
    return texture;
  }

  Texture darkForcesTexture(const std::string& name) {
    auto bm = loadBm(name, loader_);
    if (!bm && set_.defaultPicture) return {.frames = {set_.defaultPicture}, .opaqueAsSign = true};
    if (!bm) {
      // Fan levels take their switches from the game, and must behave the same without it.
      return {.frames = {set_.pictures.add({name}), set_.pictures.add({name})}, .isSwitch = true};
    }
    Texture texture{.framesPerSecond = bm->framesPerSecond,
                    .isSwitch = bm->isSwitch(),
                    .opaqueAsSign = !bm->transparent};
    for (Image& frame : bm->frames) texture.frames.add(set_.pictures.add({name, std::move(frame)}));
    return texture;
  }

  const ArtLoader& loader_;
  TextureSet set_;
  std::map<std::string, PictureIndex> pcxByName_;
};

LevelColours outlawsColours(const Level& level, const ArtLoader& loader) {
  constexpr int systemColours = 16;
  LevelColours colours;
  const auto system = loader.files.load("SYSPAL.PCX", loader.diagnostics, readPcx);
  for (const std::string& name : level.palettes) {
    auto pcx = loader.load(name, readPcx);
    if (pcx && system) std::copy_n(system->palette.begin(), systemColours, pcx->palette.begin());
    colours.palettes.add(pcx ? std::optional{pcx->palette} : std::nullopt);
  }
  if (level.colourMap.empty()) return colours;
  if (const auto pcx = loader.load(level.colourMap, readPcx)) {
    colours.colourMap = colourMapOf(pcx->image);
  }
  return colours;
}

LevelColours darkForcesColours(const Level& level, const ArtLoader& loader) {
  const auto orElse = [&](auto found, const std::string& name, auto decode) {
    return found ? found : loader.files.load(name, loader.diagnostics, decode);
  };
  std::optional<Palette> palette;
  if (!level.palettes.empty()) palette = loader.load(level.palettes.front(), readPal);
  palette = orElse(palette, "DEFAULT.PAL", readPal);
  // A guess: the game's level palettes share most of their colours, so another level's will do.
  for (const auto& other : loader.files.namesWith("LEV")) {
    palette = orElse(palette, std::string{stemOf(other)} + ".PAL", readPal);
  }
  return {{palette}, orElse(loader.load(level.colourMap, readCmp), "DEFAULT.CMP", readCmp)};
}

std::size_t pictureBytes(const Image& image) { return sizeof(Picture) + image.pixels.size(); }

} // namespace

std::size_t decodedSize(const Bm& bm) {
  std::size_t bytes = 0;
  for (const Image& frame : bm.frames) bytes += pictureBytes(frame);
  return bytes;
}

std::size_t decodedSize(const Pcx& pcx) { return pictureBytes(pcx.image); }

std::size_t decodedSize(const Sprite& sprite) {
  std::size_t bytes = 0;
  for (const SpriteCell& cell : sprite.cells) bytes += pictureBytes(cell.image);
  return bytes;
}

bool ArtLoader::reserveMemory(const std::string& name, std::size_t bytes) const {
  if (bytesUsed + bytes <= limits::levelArtBytes) {
    bytesUsed += bytes;
    return true;
  }
  FileReport{name, diagnostics}.error(codes::overLimit, {},
                                      "left out: a level's art may take at most {} MiB",
                                      limits::levelArtBytes >> 20);
  return false;
}

bool hasArchive(const FileStack& files, std::string_view name) {
  return std::ranges::any_of(files.sources(), [&](const auto& source) {
    return sameIgnoringCase(baseName(source->name()), name);
  });
}

bool hasGameArt(const FileStack& files, Game game) {
  using Names = std::array<std::string_view, 3>;
  constexpr Names darkForces{"DARK.GOB", "TEXTURES.GOB", "SPRITES.GOB"};
  constexpr Names outlaws{"OUTLAWS.LAB", "OLTEX.LAB", "OLOBJ.LAB"};
  return std::ranges::all_of(game == Game::Outlaws ? outlaws : darkForces,
                             [&](std::string_view name) { return hasArchive(files, name); });
}

TextureSet loadTextures(const Level& level, const ArtLoader& loader) {
  return TextureLoader{loader}.load(level);
}

PictureIndex loadPicture(const std::string& name, Game game, const ArtLoader& loader,
                         TextureSet& set) {
  if (game == Game::DarkForces) {
    if (auto bm = loadBm(name, loader))
      return set.pictures.add({name, std::move(bm->frames.front())});
  } else if (auto pcx = loader.load(name, readPcx)) {
    return set.pictures.add({name, trimmed(std::move(pcx->image)), pcx->palette});
  }
  return missingPicture(name, set);
}

LevelColours loadColours(const Level& level, const ArtLoader& loader) {
  LevelColours colours = level.dialect->game == Game::Outlaws ? outlawsColours(level, loader)
                                                              : darkForcesColours(level, loader);
  if (colours.palettes.empty()) colours.palettes.emplace_back();
  return colours;
}

} // namespace adjoin

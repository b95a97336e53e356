#pragma once

#include "formats/archive/file_stack.hpp"
#include "formats/image/image.hpp"
#include "script/atx.hpp"

#include <set>

namespace adjoin {

struct Picture;
using PictureIndex = Index<Picture>;

struct Picture {
  std::string name;
  std::optional<Image> image;     // nothing when the file is missing or damaged
  std::optional<Palette> palette; // a PCX's own
};

/// One entry of a level's texture table.
struct Texture {
  IndexedVector<FrameIndex, PictureIndex> frames; // empty for an unused slot
  std::optional<AtxProgram> atx;
  int framesPerSecond = 0; // of a Dark Forces texture that plays by itself
  bool isSwitch = false;
  bool opaqueAsSign = false;
};

struct TextureSet {
  IndexedVector<PictureIndex, Picture> pictures;
  IndexedVector<TextureIndex, Texture> textures;
  /// What the game shows for a texture that it cannot load. "None" without the game's own art.
  PictureIndex defaultPicture;

  /// "None" where there is no texture.
  [[nodiscard]] PictureIndex pictureOf(const TextureMapping& mapping) const {
    if (!mapping.texture) return {};
    const auto& frames = textures[mapping.texture].frames;
    if (frames.empty()) return {};
    return frames[frames.has(mapping.frame) ? mapping.frame : FrameIndex{0}];
  }
};

/// A level's colours. Each is nothing when its file is missing.
struct LevelColours {
  IndexedVector<PaletteIndex, std::optional<Palette>> palettes; // never empty
  std::optional<ColourMap> colourMap;
};

struct Bm;
struct Pcx;
struct Sprite;

/// Roughly the memory that decoding adds. Only pictures can take far more than their file does.
[[nodiscard]] std::size_t decodedSize(const Bm& bm);
[[nodiscard]] std::size_t decodedSize(const Pcx& pcx);
[[nodiscard]] std::size_t decodedSize(const Sprite& sprite);
[[nodiscard]] std::size_t decodedSize(const auto& /*other*/) { return 0; }

/// Loads art within a memory budget, records each name in `artNames`, and reports damaged files.
struct ArtLoader {
  const FileStack& files;
  Diagnostics& diagnostics;
  std::set<std::string>& artNames;
  mutable std::size_t bytesUsed = 0; // of limits::levelArtBytes

  template <typename Decode>
  [[nodiscard]] auto load(const std::string& name, Decode decode) const
      -> std::optional<std::invoke_result_t<Decode, const File&>> {
    artNames.insert(name);
    const Source* source = files.sourceOf(name);
    if (source == nullptr || !reserveMemory(name, source->find(name)->size)) return std::nullopt;
    const PixelCounter counter;
    auto loaded = files.load(name, diagnostics, decode);
    // Charge damaged pictures too, or a level that uses many of them would take minutes to load.
    bytesUsed += loaded ? decodedSize(*loaded) : counter.pixels();
    return loaded;
  }

  /// Charges `bytes` to the budget, or reports that `name` does not fit and returns false.
  [[nodiscard]] bool reserveMemory(const std::string& name, std::size_t bytes) const;
};

/// Whether the stack has an archive with this file name.
[[nodiscard]] bool hasArchive(const FileStack& files, std::string_view name);
/// Whether the stack has the game's archives of art, so that art which is still missing would be
/// missing in the game too.
[[nodiscard]] bool hasGameArt(const FileStack& files, Game game);

[[nodiscard]] TextureSet loadTextures(const Level& level, const ArtLoader& loader);
/// Adds a lone PCX or BM, such as a model's texture, or else gives the default picture.
PictureIndex loadPicture(const std::string& name, Game game, const ArtLoader& loader,
                         TextureSet& set);
[[nodiscard]] LevelColours loadColours(const Level& level, const ArtLoader& loader);

/// The size in world units of the stand-in for a missing sign.
inline constexpr double missingSignSize = 4;

} // namespace adjoin

#include "viewer/assets/model_asset.hpp"

#include "formats/core/text.hpp"
#include "formats/model/model.hpp"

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

TexturedModel loadModel(AssetFiles& files, const std::string& name, Diagnostics& diagnostics) {
  constexpr std::uint8_t grey = 170;
  TexturedModel loaded{read3do(files.read(name), diagnostics)};
  const auto reporting = [&](auto load) {
    try {
      load();
    } catch (const InputError& error) {
      Diagnostic finding = error.diagnostic();
      finding.severity = Severity::Warning;
      diagnostics.add(std::move(finding));
    }
  };
  loaded.palette.fill({grey, grey, grey});
  reporting([&] {
    const FoundPalette palette = files.paletteOf(gameOfModel(loaded.model, files), name);
    palette.report(name, diagnostics);
    loaded.palette = palette.colours;
  });
  for (const std::string& texture : loaded.model.textures) {
    loaded.textures.add({1, 1, {{grey, grey, grey, 255}}});
    reporting([&] { loaded.textures.back() = files.still(texture); });
  }
  return loaded;
}

} // namespace adjoin

#pragma once

#include "formats/archive/file_stack.hpp"
#include "formats/core/strong_types.hpp"
#include "session/project/asset_kind.hpp"

#include <array>

namespace adjoin {

inline constexpr std::array<std::string_view, 5> assetKindNames{"Texture", "Animation", "Sprite",
                                                                "Model", "Sound"};

struct Asset {
  std::string name; // upper case
  AssetKind kind = AssetKind::Texture;
  std::string source; // the folder or archive whose copy wins
  std::uint64_t bytes = 0;

  /// The last part of `source`.
  [[nodiscard]] std::string_view sourceTitle() const;
};
using AssetIndex = Index<Asset>;

/// Every asset in a stack of sources, once each and by name. Making one reads no file.
class Catalogue {
public:
  Catalogue() = default;
  explicit Catalogue(const FileStack& files);

  [[nodiscard]] const IndexedVector<AssetIndex, Asset>& assets() const { return assets_; }
  /// Ignores letter case.
  [[nodiscard]] AssetIndex find(std::string_view name) const;
  /// The assets of `kind`, or of any, with every word of `query` in their name or source's title.
  [[nodiscard]] std::vector<AssetIndex> search(std::string_view query,
                                               std::optional<AssetKind> kind) const;

private:
  IndexedVector<AssetIndex, Asset> assets_;
};

} // namespace adjoin

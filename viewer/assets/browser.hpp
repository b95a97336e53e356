#pragma once

#include "viewer/assets/asset_files.hpp"
#include "viewer/assets/catalogue.hpp"
#include "viewer/assets/lazy_cache.hpp"
#include "viewer/assets/zoom_pane.hpp"

namespace adjoin {

/// The searchable list or grid of thumbnails, and which asset is chosen in it.
class Browser {
public:
  /// Lists the assets in `files`, keeping the search and the choice.
  void open(const FileStack& files);
  /// Fills the rest of the window. Returns whether an asset was clicked.
  bool draw(AssetFiles& files);
  /// Whether the last `draw` left thumbnails for later.
  [[nodiscard]] bool isLoading() const { return thumbnails_.isBehind(); }

  /// Clears the search if that would hide the asset.
  void choose(std::string_view name);
  /// Chooses the asset so many places on in the list.
  void move(std::ptrdiff_t places);
  void followArrowKeys();

  /// Empty until something is chosen. The file may since have gone.
  [[nodiscard]] const std::string& chosenName() const { return chosen_; }
  [[nodiscard]] const Asset* chosen() const;

private:
  struct Thumbnail {
    std::optional<PanelPicture> picture;
    std::string_view caption; // in place of a picture
    std::string problem;
  };

  [[nodiscard]] static Thumbnail makeThumbnail(const Asset& asset, AssetFiles& files);
  void drawFilters();
  bool drawCell(const Asset& asset, glm::vec2 size, AssetFiles& files);
  void revealChosen(float rowHeight);
  /// The end of `listed_` when the chosen asset is not in it.
  [[nodiscard]] std::vector<AssetIndex>::const_iterator findChosen() const;

  static constexpr std::size_t maxThumbnails = 1024;
  static constexpr std::chrono::milliseconds loadingPerFrame{4};

  Catalogue catalogue_;
  std::string query_;
  std::optional<AssetKind> kind_;
  std::vector<AssetIndex> listed_;
  std::string chosen_;
  bool revealsChosen_ = false;
  bool isGrid_ = true;
  std::ptrdiff_t columns_ = 1;
  LazyCache<Thumbnail> thumbnails_{maxThumbnails, loadingPerFrame};
};

} // namespace adjoin

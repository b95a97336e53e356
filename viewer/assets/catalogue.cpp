#include "viewer/assets/catalogue.hpp"

#include "formats/core/text.hpp"

#include <algorithm>

namespace adjoin {

std::string_view Asset::sourceTitle() const {
  const auto title = baseName(std::string_view{source}.substr(0, source.find_last_not_of('/') + 1));
  // A file named on the command line is a source of its own.
  return sameIgnoringCase(title, name) || title == "." ? "a loose file" : title;
}

Catalogue::Catalogue(const FileStack& files) {
  for (const auto& source : files.sources()) {
    for (const Source::Entry& entry : source->entries()) {
      const auto kind = assetKindOf(entry.name);
      if (kind && files.sourceOf(entry.name) == source.get())
        assets_.add({upperCase(entry.name), *kind, source->name(), entry.size});
    }
  }
  std::ranges::sort(assets_, {}, &Asset::name);
}

AssetIndex Catalogue::find(std::string_view name) const {
  const auto found = std::ranges::equal_range(assets_, upperCase(name), {}, &Asset::name);
  return found.empty() ? AssetIndex{} : AssetIndex{found.begin() - assets_.begin()};
}

std::vector<AssetIndex> Catalogue::search(std::string_view query,
                                          std::optional<AssetKind> kind) const {
  std::vector<AssetIndex> found;
  for (const AssetIndex index : assets_.indices()) {
    const Asset& asset = assets_[index];
    if (kind && asset.kind != kind) continue;
    if (matchesSearch(fmt::format("{} {}", asset.name, asset.sourceTitle()), query))
      found.push_back(index);
  }
  return found;
}

} // namespace adjoin

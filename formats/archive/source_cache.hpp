#pragma once

#include "formats/archive/source.hpp"

#include <map>
#include <memory>

namespace adjoin {

/// Lists each folder and ZIP once, for all who look at the same paths in turn. It never notices a
/// change, so it should last for one opening only, on one thread.
class SourceCache {
public:
  // These throw InputError.
  [[nodiscard]] std::shared_ptr<const Source> folder(const std::filesystem::path& path) const;
  [[nodiscard]] std::shared_ptr<const Source> zip(const std::filesystem::path& path) const;

private:
  // By the path as it was spelt, since findings repeat that.
  using Sources = std::map<std::string, std::shared_ptr<const Source>>;

  mutable Sources folders_;
  mutable Sources zips_;
};

} // namespace adjoin

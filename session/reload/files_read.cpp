#include "session/reload/files_read.hpp"

#include "formats/core/path.hpp"

#include <algorithm>

namespace adjoin {
namespace fs = std::filesystem;

ReadCallback FilesRead::readCallback() {
  return [self = shared_from_this()](const File& file) { self->add(toPath(file.name)); };
}

void FilesRead::add(const fs::path& file) {
  const std::scoped_lock lock{mutex_};
  names_.insert(normalPath(file).generic_string());
}

void FilesRead::clear() {
  const std::scoped_lock lock{mutex_};
  names_.clear();
}

bool FilesRead::includes(const fs::path& path) const {
  const fs::path normal = normalPath(path);
  const std::string prefix = normal == "." ? "" : (normal / "").generic_string();
  const std::scoped_lock lock{mutex_};
  const auto below = names_.lower_bound(prefix);
  return names_.contains(normal.generic_string()) ||
         (below != names_.end() && below->starts_with(prefix));
}

bool FilesRead::includesAny(const std::set<fs::path>& paths) const {
  return std::ranges::any_of(paths, [this](const fs::path& path) { return includes(path); });
}

} // namespace adjoin

#include "formats/archive/source.hpp"

#include "formats/core/text.hpp"

#include <algorithm>

namespace adjoin {
namespace fs = std::filesystem;

void Source::add(Entry entry) {
  if (byName_.try_emplace(upperCase(entry.name), entries_.size()).second) {
    entries_.push_back(std::move(entry));
  }
}

const Source::Entry* Source::find(std::string_view name) const {
  const auto found = byName_.find(upperCase(name));
  return found == byName_.end() ? nullptr : &entries_[found->second];
}

Source::Entry looseEntry(const fs::path& path) {
  std::error_code ignored; // reading it will say what is wrong
  return {path.filename().string(), fs::file_size(path, ignored),
          [path] { return readFile(path); }};
}

Source openFolder(const fs::path& folder) {
  const fs::path listed = folder.empty() ? "." : folder;
  std::error_code error;
  std::vector<fs::path> paths;
  for (const auto& item : fs::directory_iterator{listed, error}) {
    std::error_code ignored;
    const auto name = item.path().filename();
    // macOS leaves a "._" twin beside every file that it copies.
    if (item.is_regular_file(ignored) && !name.string().starts_with("._")) {
      paths.push_back(folder / name);
    }
  }
  if (error)
    throw InputError{codes::unreadable, listed.string(), "cannot list: " + error.message()};

  std::ranges::sort(paths);
  Source source{listed.string()};
  for (const auto& path : paths) source.add(looseEntry(path));
  return source;
}

} // namespace adjoin

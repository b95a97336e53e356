#include "formats/archive/source.hpp"

#include "formats/core/text.hpp"

#include <algorithm>

namespace adjoin {
namespace fs = std::filesystem;
namespace {

fs::path orHere(const fs::path& folder) { return folder.empty() ? "." : folder; }

std::string hiddenKey(std::string_view folder, std::string_view name) {
  return upperCase(folder) + '/' + upperCase(name);
}

} // namespace

void Source::add(Entry entry) {
  if (byName_.try_emplace(upperCase(entry.name), entries_.size()).second) {
    entries_.push_back(std::move(entry));
  } else if (!entry.folder.empty()) {
    std::string key = hiddenKey(entry.folder, entry.name);
    hidden_.try_emplace(std::move(key), std::move(entry));
  }
}

const Source::Entry* Source::find(std::string_view name) const {
  const auto found = byName_.find(upperCase(name));
  return found == byName_.end() ? nullptr : &entries_[found->second];
}

const Source::Entry* Source::findIn(std::string_view folder, std::string_view name) const {
  const Entry* first = find(name);
  if (first == nullptr || sameIgnoringCase(first->folder, folder)) return first;
  const auto found = hidden_.find(hiddenKey(folder, name));
  return found == hidden_.end() ? nullptr : &found->second;
}

std::string Source::pathOf(std::string_view entryName) const {
  const bool isThatFile = sameIgnoringCase(baseName(name_), entryName);
  return isThatFile ? name_ : name_ + "/" + find(entryName)->name;
}

Source Source::watchedBy(const std::function<void(const File&)>& watcher) const {
  const auto watch = [&](Entry& entry) {
    entry.read = [watcher, read = entry.read] {
      File file = read();
      watcher(file);
      return file;
    };
  };
  Source copy = *this;
  for (Entry& entry : copy.entries_) watch(entry);
  for (auto& [key, entry] : copy.hidden_) watch(entry);
  return copy;
}

Source::Entry looseEntry(const fs::path& path) {
  std::error_code ignored; // reading it will say what is wrong
  return {path.filename().string(), fs::file_size(path, ignored),
          [path] { return readFile(path); }};
}

std::vector<fs::path> listFolder(const fs::path& folder) {
  std::error_code error;
  std::vector<fs::path> paths;
  for (fs::directory_iterator item{orHere(folder), error}; item != fs::directory_iterator{};
       item.increment(error)) {
    paths.push_back(folder / item->path().filename());
  }
  if (error) {
    throw InputError{codes::unreadable, orHere(folder).string(), "cannot list: " + error.message()};
  }
  std::ranges::sort(paths);
  return paths;
}

Source openFolder(const fs::path& folder) {
  Source source{orHere(folder).string()};
  for (const auto& path : listFolder(folder)) {
    std::error_code ignored;
    // macOS leaves a "._" twin beside every file that it copies.
    if (fs::is_regular_file(path, ignored) && !path.filename().string().starts_with("._")) {
      source.add(looseEntry(path));
    }
  }
  return source;
}

} // namespace adjoin

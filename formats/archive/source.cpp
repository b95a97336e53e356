#include "formats/archive/source.hpp"

#include "formats/core/file_kinds.hpp"
#include "formats/core/real_path.hpp"
#include "formats/core/text.hpp"

#include <algorithm>

namespace adjoin {
namespace fs = std::filesystem;
namespace {

fs::path orCurrentFolder(const fs::path& folder) { return folder.empty() ? "." : folder; }

} // namespace

File Source::Entry::read() const {
  requireReadableSize(path, size, sizeLimitOf(name));
  File file = readRaw();
  if (watcher) watcher(file);
  return file;
}

void Source::add(Entry entry) {
  if (entry.path.empty()) entry.path = name_ + "/" + entry.name;
  if (const auto [first, isNew] = byName_.try_emplace(upperCase(entry.name), entries_.size());
      isNew) {
    entries_.push_back(std::move(entry));
  } else {
    hidden_.emplace(first->first, std::move(entry));
  }
}

const Source::Entry* Source::find(std::string_view name) const {
  const auto found = byName_.find(upperCase(name));
  return found == byName_.end() ? nullptr : &entries_[found->second];
}

std::vector<const Source::Entry*> Source::findAll(std::string_view name) const {
  std::vector<const Entry*> found;
  if (const Entry* first = find(name)) found.push_back(first);
  for (auto [next, end] = hidden_.equal_range(upperCase(name)); next != end; ++next)
    found.push_back(&next->second);
  return found;
}

const Source::Entry* Source::findIn(std::string_view folder, std::string_view name) const {
  for (const Entry* entry : findAll(name)) {
    if (sameIgnoringCase(baseName(entry->folder), folder)) return entry;
  }
  return nullptr;
}

std::vector<Source::Entry> Source::allEntries() const {
  std::vector<Entry> all = entries_;
  for (const auto& [name, entry] : hidden_) all.push_back(entry);
  return all;
}

void Source::changeEntries(const std::function<void(Entry&)>& change) {
  for (Entry& entry : entries_) change(entry);
  for (auto& [name, entry] : hidden_) change(entry);
}

Source Source::withReadCallback(const ReadCallback& watcher) const {
  Source copy = *this;
  copy.changeEntries([&](Entry& entry) { entry.watcher = watcher; });
  return copy;
}

bool haveSameBytes(const Source::Entry& a, const Source::Entry& b) {
  try {
    return a.size == b.size && a.readRaw().bytes == b.readRaw().bytes;
  } catch (const InputError&) {
    return false;
  }
}

Source::Entry looseEntry(const fs::path& path) {
  std::error_code error; // reading the file will say what is wrong
  const std::uint64_t size = fs::file_size(path, error);
  return {path.filename().string(), error ? 0 : size, [path] { return readFile(path); },
          path.string()};
}

fs::path normalPath(const fs::path& path) {
  const fs::path normal = withoutDots(path);
  return normal.has_filename() ? normal : normal.parent_path();
}

std::string locationOf(const fs::path& path) {
  return normalPath(absolutePath(orCurrentFolder(path))).string();
}

std::vector<fs::path> listFolder(const fs::path& folder) {
  std::error_code error;
  std::vector<fs::path> paths;
  for (fs::directory_iterator item{orCurrentFolder(folder), error};
       item != fs::directory_iterator{}; item.increment(error)) {
    paths.push_back(folder / item->path().filename());
  }
  if (error) {
    throw InputError{codes::unreadable, orCurrentFolder(folder).string(),
                     "cannot list: " + error.message()};
  }
  std::ranges::sort(paths);
  return paths;
}

Source openFolder(const fs::path& folder) {
  Source source{orCurrentFolder(folder).string(), Source::Kind::Loose};
  for (const auto& path : listFolder(folder)) {
    if (isHiddenOrBackup(path.filename().string())) continue;
    std::error_code ignored;
    const fs::file_status status = fs::status(path, ignored);
    if (fs::is_regular_file(status) || (!fs::exists(status) && fs::is_symlink(path, ignored)))
      source.add(looseEntry(path));
  }
  return source;
}

} // namespace adjoin

#pragma once

#include "formats/core/diagnostics.hpp"
#include "formats/core/file.hpp"

#include <functional>
#include <unordered_map>
#include <vector>

namespace adjoin {

/// A flat set of files, such as a folder or an archive. Each is read only when asked for.
class Source {
public:
  struct Entry {
    std::string name; // in its own letter case
    std::uint64_t size = 0;
    std::function<File()> read; // throws InputError
    std::string folder;         // in a ZIP, the name of the folder that it lies directly in
  };

  explicit Source(std::string name) : name_{std::move(name)} {}

  /// Of two entries with one name the first counts, as in the games.
  void add(Entry entry);
  /// In any letter case. Null when absent.
  [[nodiscard]] const Entry* find(std::string_view name) const;
  /// The same for an entry with that `folder`, even one that a namesake hides.
  [[nodiscard]] const Entry* findIn(std::string_view folder, std::string_view name) const;

  /// What findings call one of its files, which for a loose file is its path.
  [[nodiscard]] std::string pathOf(std::string_view entryName) const;

  /// A copy that shows `watcher` each file as it is read.
  [[nodiscard]] Source watchedBy(const std::function<void(const File&)>& watcher) const;

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }

private:
  std::string name_;
  std::vector<Entry> entries_;
  std::unordered_map<std::string, std::size_t> byName_;
  std::unordered_map<std::string, Entry> hidden_; // by folder and name
};

/// An entry for a file on disk.
[[nodiscard]] Source::Entry looseEntry(const std::filesystem::path& path);

/// Everything directly in `folder`, by name. Throws InputError.
[[nodiscard]] std::vector<std::filesystem::path> listFolder(const std::filesystem::path& folder);

/// The files directly in `folder`, by name. Throws InputError.
[[nodiscard]] Source openFolder(const std::filesystem::path& folder);

} // namespace adjoin

#pragma once

#include "formats/core/diagnostics.hpp"
#include "formats/core/file.hpp"

#include <functional>
#include <unordered_map>
#include <vector>

namespace adjoin {

using ReadCallback = std::function<void(const File&)>;

/// A flat set of files, such as a folder or an archive. Each is read only when asked for.
class Source {
public:
  struct Entry {
    std::string name; // in its own letter case
    std::uint64_t size = 0;
    /// Reads without the size limit or `watcher`, for copying and comparing. Throws InputError.
    std::function<File()> readRaw;
    std::string path;   // what findings call the file; `add` fills it in if empty
    std::string folder; // the file's folder in a ZIP, or the subfolder of a custom logic
    ReadCallback watcher;

    /// Reads the file and passes it to `watcher`. Throws InputError, also past its size limit.
    [[nodiscard]] File read() const;
  };
  enum class Kind : bool { Archive, Loose };

  explicit Source(std::string name, Kind kind = Kind::Archive)
      : name_{std::move(name)}, kind_{kind} {}

  /// The first entry of a name is used, as in the games. Later entries of that name are hidden.
  void add(Entry entry);
  /// In any letter case. Null when absent.
  [[nodiscard]] const Entry* find(std::string_view name) const;
  /// Every entry of this name, the visible entry first.
  [[nodiscard]] std::vector<const Entry*> findAll(std::string_view name) const;
  /// The first entry of this name directly in a folder called `folder`, or null.
  [[nodiscard]] const Entry* findIn(std::string_view folder, std::string_view name) const;

  /// An entry's name in diagnostics, which for a loose file is its path.
  [[nodiscard]] std::string pathOf(std::string_view entryName) const {
    return find(entryName)->path;
  }

  /// Calls `change` with each of `allEntries`, in their order. It must leave the names alone.
  void changeEntries(const std::function<void(Entry&)>& change);
  /// A copy that calls `watcher`, instead of any earlier watcher, with each file that is read.
  [[nodiscard]] Source withReadCallback(const ReadCallback& watcher) const;

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] Kind kind() const { return kind_; }
  [[nodiscard]] bool isLoose() const { return kind_ == Kind::Loose; }
  /// The visible entries.
  [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
  /// The visible entries, and then the hidden entries.
  [[nodiscard]] std::vector<Entry> allEntries() const;

private:
  std::string name_;
  Kind kind_;
  std::vector<Entry> entries_;
  // Both maps are keyed by the name in upper case.
  std::unordered_map<std::string, std::size_t> byName_;
  std::multimap<std::string, Entry> hidden_;
};

/// Whether two files have the same bytes. False when either cannot be read.
[[nodiscard]] bool haveSameBytes(const Source::Entry& a, const Source::Entry& b);

/// An entry for a file on disk.
[[nodiscard]] Source::Entry looseEntry(const std::filesystem::path& path);

/// One spelling for `lv`, `lv/` and `./lv`. Links are not followed.
[[nodiscard]] std::filesystem::path normalPath(const std::filesystem::path& path);
/// The absolute `normalPath`, which identifies a file that is named in two ways.
[[nodiscard]] std::string locationOf(const std::filesystem::path& path);

/// Everything directly in `folder`, by name. Throws InputError.
[[nodiscard]] std::vector<std::filesystem::path> listFolder(const std::filesystem::path& folder);

/// The files directly in `folder`, by name, without hidden files and backups. A broken link is
/// listed, so that reading it reports the cause. Throws InputError.
[[nodiscard]] Source openFolder(const std::filesystem::path& folder);

} // namespace adjoin

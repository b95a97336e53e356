// Windows refuses to rename a folder while anything below it is open, even for watching. So only
// the root of each drive is opened, and the changes below it are sifted by name. What a link leads
// to changes under another name, so a path with a link in it is polled.

#include "viewer/platform/win32.hpp"

#include "formats/core/real_path.hpp"

#include <algorithm>
#include <future>
#include <map>
#include <optional>
#include <thread>

namespace adjoin::platform {
namespace fs = std::filesystem;
namespace {

using Paths = std::set<fs::path>;

/// A symbolic link, a junction, or a file with several names.
bool hasOtherName(const fs::path& path) {
  const DWORD attributes = GetFileAttributesW(path.c_str());
  if (attributes == INVALID_FILE_ATTRIBUTES) return false;
  // This opens a folder too, without which Wine would report no change in that folder.
  const DWORD names = informationOf(path).nNumberOfLinks;
  return (attributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 ||
         ((attributes & FILE_ATTRIBUTE_DIRECTORY) == 0 && names > 1);
}

/// Goes from the root down, because Wine watches a folder only once it watches the parent.
bool passesLink(const fs::path& path) {
  return path.has_relative_path() && (passesLink(path.parent_path()) || hasOtherName(path));
}

/// Whether a step of `path`, or an entry directly in it, is a link.
bool involvesLink(const fs::path& path) {
  if (passesLink(path)) return true;
  std::error_code ignored;
  for (fs::directory_iterator item{path, ignored}; item != fs::directory_iterator{};
       item.increment(ignored)) {
    if (hasOtherName(*item)) return true;
  }
  return false;
}

/// A path as notifications spell it: from the root, and with no short names such as PROGRA~1.
std::wstring longName(const fs::path& path) {
  std::wstring name(UNICODE_STRING_MAX_CHARS, L'\0');
  name.resize(GetLongPathNameW(path.c_str(), name.data(), UNICODE_STRING_MAX_CHARS));
  if (!name.empty()) return name;
  return path.has_relative_path() ? longName(path.parent_path()) / path.filename() : path;
}

std::wstring fullName(const fs::path& path) {
  const fs::path whole = withoutDots(path);
  return longName(whole.has_filename() ? whole : whole.parent_path());
}

/// The drive or the network share of a path, ending in a backslash.
std::wstring rootOf(const std::wstring& path) {
  if (!path.starts_with(LR"(\\)")) return fs::path{path}.root_path();
  return path.substr(0, path.find(L'\\', path.find(L'\\', 2) + 1)) + L'\\';
}

/// What follows `folder` in `path`, in any letter case. Nothing unless `path` is it or is below it.
std::optional<std::wstring_view> partBelow(std::wstring_view folder, std::wstring_view path) {
  if (folder.ends_with(L'\\')) folder.remove_suffix(1);
  const int size = static_cast<int>(folder.size());
  if (path.size() < folder.size() || (path.size() > folder.size() && path[size] != L'\\') ||
      CompareStringOrdinal(folder.data(), size, path.data(), size, TRUE) != CSTR_EQUAL)
    return std::nullopt;
  return path.substr(std::min(folder.size() + 1, path.size()));
}

/// Whether a program that is writing the file keeps others from reading it.
bool isLockedByWriter(const fs::path& file) {
  return !openShared(file, GENERIC_READ) && GetLastError() == ERROR_SHARING_VIOLATION;
}

/// The changes on one drive. It must stay on the thread that made it.
class DriveChanges {
public:
  struct Change {
    std::wstring path;
    bool isOfName = false; // made, removed or renamed, rather than written
  };

  explicit DriveChanges(std::wstring root) : root_{std::move(root)} { listen(); }
  DriveChanges(const DriveChanges&) = delete;
  DriveChanges& operator=(const DriveChanges&) = delete;
  ~DriveChanges() {
    if (!isListening_) return;
    CancelIo(folder_.get());
    DWORD size = 0;
    GetOverlappedResult(folder_.get(), &overlapped_, &size, TRUE); // until the buffer is free
  }

  /// False when the drive is missing, or its file system has no notifications.
  [[nodiscard]] bool isListening() const { return isListening_; }

  /// An event that is set while there are changes to take.
  [[nodiscard]] HANDLE signal() const { return signal_.get(); }

  /// The changes since the last call. When some were lost, one change names the root.
  std::vector<Change> take() {
    if (WaitForSingleObject(signal(), 0) != WAIT_OBJECT_0) return {};
    DWORD size = 0;
    const bool succeeded = GetOverlappedResult(folder_.get(), &overlapped_, &size, FALSE) != 0;
    isListening_ = succeeded || GetLastError() == ERROR_NOTIFY_ENUM_DIR;
    ResetEvent(signal());
    std::vector<Change> changes;
    for (DWORD offset = 0; succeeded && offset < size;) {
      const auto* entry = reinterpret_cast<const FILE_NOTIFY_INFORMATION*>(&buffer_[offset]);
      changes.push_back(
          {root_ + std::wstring{entry->FileName, entry->FileNameLength / sizeof(wchar_t)},
           entry->Action != FILE_ACTION_MODIFIED});
      offset = entry->NextEntryOffset == 0 ? size : offset + entry->NextEntryOffset;
    }
    if (isListening_) listen();
    if (changes.empty() || !isListening_) changes.push_back({root_, true});
    return changes;
  }

private:
  void listen() {
    constexpr DWORD kinds = FILE_NOTIFY_CHANGE_FILE_NAME | FILE_NOTIFY_CHANGE_DIR_NAME |
                            FILE_NOTIFY_CHANGE_SIZE | FILE_NOTIFY_CHANGE_LAST_WRITE;
    isListening_ =
        folder_ && ReadDirectoryChangesW(folder_.get(), buffer_.data(), buffer_.size(), TRUE, kinds,
                                         nullptr, &overlapped_, nullptr) != 0;
  }

  std::wstring root_;
  Handle folder_ = openShared(root_, FILE_LIST_DIRECTORY, FILE_FLAG_OVERLAPPED);
  // A network takes no more than 64 KiB.
  std::vector<std::byte> buffer_ =
      std::vector<std::byte>(GetDriveTypeW(root_.c_str()) == DRIVE_REMOTE ? 1 << 16 : 1 << 20);
  Handle signal_{CreateEventW(nullptr, TRUE, FALSE, nullptr)};
  OVERLAPPED overlapped_{.hEvent = signal_.get()};
  bool isListening_ = false;
};

class WindowsWatch : public FileWatch {
public:
  explicit WindowsWatch(WatchRequest request) : request_{std::move(request)} {
    started_.get_future().wait();
  }

  ~WindowsWatch() override {
    SetEvent(quit_.get());
    reader_.join();
  }

private:
  void startPolling(const fs::path& path) {
    polled_[path] = pollFiles({request_.base, {path}, request_.onChange});
  }

  void interpret(const DriveChanges::Change& change) {
    for (const auto& [path, name] : names_) {
      if (polled_.contains(path)) continue;
      const auto entry = partBelow(name, change.path);
      const bool isEntry = entry && !entry->empty() && entry->find(L'\\') == entry->npos;
      if (!isEntry && !partBelow(change.path, name)) continue;
      std::error_code ignored;
      const bool isFolder = change.path == rootOf(name) || fs::is_directory(change.path, ignored);
      // A folder counts as written whenever something in it changes.
      if (isFolder && !change.isOfName) continue;
      // A folder that has been put in place may hold links, and Wine reports nothing from it.
      if ((isFolder && !isEntry) || hasOtherName(change.path)) startPolling(path);
      changed_.insert(isEntry ? path / *entry : path);
    }
  }

  void run() {
    constexpr DWORD retryMilliseconds = 20;
    for (const fs::path& path : request_.paths) {
      const std::wstring& name = names_[path] = fullName(absolutePath(path, request_.base));
      const std::wstring root = rootOf(name);
      if (!drives_.try_emplace(root, root).first->second.isListening() || involvesLink(name))
        startPolling(path);
    }
    started_.set_value();

    std::vector<HANDLE> signals{quit_.get()};
    for (const auto& [root, drive] : drives_) signals.push_back(drive.signal());
    while (WaitForMultipleObjects(signals.size(), signals.data(), FALSE,
                                  changed_.empty() ? INFINITE : retryMilliseconds) !=
           WAIT_OBJECT_0) {
      for (auto& [root, drive] : drives_) {
        for (const auto& change : drive.take()) interpret(change);
      }
      // Windows gives no notice when a writer closes a file, so a locked file is tried again.
      std::erase_if(changed_, [&](const fs::path& path) {
        if (isLockedByWriter(absolutePath(path, request_.base))) return false;
        request_.onChange(path);
        return true;
      });
    }
    drives_.clear();
  }

  WatchRequest request_;
  std::map<fs::path, std::wstring> names_;      // the full name of each requested path
  std::map<std::wstring, DriveChanges> drives_; // by root
  std::map<fs::path, std::unique_ptr<FileWatch>> polled_;
  Paths changed_; // not yet reported
  Handle quit_{CreateEventW(nullptr, TRUE, FALSE, nullptr)};
  std::promise<void> started_;
  std::thread reader_{&WindowsWatch::run, this};
};

} // namespace

std::unique_ptr<FileWatch> watchFiles(WatchRequest request) {
  return std::make_unique<WindowsWatch>(std::move(request));
}

} // namespace adjoin::platform

#include "formats/core/real_path.hpp"

#ifdef _WIN32
#include <windows.h>
#endif

namespace adjoin {
namespace fs = std::filesystem;

bool isNetworkPath(const fs::path& path) {
  return fs::path::preferred_separator == '\\' && path.string().starts_with(R"(\\)");
}

fs::path withoutDots(const fs::path& path) {
  if (!isNetworkPath(path)) return path.lexically_normal();
  return fs::path{R"(\\)"} += path.relative_path().lexically_normal();
}

fs::path absolutePath(const fs::path& path, const fs::path& base) {
  fs::path whole = isNetworkPath(path) ? path : base / path;
  if (isNetworkPath(whole)) return whole;
  std::error_code error;
  fs::path absolute = fs::absolute(whole, error);
  return error ? whole : absolute;
}

fs::path realPath(const fs::path& path) {
  fs::path absolute = absolutePath(path);
  if (isNetworkPath(absolute)) return withoutDots(absolute);
  std::error_code error;
  fs::path real = fs::weakly_canonical(absolute, error);
  return error ? absolute : real;
}

bool pathExists(const fs::path& path) {
  std::error_code error;
  return fs::exists(path, error);
}

bool isFile(const fs::path& path) {
  std::error_code error;
  return fs::is_regular_file(path, error);
}

bool isFolder(const fs::path& path) {
  std::error_code error;
  return fs::is_directory(path, error);
}

bool isSameFile(const fs::path& a, const fs::path& b) {
  std::error_code error;
  return fs::equivalent(a, b, error);
}

std::vector<fs::directory_entry> entriesOf(const fs::path& folder) {
  std::vector<fs::directory_entry> entries;
  std::error_code error;
  for (fs::directory_iterator item{folder, error}; item != end(item); item.increment(error))
    entries.push_back(*item);
  return entries;
}

std::optional<fs::path> fileHolding(fs::path path) {
  for (; path.has_relative_path(); path = path.parent_path()) {
    if (isFile(path)) return path;
  }
  return std::nullopt;
}

#ifdef _WIN32
bool isLink(const fs::path& path) {
  WIN32_FIND_DATAW found{};
  const HANDLE search = FindFirstFileW(path.c_str(), &found);
  if (search == INVALID_HANDLE_VALUE) return false;
  FindClose(search);
  // Files that are kept in the cloud are reparse points too, but stand for no other name.
  return (found.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 &&
         IsReparseTagNameSurrogate(found.dwReserved0) != 0;
}

fs::path followLink(const fs::path& link) {
  const HANDLE file = CreateFileW(link.c_str(), 0, FILE_SHARE_VALID_FLAGS, nullptr, OPEN_EXISTING,
                                  FILE_FLAG_BACKUP_SEMANTICS, nullptr);
  if (file == INVALID_HANDLE_VALUE) return link;
  std::wstring name(UNICODE_STRING_MAX_CHARS, L'\0');
  name.resize(GetFinalPathNameByHandleW(file, name.data(), UNICODE_STRING_MAX_CHARS, 0));
  CloseHandle(file);
  // The name starts with \\?\ or \\?\UNC\, which MinGW's functions do not take.
  if (name.starts_with(LR"(\\?\UNC\)")) return name.erase(2, 6);
  return name.empty() ? link : fs::path{name.substr(4)};
}
#else
bool isLink(const fs::path& path) {
  std::error_code ignored;
  return fs::is_symlink(path, ignored);
}

fs::path followLink(const fs::path& link) {
  std::error_code ignored;
  return link.parent_path() / fs::read_symlink(link, ignored);
}
#endif

} // namespace adjoin

#pragma once

#include "viewer/platform/system.hpp"

#include <windows.h>

/// What the files for Windows share. They call the wide functions of the system.
namespace adjoin::platform {

struct HandleCloser {
  void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

/// Opens a file or a folder, and leaves others free to write, rename or delete it. Null on failure.
[[nodiscard]] Handle openShared(const std::filesystem::path& path, DWORD access, DWORD flags = 0);
/// Follows links. All is zero on failure.
[[nodiscard]] BY_HANDLE_FILE_INFORMATION informationOf(const std::filesystem::path& path);

[[nodiscard]] std::wstring toWide(std::string_view utf8);
[[nodiscard]] std::string toUtf8(std::wstring_view wide);

/// A text in the registry, or empty.
[[nodiscard]] std::wstring registryText(HKEY root, const std::wstring& key, const wchar_t* name);

} // namespace adjoin::platform

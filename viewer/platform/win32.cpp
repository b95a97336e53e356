#include "viewer/platform/win32.hpp"

namespace adjoin::platform {
namespace fs = std::filesystem;

Handle openShared(const fs::path& path, DWORD access, DWORD flags) {
  HANDLE handle =
      CreateFileW(path.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                  nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS | flags, nullptr);
  return Handle{handle == INVALID_HANDLE_VALUE ? nullptr : handle};
}

BY_HANDLE_FILE_INFORMATION informationOf(const fs::path& path) {
  BY_HANDLE_FILE_INFORMATION information{};
  if (const Handle file = openShared(path, FILE_READ_ATTRIBUTES))
    GetFileInformationByHandle(file.get(), &information);
  return information;
}

std::wstring toWide(std::string_view utf8) {
  const int size = static_cast<int>(utf8.size());
  std::wstring wide(utf8.size(), L'\0');
  wide.resize(MultiByteToWideChar(CP_UTF8, 0, utf8.data(), size, wide.data(), size));
  return wide;
}

std::string toUtf8(std::wstring_view wide) {
  constexpr int maxBytesPerUnit = 3;
  const int size = static_cast<int>(wide.size());
  std::string utf8(wide.size() * maxBytesPerUnit, '\0');
  utf8.resize(WideCharToMultiByte(CP_UTF8, 0, wide.data(), size, utf8.data(),
                                  size * maxBytesPerUnit, nullptr, nullptr));
  return utf8;
}

std::wstring registryText(HKEY root, const std::wstring& key, const wchar_t* name) {
  std::wstring text(UNICODE_STRING_MAX_CHARS, L'\0');
  DWORD bytes = UNICODE_STRING_MAX_CHARS * sizeof(wchar_t);
  if (RegGetValueW(root, key.c_str(), name, RRF_RT_REG_SZ, nullptr, text.data(), &bytes) != 0)
    return {};
  return text.substr(0, text.find(L'\0'));
}

} // namespace adjoin::platform

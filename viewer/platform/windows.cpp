// Narrow text is UTF-8 throughout, because adjoin.manifest asks for that.

#include "viewer/platform/system.hpp"

#include <windows.h>
// This one needs windows.h first.
#include <psapi.h>

#include <array>
#include <bit>

namespace adjoin::platform {
namespace fs = std::filesystem;
namespace {

/// As the C runtime will take it apart again: backslashes are doubled only before a quote.
std::string inQuotes(const std::string& word) {
  std::string text = "\"";
  std::size_t backslashes = 0;
  for (const char c : word) {
    if (c == '"') text.append(backslashes + 1, '\\');
    backslashes = c == '\\' ? backslashes + 1 : 0;
    text += c;
  }
  return text.append(backslashes, '\\') + '"';
}

} // namespace

fs::path programFile() {
  std::wstring name(UNICODE_STRING_MAX_CHARS, L'\0');
  name.resize(GetModuleFileNameW(nullptr, name.data(), UNICODE_STRING_MAX_CHARS));
  return name;
}

fs::path fontFile(Typeface face) {
  return fs::path{environmentVariable("SystemRoot")} / "Fonts" /
         (face == Typeface::Code ? "consola.ttf" : "segoeui.ttf");
}

fs::path homeFolder() { return environmentVariable("USERPROFILE"); }
fs::path settingsFolder() { return fs::path{environmentVariable("APPDATA")} / "Adjoin"; }
fs::path dataFolder() { return settingsFolder(); }
Launchers launchers() { return {"notepad", ""}; }

std::vector<fs::path> installSearchPaths() {
  const fs::path programs = environmentVariable("ProgramFiles(x86)");
  return {programs / "Steam/steamapps/common", programs / "GOG Galaxy/Games",
          environmentVariable("SystemDrive") + "/GOG Games"};
}

void showFatalError(const std::string& text) {
  if (GetFileType(GetStdHandle(STD_ERROR_HANDLE)) != FILE_TYPE_UNKNOWN) return printError(text);
  MessageBoxA(nullptr, text.c_str(), "Adjoin", MB_ICONERROR | MB_SETFOREGROUND);
}

std::chrono::nanoseconds processTime() {
  using Units = std::chrono::duration<std::int64_t, std::ratio<1, 10'000'000>>;
  FILETIME created{};
  FILETIME ended{};
  FILETIME kernel{};
  FILETIME user{};
  GetProcessTimes(GetCurrentProcess(), &created, &ended, &kernel, &user);
  return Units{std::bit_cast<std::int64_t>(kernel) + std::bit_cast<std::int64_t>(user)};
}

double peakMegabytes() {
  PROCESS_MEMORY_COUNTERS memory{};
  GetProcessMemoryInfo(GetCurrentProcess(), &memory, sizeof memory);
  return static_cast<double>(memory.PeakWorkingSetSize) / (1 << 20);
}

std::shared_ptr<void> lockFile(const fs::path& path) {
  HANDLE file = CreateFileW(path.c_str(), GENERIC_WRITE, FILE_SHARE_DELETE, nullptr, OPEN_ALWAYS,
                            FILE_ATTRIBUTE_NORMAL, nullptr);
  if (file == INVALID_HANDLE_VALUE && GetLastError() == ERROR_SHARING_VIOLATION) return nullptr;
  return {file, CloseHandle};
}

void launch(const std::vector<std::string>& words) {
  // Windows hands a batch file's arguments to its shell, which would obey a file's name.
  const auto extension = fs::path{words.at(0)}.extension().string();
  if (lstrcmpiA(extension.c_str(), ".bat") == 0 || lstrcmpiA(extension.c_str(), ".cmd") == 0) {
    throw std::system_error{std::make_error_code(std::errc::invalid_argument),
                            "name the editor's .exe, not " + words[0]};
  }
  std::string line;
  for (const std::string& word : words) line += inQuotes(word) + " ";
  STARTUPINFOA startup{.cb = sizeof startup};
  PROCESS_INFORMATION child{};
  if (CreateProcessA(nullptr, line.data(), nullptr, nullptr, FALSE, 0, nullptr, nullptr, &startup,
                     &child) == 0) {
    throw std::system_error{static_cast<int>(GetLastError()), std::system_category(),
                            "cannot start " + words[0]};
  }
  CloseHandle(child.hThread);
  CloseHandle(child.hProcess);
}

std::unique_ptr<FileWatch> watchFiles(WatchRequest request) {
  return pollFiles(std::move(request));
}

void silenceSoundLibraries() {}

} // namespace adjoin::platform

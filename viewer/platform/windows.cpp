#include "formats/core/path.hpp"
#include "viewer/platform/win32.hpp"

#include <io.h>
#include <psapi.h>

#include <array>
#include <cstdio>

namespace adjoin::platform {
namespace fs = std::filesystem;
namespace {

/// GOG's installers and its client keep one key for each game.
std::vector<RegisteredGame> gogGames() {
  std::vector<RegisteredGame> games;
  HKEY list = nullptr;
  if (RegOpenKeyExW(HKEY_LOCAL_MACHINE, LR"(SOFTWARE\WOW6432Node\GOG.com\Games)", 0, KEY_READ,
                    &list) != 0)
    return games;
  std::array<wchar_t, 256> key{};
  for (DWORD i = 0; RegEnumKeyW(list, i, key.data(), key.size()) == 0; ++i) {
    games.push_back({toUtf8(registryText(list, key.data(), L"gameName")),
                     registryText(list, key.data(), L"path")});
  }
  RegCloseKey(list);
  return games;
}

} // namespace

std::string environmentVariable(const char* name) {
  const wchar_t* value = _wgetenv(toWide(name).c_str());
  return value == nullptr ? "" : toUtf8(value);
}

fs::path programFile() {
  std::wstring name(UNICODE_STRING_MAX_CHARS, L'\0');
  name.resize(GetModuleFileNameW(nullptr, name.data(), UNICODE_STRING_MAX_CHARS));
  return name;
}

fs::path fontFile(Typeface face) {
  const fs::path fonts = environmentPath("SystemRoot") / "Fonts";
  return face == Typeface::Code ? fonts / "consola.ttf" : fonts / "segoeui.ttf";
}

fs::path homeFolder() { return environmentPath("USERPROFILE"); }
fs::path settingsFolder() { return environmentPath("APPDATA") / "Adjoin"; }
fs::path dataFolder() { return settingsFolder(); }

InstallPlaces installPlaces() {
  const fs::path programs = environmentPath("ProgramFiles(x86)");
  return {
      .gameParents = {programs / "GOG Galaxy" / "Games",
                      toPath(environmentVariable("SystemDrive") + "/GOG Games")},
      .steamFolders = {registryText(HKEY_CURRENT_USER, LR"(Software\Valve\Steam)", L"SteamPath"),
                       registryText(HKEY_LOCAL_MACHINE, LR"(SOFTWARE\WOW6432Node\Valve\Steam)",
                                    L"InstallPath")},
      .registeredGames = gogGames()};
}

std::chrono::nanoseconds processTime() {
  // GetProcessTimes moves in steps of about 16 ms, which is longer than most of what is timed.
  return std::chrono::steady_clock::now().time_since_epoch();
}

bool isErrorStreamTerminal() { return _isatty(_fileno(stderr)) != 0; }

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

FileState stateOf(const fs::path& file) {
  // MinGW's own file times have whole seconds.
  using Units = std::chrono::duration<std::int64_t, std::ratio<1, 10'000'000>>;
  constexpr std::chrono::sys_days epoch{std::chrono::year{1601} / 1 / 1};
  const auto joined = [](DWORD high, DWORD low) { return std::uint64_t{high} << 32 | low; };
  const auto information = informationOf(file);
  const FILETIME written = information.ftLastWriteTime;
  return {epoch + Units{joined(written.dwHighDateTime, written.dwLowDateTime)},
          joined(information.nFileSizeHigh, information.nFileSizeLow)};
}

Shell userShell() {
  // Git Bash sets the first and the Command Prompt the second. PowerShell leaves no such sign.
  if (!environmentVariable("MSYSTEM").empty()) return Shell::Posix;
  return environmentVariable("PROMPT").empty() ? Shell::PowerShell : Shell::CommandPrompt;
}

void silenceSoundLibraries() {}

} // namespace adjoin::platform

#include "formats/core/path.hpp"
#include "formats/core/real_path.hpp"
#include "formats/core/text.hpp"
#include "viewer/platform/win32.hpp"

#include <algorithm>

namespace adjoin::platform {
namespace fs = std::filesystem;
namespace {

/// `path` itself when it has a program's extension, or with one added. Empty when there is no such
/// file.
fs::path withProgramExtension(const fs::path& path) {
  for (const std::string extension : {".exe", ".com", ".cmd", ".bat"}) {
    fs::path file = path;
    if (!sameIgnoringCase(path.extension().string(), extension)) file += toPath(extension);
    if (isFile(file)) return file;
  }
  return {};
}

/// Looks on PATH and among the programs that installers register. Empty when there is none. Unlike
/// the system, it does not look in the current folder, which may hold a downloaded level.
fs::path findProgram(const fs::path& name) {
  if (name.has_parent_path()) return withProgramExtension(name);
  const std::string folders = environmentVariable("PATH");
  for (std::size_t start = 0, end = 0; start < folders.size(); start = end + 1) {
    end = std::min(folders.find(';', start), folders.size());
    std::string folder = folders.substr(start, end - start);
    std::erase(folder, '"');
    if (folder.empty()) continue;
    if (fs::path file = withProgramExtension(toPath(folder) / name); !file.empty()) return file;
  }
  const std::wstring key = LR"(SOFTWARE\Microsoft\Windows\CurrentVersion\App Paths\)" +
                           fs::path{name}.replace_extension(".exe").native();
  for (HKEY root : {HKEY_CURRENT_USER, HKEY_LOCAL_MACHINE}) {
    std::wstring file = registryText(root, key, nullptr);
    std::erase(file, L'"');
    if (isFile(file)) return file;
  }
  return {};
}

std::string findEditor() {
  for (const fs::path& name :
       {fs::path{"code"},
        environmentPath("LOCALAPPDATA") / "Programs" / "Microsoft VS Code" / "Code.exe",
        environmentPath("ProgramFiles") / "Microsoft VS Code" / "Code.exe", fs::path{"notepad++"},
        environmentPath("ProgramFiles") / "Notepad++" / "notepad++.exe",
        environmentPath("ProgramFiles(x86)") / "Notepad++" / "notepad++.exe"}) {
    if (!findProgram(name).empty()) return quoteForProgram(name.string());
  }
  return "notepad";
}

} // namespace

std::string defaultEditor() {
  static const std::string editor = findEditor();
  return editor;
}

void launch(const std::vector<std::string>& words) {
  const auto failure = [&](std::errc cause) {
    return std::system_error{std::make_error_code(cause), "cannot start " + words[0]};
  };
  fs::path program = findProgram(toPath(words.at(0)));
  if (program.empty()) throw failure(std::errc::no_such_file_or_directory);
  std::string line = quoteForProgram(program.string());
  for (const std::string& word : std::span{words}.subspan(1)) line += " " + quoteForProgram(word);

  STARTUPINFOW startup{.cb = sizeof startup};
  if (const auto kind = extensionOf(program.string()); kind == "CMD" || kind == "BAT") {
    // The Command Prompt runs a batch file. It obeys nothing between quotes except %, and not even
    // that in the value of a variable. It has no way to take a quote or a line break as text.
    const auto isUnsafe = [](const std::string& word) {
      return word.find_first_of("\"\r\n") != std::string::npos;
    };
    if (std::ranges::any_of(words, isUnsafe)) throw failure(std::errc::invalid_argument);
    SetEnvironmentVariableW(L"ADJOIN_EDITOR_LINE", toWide(line).c_str());
    program = environmentPath("SystemRoot") / "System32" / "cmd.exe";
    line = "cmd /d /v:off /c %ADJOIN_EDITOR_LINE%";
    startup.dwFlags = STARTF_USESHOWWINDOW;
    startup.wShowWindow = SW_SHOWMINNOACTIVE;
  }
  // An editor such as Vim needs a console of its own. Others ignore the flag.
  PROCESS_INFORMATION child{};
  if (CreateProcessW(program.c_str(), toWide(line).data(), nullptr, nullptr, FALSE,
                     CREATE_NEW_CONSOLE, nullptr, nullptr, &startup, &child) == 0) {
    throw std::system_error{static_cast<int>(GetLastError()), std::system_category(),
                            "cannot start " + words[0]};
  }
  CloseHandle(child.hThread);
  CloseHandle(child.hProcess);
}

} // namespace adjoin::platform

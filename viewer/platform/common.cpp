#include "viewer/platform/system.hpp"

#include "formats/core/path.hpp"
#include "formats/core/text.hpp"

#include <algorithm>

namespace adjoin::platform {
namespace fs = std::filesystem;

std::string environmentVariable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

void printError(const std::string& text) { std::fputs((printable(text) + "\n").c_str(), stderr); }

fs::path contentFolder() {
  const fs::path installed =
      (programFile().parent_path() / toPath(ADJOIN_INSTALLED_DATA)).lexically_normal();
  std::error_code ignored;
  return fs::is_directory(installed / "demo", ignored) ? installed : toPath(ADJOIN_SOURCE_DATA);
}

fs::path demoFolder() { return contentFolder() / "demo"; }

std::string usualEditorCommand() {
  std::string editor;
  for (const char* setting : {"VISUAL", "EDITOR"}) {
    if (editor.empty()) editor = environmentVariable(setting);
    editor.erase(0, editor.find_first_not_of(" \t"));
  }
  if (editor.empty()) return launchers().anyFile + " {file}";
  const auto name = toPath(editor.substr(0, editor.find(' '))).stem().string();
  const auto isOneOf = [&](std::initializer_list<std::string_view> names) {
    return std::ranges::count(names, name) != 0;
  };
  if (isOneOf({"code", "codium"})) return editor + " -g {file}:{line}";
  if (isOneOf({"subl", "zed", "kate"})) return editor + " {file}:{line}";
  const bool needsTerminal = isOneOf({"vi", "vim", "nvim", "nano", "micro", "hx", "joe"});
  if (!needsTerminal) return editor + " +{line} {file}";
  const auto [anyFile, terminal] = launchers();
  return terminal.empty() ? anyFile + " {file}" : terminal + " " + editor + " +{line} {file}";
}

} // namespace adjoin::platform

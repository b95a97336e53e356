#include "viewer/platform/system.hpp"

#include "formats/core/path.hpp"
#include "formats/core/real_path.hpp"
#include "formats/core/text.hpp"

#include <cstdio>

namespace adjoin::platform {
namespace fs = std::filesystem;

fs::path environmentPath(const char* name) { return toPath(environmentVariable(name)); }

void printError(const std::string& text) { std::fputs((printable(text) + "\n").c_str(), stderr); }

fs::path contentFolder() {
  const fs::path installed =
      withoutDots(programFile().parent_path() / toPath(ADJOIN_INSTALLED_DATA));
  return isFolder(installed / "demo") ? installed : toPath(ADJOIN_SOURCE_DATA);
}

fs::path demoFolder() { return contentFolder() / "demo"; }

fs::path manualFile() {
  const fs::path above = contentFolder().parent_path();
  // A Linux package keeps share/doc/adjoin apart from share/adjoin.
  return (isFolder(above / "docs") ? above : above / "doc/adjoin") / "README.md";
}

std::string userEditor() {
  for (const char* setting : {"VISUAL", "EDITOR"}) {
    std::string editor = environmentVariable(setting);
    editor.erase(0, editor.find_first_not_of(" \t"));
    if (!editor.empty()) return editor;
  }
  return defaultEditor();
}

} // namespace adjoin::platform

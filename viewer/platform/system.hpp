#pragma once

#include "viewer/platform.hpp"

/// What the files of this folder share.
namespace adjoin::platform {

/// An environment variable, or empty.
[[nodiscard]] std::string environmentVariable(const char* name);
[[nodiscard]] std::filesystem::path programFile();
void printError(const std::string& text);

/// Commands for what the user's own settings leave open.
struct Launchers {
  std::string anyFile;  // opens a file with whatever suits it
  std::string terminal; // runs the rest of its line in a new terminal; empty where there is none
};
[[nodiscard]] Launchers launchers();

} // namespace adjoin::platform

#pragma once

#include "formats/archive/file_stack.hpp"

namespace adjoin::retro {

/// The files that a 2D game may draw on: the user's paths, and the subfolders that it asks for.
struct GameFiles {
  FileStack files;
  /// The loose file, by its bare name, that the user named as the level. Empty for a folder or ZIP.
  std::string named;
};

/// What `adjoin convert` has been asked for.
struct ConversionJob {
  GameFiles input; // with the --with paths beneath it
  std::filesystem::path output;
  std::string format; // upper case: --to, or else the output's extension
  bool exact = false;
  std::optional<std::string> author;
  bool append = false; // the output is a tape, which keeps what it holds
};

/// A file that a conversion makes. All of them are written or none, with the folders they need.
struct OutputFile {
  std::filesystem::path path;
  std::string bytes;
};
using OutputFiles = std::vector<OutputFile>;

} // namespace adjoin::retro

#pragma once

#include "formats/core/diagnostics.hpp"

#include <filesystem>

namespace adjoin {

/// The folder that the viewer was started in, by its path. The system keeps a process in a folder
/// that has been moved or removed, whereas the user means the one that has taken its place.
class WorkingFolder {
public:
  WorkingFolder() {
    std::error_code ignored;
    path_ = std::filesystem::current_path(ignored);
  }

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

  /// Makes it the current folder again. Throws InputError when it is gone.
  void enter() const {
    std::error_code error;
    std::filesystem::current_path(path_, error);
    if (!error) return;
    throw InputError{codes::unreadable, path_.string(),
                     "cannot enter the folder that Adjoin was started in: " + error.message()};
  }

private:
  std::filesystem::path path_;
};

} // namespace adjoin

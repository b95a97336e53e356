#pragma once

#include "viewer/modes/mode.hpp"

namespace adjoin {

/// Encodes and writes the window's screenshots, clips and exports in the background. It takes one
/// at a time, or two would get the same name.
class FileSaver {
public:
  explicit FileSaver(std::deque<FileToSave>& waiting) : waiting_{waiting} {}

  [[nodiscard]] bool isBusy() const { return saving_.isPending() || !waiting_.empty(); }
  /// Reports the file that has been written, and starts the next. Throws InputError when one fails.
  void update(const Mode& mode);

private:
  std::deque<FileToSave>& waiting_;
  Job<std::filesystem::path> saving_;
};

} // namespace adjoin

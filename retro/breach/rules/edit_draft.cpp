#include "retro/breach/rules/edit_draft.hpp"

#include "formats/core/diagnostics.hpp"
#include "formats/core/path.hpp"
#include "formats/core/real_path.hpp"
#include "formats/core/text.hpp"

namespace adjoin::retro::breach {
namespace fs = std::filesystem;
namespace {

bool isTaken(const fs::path& path) {
  std::error_code ignored;
  return fs::exists(fs::symlink_status(path, ignored));
}

} // namespace

void Draft::change(const std::function<void(Level&)>& edit) {
  Level changed = level_;
  edit(changed);
  if (changed == level_) return;
  if (!stepIsOpen_) undoStack_.push_back(level_);
  if (undoStack_.size() > maxSteps) undoStack_.pop_front();
  stepIsOpen_ = true;
  redoStack_.clear();
  level_ = changed;
}

void Draft::moveInHistory(std::deque<Level>& from, std::deque<Level>& to) {
  endStep();
  if (from.empty()) return;
  to.push_back(level_);
  level_ = from.back();
  from.pop_back();
}

std::optional<Level> fullLevelAt(const fs::path& path) {
  try {
    if (fileSize(path) == levelBytes) return readLevel(readFile(path));
    return std::nullopt;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

bool Draft::wouldOverwrite(const fs::path& path) const {
  return isTaken(path) && !(isSameFile(path, savedPath_) && fullLevelAt(savedPath_) == saved_);
}

void Draft::save(const fs::path& path, Overwrite overwrite) {
  const std::string extension = extensionOf(path.string());
  if (!path.has_filename() || (path != savedPath_ && !extension.empty() && extension != "BREACH")) {
    throw InputError{codes::badName, path.string(),
                     "a level's file needs a name that ends in .breach or has no extension"};
  }
  if (overwrite == Overwrite::No && wouldOverwrite(path)) {
    throw InputError{codes::fileExists, path.string(),
                     "holds something else; in the editor, replace it or choose another name"};
  }
  writeFile(path, writeLevel(level_));
  endStep();
  saved_ = level_;
  savedPath_ = path;
}

void Draft::reload() {
  const auto found = fullLevelAt(savedPath_);
  if (!found || isUnsaved()) return;
  endStep();
  change([&](Level& level) { level = *found; });
  endStep();
  saved_ = level_;
}

fs::path unusedLevelPath(const fs::path& folder, std::string_view stem) {
  fs::path path = folder / toPath(fmt::format("{}.breach", stem));
  for (int number = 2; isTaken(path); ++number) {
    path = folder / toPath(fmt::format("{}-{}.breach", stem, number));
  }
  return path;
}

} // namespace adjoin::retro::breach

#pragma once

#include "retro/breach/rules/campaign.hpp"
#include "retro/common/view/game_view.hpp"

#include <memory>

namespace adjoin::retro::breach {

/// All that the editor needs to carry on in another window. Paths are absolute.
struct UnsavedWork {
  Level level;
  std::string title;
  std::string rejectedBriefing; // typed, and not in the level because it does not fit
  std::filesystem::path saveAs;
  std::filesystem::path savedPath; // as `Draft::savedPath`
  std::string savedFingerprint;
  std::filesystem::path opened; // the level that the window had open
  std::string openedFingerprint;

  bool operator==(const UnsavedWork&) const = default;
};

/// One window's copy of its unsaved work, in a folder of its own among the drafts. The folder is
/// locked while the window has it, and outlasts the window unless it is removed.
class RecoveryDraft {
public:
  struct Found {
    std::optional<UnsavedWork> work;
    std::vector<std::string> notices; // messages about the drafts that were not recovered
  };

  RecoveryDraft(std::filesystem::path drafts, FileLocker lockFile)
      : drafts_{std::move(drafts)}, lockFile_{lockFile} {}

  /// Takes over the latest draft that a window left behind with this level open.
  [[nodiscard]] Found recover(const std::filesystem::path& opened, const std::string& fingerprint);
  /// Throws InputError on failure, and does not retry until the work changes.
  void write(const UnsavedWork& work);
  void remove();

private:
  std::filesystem::path drafts_;
  FileLocker lockFile_;
  std::filesystem::path folder_; // empty while there is no draft
  std::shared_ptr<void> lock_;
  std::optional<UnsavedWork> written_;
};

} // namespace adjoin::retro::breach

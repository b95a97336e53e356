#include "retro/breach/view/recovery.hpp"

#include "formats/core/path.hpp"
#include "formats/core/real_path.hpp"
#include "session/games/campaign_record.hpp"
#include "session/versioned_json.hpp"

#include <random>

namespace adjoin::retro::breach {
namespace fs = std::filesystem;
namespace {

constexpr int draftVersion = 1;
// The level is an ordinary file, so that it can be opened even when its original is gone.
const std::filesystem::path draftLevelName = "unsaved.breach";
const std::filesystem::path draftDetailsName = "draft.json";
const std::filesystem::path draftLockName = ".lock";

UnsavedWork readDraft(const fs::path& folder) {
  const auto details = readVersioned(folder / draftDetailsName, draftVersion);
  return {readLevel(readFile(folder / draftLevelName)),
          details.at("title"),
          details.at("rejected_briefing"),
          pathFromJson(details.at("save_as")),
          pathFromJson(details.at("home")),
          details.at("home_fingerprint"),
          pathFromJson(details.at("opened")),
          details.at("opened_fingerprint")};
}

nlohmann::json detailsOf(const UnsavedWork& work) {
  return {{"version", draftVersion},
          {"title", work.title},
          {"rejected_briefing", work.rejectedBriefing},
          {"save_as", pathToJson(work.saveAs)},
          {"home", pathToJson(work.savedPath)},
          {"home_fingerprint", work.savedFingerprint},
          {"opened", pathToJson(work.opened)},
          {"opened_fingerprint", work.openedFingerprint}};
}

/// The folders that hold a draft, latest first.
std::vector<fs::path> listDrafts(const fs::path& drafts) {
  std::error_code ignored;
  if (!isFolder(drafts)) return {};
  std::vector<fs::path> folders = listFolder(drafts);
  std::erase_if(folders, [&](auto& each) { return !pathExists(each / draftLevelName); });
  std::ranges::sort(folders, std::greater{}, [&](const fs::path& each) {
    return fs::last_write_time(each / draftLevelName, ignored);
  });
  return folders;
}

/// Whether `work` belongs to the level at `opened`. If that level has moved, `work` follows it.
bool belongsTo(UnsavedWork& work, const fs::path& opened, const std::string& fingerprint) {
  if (work.opened == opened) return true;
  if (work.openedFingerprint != fingerprint || !isMissing(work.opened)) return false;
  if (work.saveAs == work.opened) {
    work.saveAs = opened;
  } else if (work.saveAs.parent_path() == work.opened.parent_path()) {
    work.saveAs = opened.parent_path() / work.saveAs.filename();
  }
  if (work.savedPath == work.opened) work.savedPath = opened;
  return true;
}

} // namespace

RecoveryDraft::Found RecoveryDraft::recover(const fs::path& opened,
                                            const std::string& fingerprint) {
  Found found;
  for (const fs::path& folder : listDrafts(drafts_)) {
    auto lock = lockFile_(folder / draftLockName);
    if (!lock) continue; // another window is still working on it
    const std::string file = (folder / draftLevelName).string();
    try {
      UnsavedWork work = readDraft(folder);
      if (!found.work && belongsTo(work, opened, fingerprint)) {
        found.work = std::move(work);
        folder_ = folder;
        lock_ = std::move(lock);
      } else if (isMissing(work.opened)) {
        found.notices.push_back(fmt::format("Unsaved edits of {}, which is gone, are in {}",
                                            work.opened.string(), file));
      } else {
        found.notices.push_back(
            fmt::format("Unsaved edits come back when {} is next opened", work.opened.string()));
      }
    } catch (const std::exception& error) {
      found.notices.push_back(
          fmt::format("The unsaved edits in {} cannot be restored: {}", file, causeOf(error)));
    }
  }
  return found;
}

void RecoveryDraft::write(const UnsavedWork& work) {
  if (std::exchange(written_, work) == work) return;
  std::error_code ignored; // writing will say what is wrong
  if (folder_.empty()) {
    std::random_device random;
    folder_ = drafts_ / toPath(fmt::format("{:08x}{:08x}", random(), random()));
  }
  if (fs::create_directories(folder_, ignored)) lock_ = lockFile_(folder_ / draftLockName);
  try {
    // The details come first, since a folder counts as a draft once it holds the level.
    writeVersioned(folder_ / draftDetailsName, detailsOf(work));
    writeFile(folder_ / draftLevelName, writeLevel(work.level));
  } catch (const InputError& error) {
    throw InputError{codes::unreadable, drafts_.string(),
                     "unsaved edits have no recovery draft: " + error.diagnostic().message};
  }
}

void RecoveryDraft::remove() {
  if (folder_.empty()) return;
  std::error_code ignored;
  fs::remove(folder_ / draftLevelName, ignored); // while no other window can take it over
  lock_.reset();
  fs::remove_all(std::exchange(folder_, {}), ignored);
  written_.reset();
}

} // namespace adjoin::retro::breach

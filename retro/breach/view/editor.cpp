#include "retro/breach/view/editor.hpp"

#include "formats/core/path.hpp"
#include "formats/core/real_path.hpp"
#include "formats/core/text.hpp"
#include "retro/breach/rules/campaign.hpp"
#include "retro/breach/rules/edit.hpp"
#include "retro/breach/rules/mission.hpp"

#include <algorithm>
#include <utility>

namespace adjoin::retro::breach {
namespace fs = std::filesystem;
namespace {

struct Origin {
  fs::path path;
  LevelForm form = LevelForm::Full;
};

/// Nothing when no file holds the mission's level, or it is not clear which does.
std::optional<Origin> originOf(const Mission& mission, const GameFiles& gameFiles) {
  std::vector<Origin> found;
  for (const auto& [listing, entry] : listLevels(gameFiles)) {
    if (listing.title != mission.title()) continue;
    Diagnostics ignored;
    gameFiles.files.load(entry.name, ignored, [&](const File& file) {
      const LevelFile read = readLevelFile(file, ignored, ignored);
      if (read.level == mission.level()) found.push_back({toPath(file.name), read.form});
      return true;
    });
    if (!found.empty() && found.back().path.filename() == toPath(gameFiles.named))
      return found.back();
  }
  return found.size() == 1 ? std::optional{found.front()} : std::nullopt;
}

/// Whether `path` is the user's own file: not in an archive, not read-only and not shipped content.
bool isUsersFile(const fs::path& path, const fs::path& shippedFolder) {
  std::error_code ignored;
  const fs::file_status status = fs::status(path, ignored);
  const fs::path fromOurs = fs::relative(path, shippedFolder, ignored);
  return fs::is_regular_file(status) &&
         (status.permissions() & fs::perms::owner_write) != fs::perms::none &&
         (fromOurs.empty() || *fromOurs.begin() == "..");
}

constexpr std::string_view fileHasChanged =
    "Another program has changed the file. Saving will ask first.";

bool paints(Tool tool) {
  return tool == Tool::Brush || tool == Tool::Line || tool == Tool::Box || tool == Tool::Fill;
}

} // namespace

Editor::Editor(const Mission& mission, const GameFiles& gameFiles,
               const std::filesystem::path& shippedFolder)
    : draft_{mission.level()}, title_{mission.title()} {
  const auto origin = originOf(mission, gameFiles);
  if (!origin) {
    fileName = unusedLevelPath({}, "mission").string();
  } else if (!isUsersFile(origin->path, shippedFolder)) {
    fileName = unusedLevelPath({}, stemOf(origin->path.string())).string();
  } else if (origin->form != LevelForm::Full) {
    fileName = unusedLevelPath(origin->path.parent_path(), stemOf(origin->path.string())).string();
  } else {
    draft_ = Draft{mission.level(), origin->path};
    fileName = origin->path.string();
  }
  const Battle& battle = mission.battle();
  scrollTarget = cursor_ = battle.selectedCell();
}

const std::vector<Finding>& Editor::findings() {
  if (checked_ != level() && !isPressed()) {
    checked_ = level();
    findings_ = checkLevel(level());
  }
  return findings_;
}

void Editor::change(const std::function<void(Level&)>& edit) {
  try {
    draft_.change(edit);
  } catch (const InputError& refusal) {
    status = refusal.diagnostic().message;
  }
}

void Editor::endStep() {
  if (!isPressed()) draft_.endStep();
}

void Editor::undo() {
  cancel();
  draft_.undo();
}

void Editor::redo() {
  cancel();
  draft_.redo();
}

void Editor::choose(Tool tool) {
  cancel();
  tool_ = tool;
  if (paints(tool) && tool != Tool::Brush) chosenKind_.reset();
}

void Editor::choose(Tile tile) {
  if (!paints(tool_)) choose(Tool::Brush);
  tile_ = tile;
  chosenKind_.reset();
}

void Editor::choose(Kind chosenKind) {
  choose(Tool::Brush);
  chosenKind_ = chosenKind;
}

void Editor::pick() {
  if (const RecordIndex record = edit::recordAt(level(), cursor_)) {
    choose(level().records[record.slot()].kind);
  } else {
    choose(withoutJoins(level().terrain.at(cursor_)));
  }
}

void Editor::fillFloor() {
  cancel();
  const Cell corner{0, 0, cursor_.floor};
  paint(edit::boxBetween(corner, corner.moved(mapSide - 1, mapSide - 1), edit::Inside::Filled),
        tile_);
  endStep();
}

void Editor::paint(std::span<const Cell> cells, Tile tile) {
  change([&](Level& level) { edit::paint(level, cells, tile); });
}

void Editor::stroke(Cell from, Cell to) {
  const auto cells = from.floor == to.floor ? edit::lineBetween(from, to) : std::vector{to};
  if (gesture_->tool == Tool::Brush && !gesture_->onRecords) paint(cells, tile_);
  if (gesture_->tool != Tool::Erase) return;
  if (!gesture_->onRecords) return paint(cells, Tile::Floor);
  change([&](Level& level) {
    // The first cell was already cleared once, and keeps whatever lay underneath.
    for (const Cell cell : cells) {
      if (cell != from) edit::clear(level, cell);
    }
  });
}

void Editor::moveCursor(Cell cell) {
  const Cell before = cursor_;
  cursor_ = {std::clamp(cell.x, 0, mapSide - 1), std::clamp(cell.y, 0, mapSide - 1),
             std::clamp(cell.floor, 0, floorCount - 1)};
  if (isPressed() && cursor_ != before) stroke(before, cursor_);
}

void Editor::selectFigureAt(Cell cell) {
  const RecordIndex record = edit::recordAt(level(), cell);
  if (record && isEnemy(level().records[record.slot()].kind)) figure = record;
}

void Editor::press(Tool tool) {
  if (gesture_ && !gesture_->held && tool == Tool::Link) {
    return complete(*std::exchange(gesture_, std::nullopt));
  }
  cancel();
  gesture_ = Gesture{tool, cursor_};
  if (tool == Tool::Brush && chosenKind_) {
    gesture_->onRecords = true;
    change([&](Level& level) { edit::place(level, cursor_, *chosenKind_); });
    selectFigureAt(cursor_);
  } else if (tool == Tool::Erase) {
    change([&](Level& level) { gesture_->onRecords = edit::clear(level, cursor_); });
  } else if (tool == Tool::Fill) {
    paint(tile_ == Tile::Entry ? std::vector{cursor_} : edit::areaAround(level().terrain, cursor_),
          tile_);
  } else if (tool == Tool::Move) {
    selectFigureAt(cursor_);
    if (!edit::recordAt(level(), cursor_)) gesture_.reset();
  }
  if (gesture_) stroke(cursor_, cursor_);
}

void Editor::release() {
  if (!isPressed()) return;
  if (gesture_->tool == Tool::Link && gesture_->start == cursor_) {
    gesture_->held = false;
    status = "Now choose where it leads, on any floor.";
    return;
  }
  paint(outline(), tile_);
  complete(*std::exchange(gesture_, std::nullopt));
}

void Editor::complete(const Gesture& gesture) {
  if (gesture.tool == Tool::Link) status.clear();
  change([&](Level& level) {
    if (gesture.tool == Tool::Link) edit::link(level, gesture.start, cursor_);
    const RecordIndex record = edit::recordAt(level, gesture.start);
    if (gesture.tool == Tool::Move && record) edit::move(level, record, cursor_);
  });
  endStep();
}

bool Editor::cancel() {
  status.clear();
  draft_.endStep();
  const bool wasAsking = std::exchange(asksWhereToPlay_, false);
  return std::exchange(gesture_, std::nullopt).has_value() || wasAsking;
}

std::optional<Cell> Editor::anchor() const {
  if (!gesture_ || (gesture_->tool != Tool::Move && gesture_->tool != Tool::Link)) return {};
  return gesture_->start;
}

std::vector<Cell> Editor::outline() const {
  if (!gesture_ || gesture_->start.floor != cursor_.floor) return {};
  if (gesture_->tool == Tool::Line) return edit::lineBetween(gesture_->start, cursor_);
  if (gesture_->tool != Tool::Box) return {};
  return edit::boxBetween(gesture_->start, cursor_,
                          isWall(tile_) ? edit::Inside::Empty : edit::Inside::Filled);
}

void Editor::save(Host& host, Overwrite overwrite) {
  asksToReplace = false;
  const bool isNewFile = draft_.savedPath() != toPath(fileName);
  try {
    draft_.save(toPath(fileName), overwrite);
  } catch (const InputError& error) {
    isOpen = true; // where the name can be changed
    if (error.diagnostic().code != codes::fileExists) throw;
    asksToReplace = true;
    return host.notify(fmt::format("Not saved: {} holds something else", fileName));
  }
  status.clear();
  if (isNewFile) {
    // Otherwise the orders given in another level would be replayed on this level.
    if (missionOf(host.game()).level() != level()) startTrial(host);
    host.moveTo(toPath(fileName));
  }
  host.notify(fmt::format("Saved {}{}", absolutePath(toPath(fileName)).string(),
                          briefingProblem.empty() ? "" : ", with the last briefing that fitted"));
}

void Editor::reload() {
  if (!isUnsaved()) return draft_.reload();
  if (draft_.wouldOverwrite(draft_.savedPath())) status = fileHasChanged;
}

UnsavedWork Editor::unsavedWork() const {
  return {level(),
          title_,
          briefingProblem.empty() ? "" : typedBriefing,
          realPath(toPath(fileName)),
          realPath(draft_.savedPath()),
          fingerprintOf(draft_.saved())};
}

void Editor::restore(const UnsavedWork& work) {
  const auto onDisk = fullLevelAt(work.savedPath);
  // The work is in its file already if the window ended just after saving.
  if (onDisk && (fingerprintOf(*onDisk) == work.savedFingerprint || onDisk == work.level)) {
    draft_ = Draft{*onDisk, work.savedPath};
  } else {
    draft_ = Draft{level()};
    if (draft_.wouldOverwrite(work.savedPath)) status = fileHasChanged;
  }
  change([&](Level& level) {
    level = work.level;
    if (work.rejectedBriefing.empty()) return;
    typedBriefing = work.rejectedBriefing;
    briefingProblem = setBriefing(level, typedBriefing).value_or("");
  });
  endStep();
  title_ = work.title;
  fileName = work.saveAs.string();
  scrollTarget = cursor_ = level().terrain.entry().value_or(cursor_);
}

void Editor::startNewLevel() {
  cancel();
  draft_ = Draft{edit::newLevel()};
  title_ = "New mission";
  fileName = unusedLevelPath(toPath(fileName).parent_path(), "mission").string();
  asksToReplace = false;
  briefingProblem.clear();
  scrollTarget = cursor_ = *level().terrain.entry();
}

void Editor::startTrial(Host& host) {
  host.startTrial(std::make_unique<Mission>(level(), title_));
  trial_ = Trial::FromEntry;
}

void Editor::play(Host& host) {
  cancel();
  const Mission& running = missionOf(host.game());
  const bool trialIsOver = trial_ != Trial::None && running.battle().over();
  if (trialIsOver || trial_ == Trial::FromCursor || running.level() != level()) startTrial(host);
  isOpen = false;
}

void Editor::playFromCursor(Host& host) {
  cancel();
  if (!startBattle(level()).isFree(cursor_) && cursor_ != level().terrain.entry()) {
    status = "The squad cannot arrive on this cell.";
    return;
  }
  host.startTrial(std::make_unique<Mission>(level(), title_, MissionOptions{.entry = cursor_}));
  trial_ = Trial::FromCursor;
  isOpen = false;
}

void Editor::askWhereToPlay() {
  cancel();
  asksWhereToPlay_ = true;
  status = "Choose the cell where the squad arrives.";
}

void Editor::followTrial(Host& host) {
  if (trial_ == Trial::FromEntry && missionOf(host.savedLevel()).level() == level() &&
      missionOf(host.game()).level() == level()) {
    host.endTrial();
    trial_ = Trial::None;
  }
  const GameStatus trial = host.game().status();
  if (trial_ == Trial::None || trial.ending == Ending::NotYet) return;
  isOpen = true;
  status = fmt::format("The trial was {}. {}", trial.ending == Ending::Won ? "won" : "lost",
                       trial.summary.empty() ? "" : trial.summary.front());
}

} // namespace adjoin::retro::breach

#include "viewer/modes/level_mode.hpp"

#include "session/scenario/scenario_writer.hpp"
#include "viewer/assets/atx_preview_data.hpp"
#include "viewer/options.hpp"
#include "world/inf/trace_text.hpp"
#include "world/player/secrets.hpp"

namespace adjoin {
namespace {

void toggle(bool& flag) { flag = !flag; }

bool movesPlayer(const Recorded<Command>& recorded) {
  return std::holds_alternative<commands::Goto>(recorded.command) ||
         std::holds_alternative<commands::Walk>(recorded.command);
}

} // namespace

LevelMode::LevelMode(const Services& services, CarriedState& carried, Content content)
    : PlayMode{services, std::move(content), services.settings.workbench}, carried_{carried},
      playback_{content_->loadedLevel},
      assetPlace_{content_->asset.empty() ? AssetPlace::BesideLevel : AssetPlace::OverLevel} {
  playback_.onDiscard = [&deleter = carried.deleter](auto run) { deleter.add(std::move(run)); };
  takeUpAssets(loadedLevel().levelAssets);
  cameraController_.start(playback_);
  for (const Diagnostic& finding : content_->findings()) {
    if (finding.code == codes::missingFiles)
      services_.notices.show(finding.message, Notice::Kind::Info, std::chrono::seconds{8});
  }
  printFindings(content_->assetFindings);
  printFindings(content_->scriptFindings);
  playScenario();
  if (content_->scenario) {
    cameraController_.raisesEvents = false; // an event would drop the rest of the scenario
    if (std::ranges::any_of(playback_.recording(), movesPlayer))
      cameraController_.joinPlayer(world());
  }
  if (const auto pose = std::exchange(carried_.firstPose, {}))
    jumpTo(cameraFor({pose}, world().levelAssets()).pose);
}

LevelMode::~LevelMode() { playback_.discardRun(); }

void LevelMode::takeUpAssets(const std::shared_ptr<const LevelAssets>& levelAssets) {
  scene_ = std::make_shared<Scene>(levelAssets);
  carried_.deleter.add(scene_);
  secretTotal_ = secretCount(levelAssets->level);
  openAudio();
}

void LevelMode::openAudio() {
  Mode::openAudio();
  services_.audio.playMusic(content().loadedLevel->levelAssets->level, content().options.paths);
}

void LevelMode::reload(Content fresh) {
  const auto level = fresh.loadedLevel;
  selections_.carryOver(loadedLevel(), *level);
  analysing_ = {};
  analysis_.reset();
  replaceContent(std::move(fresh));
  faults_ = {};
  if (level->levelAssets != loadedLevel().levelAssets) takeUpAssets(level->levelAssets);
  playback_.replaceLevel(level);
  solver_.reload(sharedContent());
  if (!level->levelAssets->level.sectors.has(cameraController_.pose().sector))
    cameraController_.forgetSector();
}

std::string LevelMode::title() const {
  if (assetPlace_ == AssetPlace::OverLevel && !content().asset.empty()) return content().asset;
  const LevelEntry& level = world().levelAssets().files.entry();
  return level.title.empty() ? level.name : level.title;
}

bool LevelMode::isAnimating() const {
  if (solver_.isBusy() || analysing_.isPending()) return true;
  return assetPlace_ == AssetPlace::BesideLevel && (playback_.isRunning() || playback_.progress());
}

void LevelMode::update(Input& input, const FrameTime& time) {
  addGamepadActions(input);
  services_.notices.reportErrors([&] { solver_.update(); });
  services_.notices.reportErrors([&] { updateAnalysis(); });
  if (assetPlace_ == AssetPlace::BesideLevel) {
    // Time passes even when a move is refused, as it is while a replay catches up.
    services_.notices.reportErrors(
        [&] { cameraController_.steer(playback_, input, time.steered.count()); });
    playback_.advance(std::chrono::duration_cast<GameTime>(time.elapsed));
    cameraController_.follow(playback_);
    smoothTourView();
  }
  takeOutput();
}

void LevelMode::takeOutput() {
  LevelPlayback::PendingOutput output = playback_.takeOutput();
  for (const SoundCue& cue : output.sounds) playSound(cue);
  services_.audio.follow(world(), cameraController_.pose(),
                         playback_.isRunning() && assetPlace_ == AssetPlace::BesideLevel, faults_);
  for (const TextId text : output.texts) notify(loadedLevel().textOf(text), Notice::Kind::GameText);
  if (output.foundSecret)
    notify("Secret found: " + describeSecrets(world(), secretTotal_), Notice::Kind::GameText);
  takeFaults(std::move(output.faults));
  if (output.message) notify("Stopped at" + describe(loadedLevel(), *output.message));
  if (output.breakpoint) {
    notify(fmt::format("Stopped at {:.2f} s by the breakpoint on {}", inSeconds(playback_.time()),
                       describe(*output.breakpoint)));
  }
}

const DrawList& LevelMode::buildDrawList(ScreenSize size, const DrawListSink& onProgress) {
  carried_.camera.pose = cameraController_.pose();
  carried_.camera.isLocated = true;
  carried_.camera.size = size;
  carried_.camera.look = services_.settings.look;
  if (const float stored = services_.settings.fieldOfView;
      std::exchange(carried_.storedFieldOfView, stored) != stored)
    carried_.camera.fieldOfView = Settings::fieldsOfView.clamp(stored);
  return scene_->build(world(), carried_.camera, playback_.blend(), onProgress);
}

void LevelMode::handle(Action action) {
  const DrawList& shown = scene_->list();
  Look& look = services_.settings.look;
  switch (action) {
  case Action::Use: cameraController_.use(playback_, shown, std::nullopt); break;
  case Action::UseItem:
    cameraController_.use(playback_, shown, cameraController_.item(world()));
    break;
  case Action::NextItem: cameraController_.chooseNextItem(world()); break;
  case Action::Shoot: cameraController_.shoot(playback_); break;
  case Action::Explode: cameraController_.explode(playback_, shown); break;
  case Action::ToggleWalking: cameraController_.toggleWalking(playback_); break;
  case Action::ToggleEvents: toggle(cameraController_.raisesEvents); break;
  case Action::NextMessage: playback_.runToNextMessage(); break;
  case Action::RewindDeath: rewindDeath(); break;
  case Action::Solve: solve(SolveFrom::Start); break;
  case Action::Map: toggleMap(MapPlace::Alone); break;
  case Action::MapBeside: toggleMap(MapPlace::BesideView); break;
  case Action::Search:
    toggle(showsSearch_);
    carried_.hidesInterface = false;
    services_.ui.releasesMouse = true;
    break;
  case Action::FindInScript:
    showTab("INF");
    services_.ui.focusesScriptFind = services_.ui.releasesMouse = true;
    break;
  case Action::EarlierSelection: selections_.goBack(); break;
  case Action::LaterSelection: selections_.goForward(); break;
  case Action::Lamp: toggle(carried_.camera.lamp); break;
  case Action::Look: look = look == Look::Smooth ? Look::Original : Look::Smooth; break;
  case Action::HideInterface: toggle(carried_.hidesInterface); break;
  case Action::Back: goBack(); break;
  case Action::Workbench:
    // From the assets, the key always leads to the workbench.
    if (std::exchange(assetPlace_, AssetPlace::BesideLevel) == AssetPlace::OverLevel)
      showsWorkbench_ = false;
    [[fallthrough]];
  default: PlayMode::handle(action);
  }
}

void LevelMode::rewindDeath() {
  if (!death()) return;
  playback_.seek(world().player.lastSafeMoment, std::chrono::seconds{10});
  // Letting go of the keys drops the recorded future, which would end in the same death.
  cameraController_.execute(playback_, commands::Walk{});
}

void LevelMode::toggleMap(MapPlace place) {
  carried_.mapPlace = carried_.mapPlace == place ? MapPlace::Hidden : place;
  services_.ui.releasesMouse = true;
}

void LevelMode::goBack() {
  if (std::exchange(showsSearch_, false) || std::exchange(carried_.hidesInterface, false)) return;
  if (mapPlace() == MapPlace::Alone) return toggleMap(MapPlace::Alone);
  select({});
}

void LevelMode::stepLevel(int direction) {
  const auto& levels = content().project->levels();
  const auto here = content().level() - levels.data();
  if (levels.size() > 1)
    openLevel(levels[(here + direction + std::ssize(levels)) % std::ssize(levels)]);
}

std::optional<ConsoleReply> LevelMode::interpret(const std::string& line) {
  if (Tokens words{line}; words.accept("break")) {
    const Breakpoint breakpoint = parseBreakpoint(words, loadedLevel());
    toggleBreakpoint(breakpoint);
    return ConsoleReply{
        (playback_.breakpoints().contains(breakpoint) ? "pauses on " : "no longer pauses on ") +
        describe(breakpoint)};
  }
  return PlayMode::interpret(line);
}

void LevelMode::performAct(const std::string& line) {
  cameraController_.execute(playback_, parseCommand(line));
}

std::string LevelMode::scenarioIn(const std::filesystem::path& folder) const {
  return scenarioOf(playback_, content(), folder);
}

Pose LevelMode::poseInFile() const {
  return convertPose(roundedPose(cameraController_.pose()), world().levelAssets().level);
}

std::vector<std::string> LevelMode::viewArguments() const {
  auto words = openingWords(content());
  words.push_back("--pose=" + describe(poseInFile()));
  return words;
}

bool LevelMode::isInScript(const Diagnostic& finding) const {
  return finding.at.line != 0 && finding.file == loadedLevel().program.file;
}

bool LevelMode::canLocate(const Diagnostic& finding) const {
  return finding.subject.sector || finding.subject.object || isInScript(finding);
}

void LevelMode::locate(const Diagnostic& finding) {
  const Subject& subject = finding.subject;
  const LevelAssets& levelAssets = world().levelAssets();
  if (levelAssets.level.sectors.has(subject.sector)) {
    const WallRef wall{subject.sector, subject.wall};
    goTo(levelAssets.level.has(wall) ? Address::of(wall) : Address::of(subject.sector));
  }
  if (isInScript(finding)) showScriptLine(finding.at.line);
  if (!subject.object) return;
  // An object may lie outside every sector, so the camera goes to the object itself.
  Diagnostics reportedAlready;
  const auto objects = levelAssets.files.readObjects(reportedAlready);
  if (!subject.object.isBelow(objects.size())) return;
  constexpr double standOff = 8;
  Pose pose{.eye = objects[subject.object.slot()].position, .pitch = -30};
  pose.eye -= pose.forward() * standOff;
  flyTo(pose);
}

std::vector<Surface> LevelMode::usesOf(std::string_view texture) const {
  return surfacesShowing(world(), texture);
}

void LevelMode::toggleAssetPlace() {
  assetPlace_ =
      assetPlace_ == AssetPlace::OverLevel ? AssetPlace::BesideLevel : AssetPlace::OverLevel;
  showTab("Assets");
}

void LevelMode::showUse(Address address) {
  if (assetPlace_ == AssetPlace::OverLevel) toggleAssetPlace();
  goTo(address);
}

} // namespace adjoin

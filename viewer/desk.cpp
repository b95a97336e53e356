#include "viewer/desk.hpp"

#include "formats/core/text.hpp"
#include "session/scenario/scenario_writer.hpp"
#include "viewer/assets/catalogue.hpp"
#include "viewer/editor_command.hpp"
#include "world/flight.hpp"
#include "world/inf/trace_text.hpp"

#include <fmt/format.h>

namespace adjoin {
namespace fs = std::filesystem;
namespace {

std::string forShell(const std::string& word) {
  const auto isPlain = [](char c) {
    return std::isalnum(static_cast<unsigned char>(c)) != 0 ||
           std::string_view{"_-./,=@"}.find(c) != std::string_view::npos;
  };
  if (!word.empty() && std::ranges::all_of(word, isPlain)) return word;
  std::string quoted = "'";
  for (const char c : word) quoted += c == '\'' ? "'\\''" : std::string(1, c);
  return quoted + "'";
}

/// The listener that has the same place at the same address in an edited script.
std::optional<Listener> counterpart(const Listener& listener, const LoadedLevel& before,
                                    const LoadedLevel& after) {
  if (std::holds_alternative<TeleporterIndex>(listener)) return std::nullopt;
  const Breakpoint place = Breakpoint::on(before, listener);
  const auto there =
      after.program.listenersAt(after.levelAssets->addresses.find(place.address).address);
  return *place.listener < there.size() ? std::optional{there[*place.listener]} : std::nullopt;
}

const retro::Kind* kindOf(const Content& content) {
  return content.game ? content.game->pack->kind : nullptr;
}

} // namespace

Desk::Desk(Settings stored, const CameraOptions& cameraOptions, std::function<void()> wake)
    : settings{std::move(stored)}, loader{std::move(wake)}, firstPose_{cameraOptions.pose} {
  camera.fieldOfView = cameraOptions.fieldOfView;
  wantedTabs = {settings.sideTab, settings.bottomTab};
}

void Desk::open(OpenOptions options) {
  if (content) options.objects = content->options.objects;
  options.demo = platform::demoFolder();
  leave([this, options = std::move(options)] { loader.open(options, settings.installs); });
}

Playback* Desk::playback() {
  if (retroHost) return &retroHost->session();
  return session ? &*session : nullptr;
}

void Desk::openLevel(const ProjectLevel& level) {
  OpenOptions options = content->options;
  options.level = content->project->selectorOf(level);
  open(options);
}

void Desk::stepLevel(int direction) {
  if (retroHost) return stepGameLevel(direction);
  const auto& levels = content->project->levels();
  const auto here = content->level() - levels.data();
  if (levels.size() > 1)
    openLevel(levels[(here + direction + std::ssize(levels)) % std::ssize(levels)]);
}

void Desk::remember(const Content& opened) {
  std::vector<std::string> paths;
  for (const fs::path& path : opened.options.paths) {
    const bool isInstall = noteInstall(settings.installs, path);
    if (!isInstall || &path == &opened.options.paths.back())
      paths.push_back(fs::weakly_canonical(path).string());
  }
  if (paths.empty()) return;
  std::erase(settings.recent, paths);
  settings.recent.insert(settings.recent.begin(), paths);
  settings.recent.resize(std::min(settings.recent.size(), Settings::maxRecent));
}

void Desk::adopt(Content fresh, bool isReload) {
  const bool sameAssets = content && content->loadedLevel && fresh.loadedLevel &&
                          content->loadedLevel->levelAssets == fresh.loadedLevel->levelAssets;
  const bool carriesOn = isReload && session.has_value() == (fresh.loadedLevel != nullptr) &&
                         kindOf(*content) == kindOf(fresh);
  chosenListener = carriesOn && chosenListener && fresh.loadedLevel
                       ? counterpart(*chosenListener, *content->loadedLevel, *fresh.loadedLevel)
                       : std::nullopt;
  content = std::move(fresh);
  ++contentVersion;
  rejected.reset();
  faults = {};
  loader.watch(*content);
  if (!sameAssets) {
    selection = {};
    openAudio();
  }
  if (carriesOn && session) {
    session->replaceLevel(content->loadedLevel);
    if (!content->loadedLevel->levelAssets->level.sectors.has(cameraController.pose().sector))
      cameraController.forgetSector();
    return;
  }
  if (carriesOn && retroHost) adoptGame(true);
  if (carriesOn) return;

  remember(*content);
  showsStart = false;
  wantedAsset = content->asset;
  showsAssetsAlone = !content->asset.empty();
  session.reset();
  retroHost.reset();
  pendingConfirmation = {};
  if (content->game) adoptGame(false);
  if (content->loadedLevel) startLevel();
  if (content->scenario) playScenario();
  if (session && firstPose_)
    cameraController.jumpTo(
        *session,
        cameraFor({std::exchange(firstPose_, {})}, *content->loadedLevel->levelAssets).pose);
}

void Desk::openAudio() {
  audio.open(content->files());
  if (content->loadedLevel)
    audio.playMusic(content->loadedLevel->levelAssets->level, content->options.paths);
}

void Desk::startLevel() {
  session.emplace(content->loadedLevel);
  cameraController = {};
  cameraController.start(*session);
  for (const Diagnostic& finding : content->findings()) {
    if (finding.code == codes::missingFiles)
      notices.push_back({Notice::Kind::Info, finding.message,
                         std::chrono::steady_clock::now() + std::chrono::seconds{8}});
  }
  printFindings(content->assetFindings);
  printFindings(content->scriptFindings);
}

void Desk::playScenario() {
  const ScenarioRecording& recording = content->scenario->recording;
  playback()->play(recording.commands, recording.length);
  tell(fmt::format("Playing {}: {} in {} s", content->scenario->file.string(),
                   counted(recording.commands.size(), "command"), describe(recording.length)));
  takeFaults(recording.failures);
  if (!session) return;
  cameraController.raisesEvents = false; // an event would drop the rest of the scenario
  const bool movesPlayer = std::ranges::any_of(recording.commands, [](const Recorded& each) {
    return std::holds_alternative<commands::Goto>(each.command) ||
           std::holds_alternative<commands::Walk>(each.command);
  });
  if (movesPlayer) cameraController.joinPlayer(session->world());
}

void Desk::adoptListing(Content fresh, const std::set<fs::path>& changed) {
  content = std::move(fresh);
  ++contentVersion;
  rejected.reset();
  loader.watch(*content);
  if (retroHost) {
    retroHost->view().reload(content->game->pack->gameFiles, content->assetFindings);
    if (content->inputs->includesAny(changed)) tell("Reloaded"); // its art has arrived
    return;
  }
  // Opening the audio starts the music again, so other files do not cause that.
  const FileStack files = content->files();
  const auto bringsSound = [&](const fs::path& file) {
    return assetKindOf(file.string()) == AssetKind::Sound || extensionOf(file.string()) == "MSC" ||
           std::ranges::any_of(files.sources(), [&](const auto& source) {
             return normalPath(source->name()) == normalPath(file);
           });
  };
  if (std::ranges::any_of(changed, bringsSound)) openAudio();
}

void Desk::notifyOfHidden(const std::set<fs::path>& changed) {
  for (const fs::path& file : changed) {
    if (const auto reason = content->whyHidden(file)) tell(*reason, Notice::Kind::Problem);
  }
}

bool Desk::pollLoader() {
  auto result = loader.poll(*content);
  if (!result) return false;
  if (!result->isReload) {
    if (result->failure) tell(describe(*result->failure), Notice::Kind::Problem);
    if (result->content) adopt(std::move(*result->content), false);
    return true;
  }

  if (result->isOnlyRelisted) {
    adoptListing(std::move(*result->content), result->changed);
    notifyOfHidden(result->changed);
    return true;
  }
  if (result->content && result->content->scenario &&
      result->content->scenario != content->scenario) {
    leave([this, fresh = std::move(*result->content)] { adopt(fresh, false); });
    return true;
  }

  auto errors =
      result->failure ? std::vector{*result->failure} : newErrors(*content, *result->content);
  if (errors.empty()) {
    const auto warnings = newFindings(*content, *result->content, Severity::Warning);
    adopt(std::move(*result->content), true);
    tell("Reloaded");
    notifyOfHidden(result->changed);
    if (!warnings.empty()) tell(describe(warnings.front()), Notice::Kind::Problem);
    return true;
  }
  printLine("The last good version is still running: " + describe(errors.front()));
  rejected = {std::move(errors), std::move(result->content)};
  return true;
}

void Desk::takeOutput() {
  LevelPlayback::PendingOutput news = session->takeOutput();
  for (const SoundCue& cue : news.sounds) audio.play(cue, faults);
  audio.follow(session->world(), cameraController.pose(), session->isRunning() && !showsAssetsAlone,
               faults);
  for (const TextId text : news.texts)
    tell(session->loadedLevel().textOf(text), Notice::Kind::GameText);
  takeFaults(std::move(news.faults));
  if (news.message) tell("Stopped at" + describe(session->loadedLevel(), *news.message));
  if (news.breakpoint) {
    tell(fmt::format("Stopped at {:.2f} s by the breakpoint on {}",
                     inSeconds(session->scheduler().time()), describe(*news.breakpoint)));
  }
}

void Desk::takeFaults(std::vector<Diagnostic> found) {
  for (Diagnostic& fault : found) {
    tell(describe(fault), Notice::Kind::Problem);
    faults.add(std::move(fault));
  }
}

void Desk::tell(std::string text, Notice::Kind kind) {
  constexpr std::size_t maxShown = 6;
  const bool isRepeat =
      std::erase_if(notices, [&](const Notice& old) { return old.text == text; }) != 0;
  if (kind == Notice::Kind::Info || (kind == Notice::Kind::Problem && !isRepeat)) printLine(text);
  const std::chrono::seconds life{kind == Notice::Kind::Problem ? 10 : 4};
  notices.push_back({kind, std::move(text), std::chrono::steady_clock::now() + life});
  if (notices.size() > maxShown) notices.erase(notices.begin());
}

void Desk::attempt(const std::function<void()>& work) {
  try {
    work();
  } catch (const std::runtime_error& error) {
    tell(error.what(), Notice::Kind::Problem);
  }
}

void Desk::give(const Command& command) {
  attempt([&] { session->give(command); });
}

void Desk::goTo(Address address) {
  if (!address.sector) return;
  showsMap = false;
  attempt(
      [&] { cameraController.jumpTo(*session, viewpointOf(session->world().geometry, address)); });
  selection = address.wall ? Surface::of(address.wallRef(), WallPart::Middle)
                           : Surface::of(address.sector, Surface::Kind::Floor);
}

void Desk::showTab(std::string_view name) {
  showsWorkbench() = true;
  wantedTabs.emplace_back(name);
}

void Desk::select(Selection chosen) {
  selection = chosen;
  showTab("Inspect");
}

void Desk::showListener(const Listener& listener) {
  chosenListener = listener;
  showTab("Scripts");
}

void Desk::showScriptLine(std::uint32_t line) {
  wantedLine = line;
  showTab("INF");
}

void Desk::showAsset(const std::string& name) {
  wantedAsset = name;
  showTab("Assets");
}

void Desk::edit(const std::string& file, std::uint32_t line) {
  attempt([&] {
    const auto path = Content::onDisk(file);
    if (!path)
      throw CommandError{fmt::format("{} is in an archive; `adjoin unpack` makes it a file to edit",
                                     baseName(file))};
    platform::launch(editorWords(settings.editor, *path, line));
  });
}

fs::path Desk::freeFileName(std::string_view extension) const {
  std::string level = session ? session->world().levelAssets().level.name : "assets";
  if (retroHost) level = retroHost->session().run().listing().name;
  std::ranges::replace_if(
      level, [](char c) { return std::isalnum(static_cast<unsigned char>(c)) == 0; }, '_');
  loader.workingFolder().enter();
  for (int number = 1;; ++number) {
    fs::path name =
        loader.workingFolder().path() / fmt::format("adjoin-{}-{}.{}", level, number, extension);
    if (std::error_code ignored; !fs::exists(name, ignored)) return name;
  }
}

void Desk::saveScenario() {
  attempt([&] {
    const fs::path path = freeFileName("scenario");
    requireFreePath(path, Overwrite::No);
    if (retroHost) retroHost->requireSavedLevel();
    writeFile(path, retroHost ? scenarioOf(retroHost->session(), *content, path.parent_path())
                              : scenarioOf(*session, *content, path.parent_path()));
    tell("Saved " + path.string());
    if (rejected) {
      tell("The scenario describes the last good version, and not the files as they are now",
           Notice::Kind::Problem);
    }
  });
}

Pose Desk::poseInFile() const {
  return convertPose(roundedPose(cameraController.pose()), session->world().levelAssets().level);
}

void Desk::copyView() {
  clipboard = "adjoin";
  for (const auto& word :
       retroHost ? openingWords(*content, retroHost->session().run()) : openingWords(*content))
    clipboard += " " + forShell(word);
  if (session) clipboard += " --pose=" + describe(poseInFile());
  tell("Copied: " + clipboard);
}

std::string Desk::title() const {
  if (retroHost) {
    const retro::Listing& level = content->game->pack->campaign->levels[retroHost->level()];
    return printable(level.title.empty() ? level.name : level.title) + " - Adjoin";
  }
  if (!session || (showsAssetsAlone && !content->asset.empty()))
    return content->asset + " - Adjoin";
  const LevelEntry& level = session->world().levelAssets().files.entry();
  return (level.title.empty() ? level.name : level.title) + " - Adjoin";
}

} // namespace adjoin

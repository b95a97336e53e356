#include "session/reload/content.hpp"

#include "formats/core/path.hpp"
#include "formats/core/real_path.hpp"
#include "formats/core/text.hpp"
#include "formats/level/level_titles.hpp"
#include "session/codes.hpp"
#include "session/job.hpp"
#include "session/project/asset_kind.hpp"

#include <algorithm>

namespace adjoin {
namespace fs = std::filesystem;
namespace {

bool isAsset(const fs::path& file) { return assetKindOf(file.string()).has_value(); }

/// The sounds that a level's script and animations name, each of which is read when first played.
std::set<std::string> soundsNamedBy(const LoadedLevel& loadedLevel) {
  std::set<std::string> names;
  for (const ElevatorDef& def : loadedLevel.program.elevators) {
    names.insert({def.sounds.start, def.sounds.loop, def.sounds.stop});
    for (const Stop& stop : def.stops) names.insert(stop.page);
  }
  for (const TriggerDef& def : loadedLevel.program.triggers) names.insert(def.sound);
  for (const Texture& texture : loadedLevel.levelAssets->textures.textures) {
    if (!texture.atx) continue;
    for (const AtxInstruction& step : texture.atx->instructions) names.insert(step.sound);
  }
  return names;
}

/// Adds the inputs that loading a level does not read: the lists of levels, and the sounds.
void addOtherInputs(const LoadedLevel& loadedLevel, FilesRead& inputs) {
  const FileStack& files = loadedLevel.levelAssets->files.stack();
  for (const auto& source : files.sources()) {
    for (const Source::Entry& entry : source->entries()) {
      if (listsLevels(entry.name)) inputs.add(toPath(source->pathOf(entry.name)));
    }
  }
  for (const std::string& name : soundsNamedBy(loadedLevel)) {
    if (const Source::Entry* file = files.find(name)) inputs.add(toPath(file->path));
  }
}

/// Starts the 2D level, or with no choice of the user's the first that is not damaged.
void startGame(const ProjectLevel& level, Content& content) {
  // Listing the levels looks into stray files too.
  content.inputs->clear();
  for (const retro::Listing& each : level.campaign->levels())
    content.inputs->add(toPath(each.file));
  content.game = std::make_shared<const retro::RetroWorld>(
      content.showsPicker ? firstPlayable(level.campaign, level.index, 1, content.assetFindings)
                          : retro::RetroWorld{level.campaign, level.index, content.assetFindings});
}

/// `sameAs` is the level that was open before the files changed, whose game a reload never leaves.
Content load(OpenOptions options, const ProjectLevel* sameAs, const std::stop_token& stop) {
  Content content{std::move(options)};
  const auto& paths = content.options.paths;
  const ReadCallback onRead = [note = content.inputs->readCallback(), stop](const File& file) {
    throwIfCancelled(stop);
    note(file);
  };
  content.project = openProject(content.options, content.assetFindings, SourceCache{onRead});
  const Project& project = *content.project;
  if (!paths.empty() && isAsset(paths.back())) content.asset = paths.back().filename().string();
  if (!content.asset.empty() && project.levels().empty() && sameAs == nullptr) {
    content.inputs->add(paths.back());
    return content;
  }

  const ProjectLevel& level = sameAs != nullptr
                                  ? project.counterpart(*sameAs)
                                  : project.choose(content.options.level, content.assetFindings);
  if (level.campaign) {
    content.asset.clear();
    content.showsPicker = sameAs == nullptr && !project.hasSelection(content.options.level) &&
                          level.campaign->levels().size() > 1;
    startGame(level, content);
    return content;
  }
  content.inputs->clear();
  if (!content.asset.empty()) content.inputs->add(paths.back());
  const LoadOptions loading{content.options.objects, LostScript::Report, onRead,
                            &content.scriptFindings};
  content.loadedLevel =
      std::get<std::shared_ptr<const LoadedLevel>>(level.load(loading, content.assetFindings));
  addOtherInputs(*content.loadedLevel, *content.inputs);
  return content;
}

bool isScenario(const fs::path& path) {
  return extensionOf(path.string()) == "SCENARIO" && !isFolder(path);
}

/// Opens the level that a scenario opens. The user's other paths go beneath the scenario's own.
Content openScenario(const OpenOptions& given, const Installs& installs,
                     const std::stop_token& stop) {
  OpenOptions options = given;
  const fs::path file = *std::ranges::find_if(given.paths, isScenario);
  if (std::erase_if(options.paths, isScenario) > 1)
    throw InputError{
        codes::usage, {}, "the viewer plays one scenario at a time; `adjoin test` runs several"};
  if (!given.level.empty())
    throw InputError{codes::usage, file.string(), "names its own level, so leave out --level"};

  ScenarioResult result = runScenario(readFile(file), {given.demo});
  if (!result.playback) {
    const bool hasRun = result.failures.front().code == codes::unmetExpectation;
    throw InputError{hasRun ? result.failures.back() : result.failures.front()};
  }
  const GameTime length = std::exchange(result.playback, nullptr)->time();
  const statements::Open& open = result.open;
  std::ranges::copy(toPaths(open.paths), std::back_inserter(options.paths));
  options.level = open.level;
  options.objects = {open.withObjects, open.difficulty, open.multiplayer};
  if (std::ranges::any_of(options.paths, isScenario))
    throw InputError{codes::usage, file.string(), "opens a scenario, where it should open a level"};
  Content content = openContent(std::move(options), installs, stop);
  content.showsPicker = false;
  content.inputs->add(file);
  content.scenario = std::make_shared<const OpenedScenario>(
      OpenedScenario{file, given, installs, std::move(result), length});
  return content;
}

Content reloadLevel(const Content& old, const std::set<fs::path>& changed,
                    const std::stop_token& stop) {
  if (!old.loadedLevel) return load(old.options, old.level(), stop);
  const auto isTheScript = [&](const fs::path& file) {
    return old.inputs->includes(file) && isSameFile(file, toPath(old.loadedLevel->program.file));
  };
  if (changed.empty() || old.hasNewerListing || !std::ranges::all_of(changed, isTheScript)) {
    return load(old.options, old.level(), stop);
  }
  Content fresh = old;
  fresh.scriptFindings = {};
  fresh.loadedLevel = loadLevel(old.loadedLevel->levelAssets, fresh.scriptFindings);
  addOtherInputs(*fresh.loadedLevel, *fresh.inputs);
  return fresh;
}

} // namespace

const ProjectLevel* Content::level() const {
  if (game) return &project->levelOf(*game->campaign, game->level);
  return loadedLevel ? &project->levelOf(loadedLevel->levelAssets->files.entry()) : nullptr;
}

std::vector<Diagnostic> Content::findings() const {
  // A damaged level makes its script look wrong too, so the level's findings come first.
  std::vector<Diagnostic> all = assetFindings.all();
  all.insert(all.end(), scriptFindings.all().begin(), scriptFindings.all().end());
  return all;
}

Content openContent(OpenOptions options, const Installs& installs, const std::stop_token& stop) {
  if (std::ranges::any_of(options.paths, isScenario)) return openScenario(options, installs, stop);
  Installs named;
  for (const fs::path& path : options.paths) noteInstall(named, path);
  Content content = load(std::move(options), nullptr, stop);
  if (content.options.paths.empty() || !content.loadedLevel) return content;

  const LevelAssets& levelAssets = *content.loadedLevel->levelAssets;
  const std::string kind{levelAssets.level.dialect->kind};
  if (content.assetFindings.count(codes::missingFiles) == 0 || named.contains(kind) ||
      !installs.contains(kind) || !isFolder(toPath(installs.at(kind)))) {
    return content;
  }
  content.options.paths.insert(content.options.paths.begin(), toPath(installs.at(kind)));
  return load(content.options, content.level(), stop);
}

Content reloadContent(const Content& old, const std::set<fs::path>& changed,
                      const std::stop_token& stop) {
  if (!old.scenario) return reloadLevel(old, changed, stop);
  const auto isTheScenario = [&](const fs::path& file) {
    return normalPath(file) == normalPath(old.scenario->file);
  };
  if (std::ranges::any_of(changed, isTheScenario))
    return openScenario(old.scenario->options, old.scenario->installs, stop);
  Content fresh = reloadLevel(old, changed, stop);
  fresh.scenario = old.scenario;
  fresh.inputs->add(old.scenario->file);
  return fresh;
}

} // namespace adjoin

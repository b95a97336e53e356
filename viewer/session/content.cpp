#include "viewer/session/content.hpp"

#include "formats/core/text.hpp"
#include "formats/level/level_titles.hpp"
#include "viewer/assets/catalogue.hpp"
#include "viewer/platform.hpp"

#include <algorithm>

namespace adjoin {
namespace fs = std::filesystem;
namespace {

bool isAsset(const fs::path& file) { return assetKindOf(file.string()).has_value(); }

/// The level's number in the library, which unlike its name tells two maps' levels apart.
std::string numberOf(const LevelEntry& level, const Library& library) {
  const auto& levels = library.levels();
  const auto found = std::ranges::find_if(levels, [&](const LevelEntry& other) {
    return other.name == level.name && other.game == level.game && other.owner == level.owner;
  });
  return found == levels.end() ? level.name : std::to_string(found - levels.begin() + 1);
}

/// As `retro::openPack`, with the pack's files recorded in the content's inputs.
std::shared_ptr<const retro::Pack> openRecordedPack(Content& content, const SourceCache& cache) {
  const retro::Kind* kind = retro::kindIn(content.options.paths, cache);
  if (kind == nullptr) return nullptr;
  retro::Shelf shelf = retro::shelfOf(*kind, content.options.paths, cache);
  shelf.files = content.inputs->recording(shelf.files);
  auto campaign = kind->open(shelf, content.sceneryFindings);
  // Listing the levels looks into stray files too.
  content.inputs->clear();
  for (const retro::Listing& level : campaign->levels) content.inputs->add(level.file);
  return std::make_shared<const retro::Pack>(
      retro::Pack{kind, std::move(shelf), std::move(campaign)});
}

/// The sounds that a level's script and animations name, each of which is read when first played.
std::set<std::string> soundsNamedBy(const Stage& stage) {
  std::set<std::string> names;
  for (const ElevatorDef& def : stage.program.elevators) {
    names.insert({def.sounds.start, def.sounds.loop, def.sounds.stop});
    for (const Stop& stop : def.stops) names.insert(stop.page);
  }
  for (const TriggerDef& def : stage.program.triggers) names.insert(def.sound);
  for (const Texture& texture : stage.scenery->textures.textures) {
    if (!texture.atx) continue;
    for (const AtxInstruction& step : texture.atx->instructions) names.insert(step.sound);
  }
  return names;
}

/// Adds the inputs that loading a stage does not read: the library's recipes, and the sounds.
void addOtherInputs(const Stage& stage, FilesRead& inputs) {
  const FileStack& files = stage.scenery->files.stack();
  for (const auto& source : files.sources()) {
    for (const Source::Entry& entry : source->entries()) {
      if (listsLevels(entry.name)) inputs.add(source->pathOf(entry.name));
    }
  }
  for (const std::string& name : soundsNamedBy(stage)) {
    if (const Source* source = files.sourceOf(name)) inputs.add(source->pathOf(name));
  }
}

Content load(OpenOptions options, const LevelEntry* sameAs,
             const retro::Listing* sameGameAs = nullptr) {
  Content content{std::move(options)};
  const auto& paths = content.options.paths;
  const SourceCache cache;
  if (const auto pack = openRecordedPack(content, cache)) {
    if (sameGameAs != nullptr)
      content.options.level = pack->campaign->levels[pack->counterpart(*sameGameAs)].name;
    // One damaged level must not keep the player from the picker.
    const retro::LevelIndex level = pack->selected(content.options.level);
    content.game = std::make_shared<const retro::Run>(
        level ? retro::Run{pack, level, content.sceneryFindings}
              : firstPlayable(pack, pack->campaign->first, 1, content.sceneryFindings));
    return content;
  }
  content.library =
      std::make_shared<const Library>(openLibrary(content.options, content.sceneryFindings, cache));
  if (!paths.empty() && isAsset(paths.back())) content.asset = paths.back().filename().string();
  if (!content.asset.empty()) content.inputs->add(paths.back());
  if (!content.asset.empty() && content.library->levels().empty()) return content;

  const Library& library = *content.library;
  const LevelEntry& level =
      library.choose(sameAs != nullptr ? numberOf(*sameAs, library) : content.options.level);
  const LevelFiles files{content.inputs->recording(library.filesFor(level)), level};
  content.stage = loadStage(loadScenery(files, content.options.cast, content.sceneryFindings),
                            content.scriptFindings);
  addOtherInputs(*content.stage, *content.inputs);
  return content;
}

bool isScenario(const fs::path& path) {
  std::error_code ignored;
  return extensionOf(path.string()) == "SCENARIO" && !fs::is_directory(path, ignored);
}

/// Opens the level that a scenario opens. The user's other paths go beneath the scenario's own.
Content openScenario(const OpenOptions& given, const Installs& installs) {
  OpenOptions options = given;
  const fs::path file = *std::ranges::find_if(given.paths, isScenario);
  if (std::erase_if(options.paths, isScenario) > 1)
    throw InputError{
        codes::usage, {}, "the viewer plays one scenario at a time; `adjoin test` runs several"};
  if (!given.level.empty())
    throw InputError{codes::usage, file.string(), "names its own level, so leave out --level"};

  ScenarioRecording recording = recordScenario(readFile(file), {platform::demoFolder()});
  const statements::Open& open = recording.open;
  options.paths.insert(options.paths.end(), open.paths.begin(), open.paths.end());
  options.level = open.level;
  options.cast = {open.withObjects, open.difficulty};
  if (std::ranges::any_of(options.paths, isScenario))
    throw InputError{codes::usage, file.string(), "opens a scenario, where it should open a level"};
  Content content = openContent(std::move(options), installs);
  if (content.game) content.options.level = content.game->listing().name; // or the picker shows
  content.inputs->add(file);
  content.scenario = std::make_shared<const OpenedScenario>(
      OpenedScenario{file, given, installs, std::move(recording)});
  return content;
}

Content reloadLevel(const Content& old, const std::set<fs::path>& changed) {
  if (old.game) return load(old.options, nullptr, &old.game->listing());
  if (!old.stage) return load(old.options, nullptr);
  const auto isTheScript = [&](const fs::path& file) {
    std::error_code ignored;
    return old.inputs->includes(file) && fs::equivalent(file, old.stage->program.file, ignored);
  };
  if (changed.empty() || old.hasNewerListing || !std::ranges::all_of(changed, isTheScript)) {
    return load(old.options, &old.stage->scenery->files.entry());
  }
  Content fresh = old;
  fresh.scriptFindings = {};
  fresh.stage = loadStage(old.stage->scenery, fresh.scriptFindings);
  addOtherInputs(*fresh.stage, *fresh.inputs);
  return fresh;
}

} // namespace

std::vector<Diagnostic> Content::findings() const {
  // A damaged level makes its script look wrong too, so the level's findings come first.
  std::vector<Diagnostic> all = sceneryFindings.all();
  all.insert(all.end(), scriptFindings.all().begin(), scriptFindings.all().end());
  return all;
}

std::optional<fs::path> Content::onDisk(const std::string& file) {
  std::error_code ignored;
  return fs::is_regular_file(file, ignored) ? std::optional{fs::absolute(file)} : std::nullopt;
}

Content openContent(OpenOptions options, const Installs& installs) {
  if (std::ranges::any_of(options.paths, isScenario)) return openScenario(options, installs);
  Installs named;
  for (const fs::path& path : options.paths) noteInstall(named, path);
  Content content = load(std::move(options), nullptr);
  if (content.options.paths.empty() || !content.stage) return content;

  const Scenery& scenery = *content.stage->scenery;
  const std::string kind{scenery.level.dialect->kind};
  std::error_code ignored;
  if (content.sceneryFindings.count(codes::missingFiles) == 0 || named.contains(kind) ||
      !installs.contains(kind) || !fs::is_directory(installs.at(kind), ignored)) {
    return content;
  }
  content.options.paths.emplace(content.options.paths.begin(), installs.at(kind));
  return load(content.options, &scenery.files.entry());
}

Content reloadContent(const Content& old, const std::set<fs::path>& changed) {
  if (!old.scenario) return reloadLevel(old, changed);
  const auto isTheScenario = [&](const fs::path& file) {
    return normalPath(file) == normalPath(old.scenario->file);
  };
  if (std::ranges::any_of(changed, isTheScenario))
    return openScenario(old.scenario->options, old.scenario->installs);
  Content fresh = reloadLevel(old, changed);
  fresh.scenario = old.scenario;
  fresh.inputs->add(old.scenario->file);
  return fresh;
}

} // namespace adjoin

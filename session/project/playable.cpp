#include "session/project/playable.hpp"

#include "formats/core/text.hpp"
#include "script/inf/compile.hpp"
#include "session/games/game_playback.hpp"
#include "session/playback/level_playback.hpp"
#include "world/check/check.hpp"

#include <nlohmann/json.hpp>

namespace adjoin {
namespace {

using Json = nlohmann::ordered_json;

/// Where each file that the level uses comes from; null for one that is missing.
Json sourcesOf(const LevelAssets& levelAssets) {
  const LevelFiles& level = levelAssets.files;
  Json sources = Json::object();
  const auto add = [&](const std::string& name) {
    const Source* source = level.stack().sourceOf(name);
    sources[name] = source != nullptr ? Json(source->name()) : Json{};
  };
  for (const auto& name : {level.geometryName(), level.objectsName(), level.scriptName()}) {
    if (level.stack().has(name)) add(name);
  }
  for (const auto& name : levelAssets.artNames) add(name);
  return sources;
}

/// A level of Outlaws or Dark Forces.
class LibraryLevel final : public Playable {
public:
  LibraryLevel(const Library& library, const LevelEntry& entry)
      : library_{library}, entry_{entry} {}

  [[nodiscard]] FileStack files() const override { return library_.filesFor(entry_); }
  [[nodiscard]] CommandSet commands() const override { return levelCommands; }

  [[nodiscard]] Json details(ObjectOptions objects, Diagnostics& diagnostics) const override {
    const LevelFiles files{library_, entry_};
    const auto levelAssets = loadAssets(files, objects, diagnostics);
    const Level& level = levelAssets->level;
    Diagnostics reportedAlready;
    return {{"sectors", level.sectors.size()},
            {"walls", level.walls.size()},
            {"vertices", level.vertices.size()},
            {"textures", level.textures.size()},
            {"inf_items",
             files.stack().load(files.scriptName(), diagnostics, countInfItems).value_or(0)},
            {"objects", files.readObjects(reportedAlready).size()},
            {"files", sourcesOf(*levelAssets)}};
  }

  [[nodiscard]] LevelStart load(LoadOptions options, Diagnostics& diagnostics) const override {
    const auto levelAssets = loadAssets({library_, entry_}, options.objects, diagnostics);
    if (options.lostScript == LostScript::Report) return loadLevel(levelAssets, diagnostics);
    Diagnostics found;
    const auto loadedLevel = loadLevel(levelAssets, found);
    for (const Diagnostic& finding : found.all()) {
      const bool losesAll =
          finding.code == codes::missingHeader || loadedLevel->program.file.empty();
      if (finding.severity == Severity::Error && losesAll &&
          sameIgnoringCase(baseName(finding.file), levelAssets->files.scriptName()))
        throw InputError{finding};
      diagnostics.add(finding);
    }
    return loadedLevel;
  }

private:
  const Library& library_;
  const LevelEntry& entry_;
};

/// A level of a 2D game.
class CampaignLevel final : public Playable {
public:
  CampaignLevel(std::shared_ptr<const retro::LoadedCampaign> campaign, retro::LevelIndex level)
      : campaign_{std::move(campaign)}, level_{level} {}

  [[nodiscard]] FileStack files() const override { return campaign_->gameFiles.files; }
  [[nodiscard]] CommandSet commands() const override { return {campaign_->type->verbs}; }

  [[nodiscard]] Json details(ObjectOptions /*objects*/,
                             Diagnostics& /*diagnostics*/) const override {
    const retro::Listing& listing = campaign_->levels()[level_];
    Json summary = Json::object();
    if (!listing.group.empty()) summary["group"] = listing.group;
    if (!listing.code.empty()) summary["code"] = listing.code;
    for (const auto& [name, value] : campaign_->contents->facts(level_))
      summary[name] = std::visit([](const auto& each) { return Json(each); }, value);
    return summary;
  }

  [[nodiscard]] LevelStart load(LoadOptions /*options*/, Diagnostics& diagnostics) const override {
    return std::make_shared<const retro::RetroWorld>(campaign_, level_, diagnostics);
  }

private:
  std::shared_ptr<const retro::LoadedCampaign> campaign_;
  retro::LevelIndex level_;
};

} // namespace

void checkLevel(const LevelStart& start, Diagnostics& diagnostics) {
  if (const auto* level = std::get_if<0>(&start)) return checkLoadedLevel(*level, diagnostics);
  const retro::RetroWorld& game = *std::get<1>(start);
  game.campaign->contents->check(game.level, diagnostics);
}

std::unique_ptr<Playback> startPlayback(const LevelStart& start, TraceSink trace) {
  if (const auto* level = std::get_if<0>(&start))
    return std::make_unique<LevelPlayback>(*level, std::move(trace));
  return std::make_unique<retro::GamePlayback>(*std::get<1>(start), std::move(trace));
}

std::shared_ptr<const Playable> playableOf(const Library& library, const LevelEntry& entry) {
  return std::make_shared<LibraryLevel>(library, entry);
}

std::shared_ptr<const Playable> playableOf(std::shared_ptr<const retro::LoadedCampaign> campaign,
                                           retro::LevelIndex level) {
  return std::make_shared<CampaignLevel>(std::move(campaign), level);
}

} // namespace adjoin

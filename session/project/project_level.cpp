#include "session/project/project_level.hpp"

#include "formats/core/ranges.hpp"
#include "formats/core/text.hpp"
#include "script/inf/compile.hpp"
#include "session/games/game_playback.hpp"
#include "session/playback/level_playback.hpp"
#include "world/check/check.hpp"
#include "world/explain/goals.hpp"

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

Json textsOf(std::span<const Mention> mentions) { return transformed(mentions, &Mention::text); }

Json outlineOf(std::span<const Mention> mentions) {
  Json rows = Json::array();
  for (const Mention& each : mentions) rows.push_back({{"text", each.text}, {"depth", each.depth}});
  return rows;
}

Json jsonOf(const LevelGoals& all, const LevelAssets& levelAssets) {
  Json json{{"goals", Json::array()},
            {"skipped_goals", all.skipped},
            {"endings", textsOf(all.ending.sources)},
            {"ending_after", outlineOf(all.ending.acts)},
            {"keys", Json::array()}};
  for (const GoalSummary& goal : all.goals) {
    const auto number = std::get<GoalNumber>(goal.element);
    json["goals"].push_back({{"number", number},
                             {"comment", commentOf(levelAssets, number)},
                             {"ticked_by", textsOf(goal.sources)},
                             {"after", outlineOf(goal.acts)}});
  }
  for (const GoalSummary& key : all.keys) {
    json["keys"].push_back(
        {{"name", key.title}, {"held_by", textsOf(key.sources)}, {"opens", textsOf(key.locks)}});
  }
  return json;
}

Json detailsOf(const LevelFiles& files, ObjectOptions objects, Diagnostics& diagnostics) {
  const auto levelAssets = loadAssets(files, objects, diagnostics);
  const Level& level = levelAssets->level;
  Json details{
      {"sectors", level.sectors.size()},
      {"walls", level.walls.size()},
      {"vertices", level.vertices.size()},
      {"textures", level.textures.size()},
      {"inf_items", files.stack().load(files.scriptName(), diagnostics, countInfItems).value_or(0)},
      {"objects", levelAssets->placedObjects.size()},
      {"files", sourcesOf(*levelAssets)}};
  Diagnostics leftToCheck;
  details.update(jsonOf(goalsOf(CauseGraph{loadLevel(levelAssets, leftToCheck)}), *levelAssets));
  return details;
}

Json detailsOf(const retro::Campaign& campaign, retro::LevelIndex level) {
  const retro::Listing& listing = campaign.levels[level];
  Json summary = Json::object();
  if (!listing.group.empty()) summary["group"] = listing.group;
  if (!listing.code.empty()) summary["code"] = listing.code;
  for (const auto& [name, value] : campaign.facts(level))
    summary[name] = std::visit([](const auto& each) { return Json(each); }, value);
  return summary;
}

} // namespace

FileStack ProjectLevel::files() const {
  return campaign ? campaign->gameFiles.files : library->filesFor(*entry);
}

CommandSet ProjectLevel::commands() const {
  return campaign ? CommandSet{campaign->type->verbs} : levelCommands;
}

Json ProjectLevel::details(ObjectOptions objects, Diagnostics& diagnostics) const {
  return campaign ? detailsOf(*campaign->contents, index)
                  : detailsOf({*library, *entry}, objects, diagnostics);
}

LevelStart ProjectLevel::load(const LoadOptions& options, Diagnostics& diagnostics) const {
  if (campaign) return std::make_shared<const retro::RetroWorld>(campaign, index, diagnostics);
  FileStack stack = options.onRead ? files().withReadCallback(options.onRead) : files();
  const auto levelAssets = loadAssets({std::move(stack), *entry}, options.objects, diagnostics);
  if (options.lostScript == LostScript::Report)
    return loadLevel(levelAssets,
                     options.scriptFindings != nullptr ? *options.scriptFindings : diagnostics);
  Diagnostics found;
  auto loadedLevel = loadLevel(levelAssets, found);
  for (const Diagnostic& finding : found.all()) {
    const bool losesAll = finding.code == codes::missingHeader || loadedLevel->program.file.empty();
    if (finding.severity == Severity::Error && losesAll &&
        sameIgnoringCase(baseName(finding.file), levelAssets->files.scriptName()))
      throw InputError{finding};
    diagnostics.add(finding);
  }
  return loadedLevel;
}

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

} // namespace adjoin

#include "formats/core/text.hpp"
#include "script/inf/compile.hpp"
#include "viewer/cli/subcommands.hpp"
#include "world/retro/pack.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace adjoin {
namespace {

using Json = nlohmann::ordered_json;

/// Every level has these keys in JSON, so that scripts need not ask its kind.
constexpr std::array sectorCounts{"sectors",  "walls",     "vertices",
                                  "textures", "inf_items", "objects"};

/// Where each file that the level uses comes from; null for one that is missing.
Json sourcesOf(const Scenery& scenery) {
  const LevelFiles& level = scenery.files;
  Json sources = Json::object();
  const auto add = [&](const std::string& name) {
    const Source* source = level.stack().sourceOf(name);
    sources[name] = source != nullptr ? Json(source->name()) : Json{};
  };
  for (const auto& name : {level.geometryName(), level.objectsName(), level.scriptName()}) {
    if (level.stack().has(name)) add(name);
  }
  for (const auto& name : scenery.wanted) add(name);
  return sources;
}

/// What is known of any level without opening it.
Json headingOf(std::size_t position, std::string_view name, std::string_view kind,
               std::string_view title, std::string_view source) {
  Json heading{
      {"name", name}, {"kind", kind}, {"title", title}, {"source", source}, {"position", position}};
  for (const char* count : sectorCounts) heading[count] = 0;
  return heading;
}

Json contentsOf(const LevelFiles& files, const InfoOptions& options, Diagnostics& diagnostics) {
  const auto scenery = loadScenery(files, options.open.cast, diagnostics);
  const Level& level = scenery->level;
  Diagnostics reportedAlready;
  return {
      {"sectors", level.sectors.size()},
      {"walls", level.walls.size()},
      {"vertices", level.vertices.size()},
      {"textures", level.textures.size()},
      {"inf_items", files.stack().load(files.scriptName(), diagnostics, countInfItems).value_or(0)},
      {"objects", files.readObjects(reportedAlready).size()},
      {"files", sourcesOf(*scenery)}};
}

void printHeading(const Json& level) {
  const auto text = [&](const char* key) { return printable(level[key].get<std::string>()); };
  fmt::print("{}. {}{} ({})\n", level["position"].get<std::size_t>(), text("name"),
             text("title").empty() ? "" : ": " + text("title"), text("kind"));
}

void printContents(const Json& level, bool listFiles) {
  const auto count = [&](const char* key) { return level[key].get<std::size_t>(); };
  fmt::print("   {}, {}, {} vertices, {}, {}, {}\n", counted(count("sectors"), "sector"),
             counted(count("walls"), "wall"), count("vertices"),
             counted(count("textures"), "texture"), counted(count("inf_items"), "INF item"),
             counted(count("objects"), "object"));

  std::map<std::string, std::vector<std::string>> bySource;
  for (const auto& [name, source] : level["files"].items()) {
    bySource[source.is_null() ? "missing" : "from " + source.get<std::string>()].push_back(name);
  }
  for (const auto& [source, names] : bySource) {
    fmt::print("   {} {}\n", counted(names.size(), "file"), printable(source));
    if (!listFiles) continue;
    for (const auto& name : names) fmt::print("     {}\n", printable(name));
  }
}

Json factsOf(const retro::Pack& pack, retro::LevelIndex level) {
  const retro::Listing& listing = pack.campaign->levels[level];
  Json summary = Json::object();
  if (!listing.group.empty()) summary["group"] = listing.group;
  if (!listing.code.empty()) summary["code"] = listing.code;
  for (const auto& [name, value] : pack.campaign->facts(level)) {
    summary[name] = std::visit([](const auto& each) { return Json(each); }, value);
  }
  return summary;
}

void printFacts(Json level) {
  for (const char* key : {"name", "kind", "title", "source", "position"}) level.erase(key);
  for (const char* count : sectorCounts) {
    if (level[count] == 0) level.erase(count);
  }
  std::vector<std::string> brief;
  std::string lists;
  for (const auto& [key, value] : level.items()) {
    std::string name = key;
    std::ranges::replace(name, '_', ' ');
    if (!value.is_array()) {
      brief.push_back(name + " " +
                      printable(value.is_string() ? value.get<std::string>() : value.dump()));
    } else if (!value.empty()) {
      lists += fmt::format("   {}:\n", name);
      for (const auto& item : value)
        lists += fmt::format("     {}\n", printable(item.get<std::string>()));
    }
  }
  fmt::print("   {}\n{}", fmt::join(brief, ", "), lists);
}

void printSummary(const Json& level, bool listFiles) {
  printHeading(level);
  if (level.contains("error")) {
    fmt::print("   cannot be opened\n");
  } else if (level.contains("files")) {
    printContents(level, listFiles);
  } else {
    printFacts(level);
  }
}

/// `details` may throw. A ruined level neither hides the others nor moves them up the list.
Json summariesOf(const auto& wanted, const InfoOptions& options, Diagnostics& diagnostics,
                 auto heading, auto details) {
  Json summaries = Json::array();
  bool anyOpened = false;
  std::size_t printed = 0;
  for (const auto& level : wanted) {
    Json summary = heading(level);
    try {
      summary.update(details(level));
      anyOpened = true;
    } catch (const InputError& error) {
      if (!anyOpened && &level == &wanted.back()) throw;
      summary["error"] = describe(error.diagnostic());
      diagnostics.add(error.diagnostic());
    }
    summaries.push_back(std::move(summary));
    // As they come, but only once it is known that the command will not fail.
    for (; anyOpened && !options.json && printed < summaries.size(); ++printed)
      printSummary(summaries[printed], options.files);
  }
  return summaries;
}

Json describeLevels(const InfoOptions& options, Diagnostics& diagnostics) {
  const SourceCache cache;
  if (const auto pack = retro::openPack(options.open.paths, diagnostics, cache)) {
    const auto heading = [&](retro::LevelIndex level) {
      const retro::Listing& listing = pack->campaign->levels[level];
      return headingOf(level.slot() + 1, listing.name, pack->kind->name, listing.title,
                       listing.file);
    };
    return summariesOf(pack->selectedOrAll(options.open.level), options, diagnostics, heading,
                       [&](retro::LevelIndex level) { return factsOf(*pack, level); });
  }
  const Library library = openLibrary(options.open, diagnostics, cache);
  const LevelEntry* selected = library.selected(options.open.level);
  const std::span wanted =
      selected != nullptr ? std::span{selected, 1} : std::span{library.levels()};
  const auto heading = [&](const LevelEntry& entry) {
    const LevelDialect& dialect = entry.game == Game::Outlaws ? outlawsLevel : darkForcesLevel;
    return headingOf(&entry - library.levels().data() + 1, entry.name, dialect.kind, entry.title,
                     entry.source);
  };
  return summariesOf(wanted, options, diagnostics, heading, [&](const LevelEntry& entry) {
    return contentsOf({library, entry}, options, diagnostics);
  });
}

} // namespace

ExitStatus runInfo(const InfoOptions& options) {
  Diagnostics diagnostics;
  const Json levels = describeLevels(options, diagnostics);
  if (options.json) {
    fmt::print("{}\n",
               Json{{"levels", levels}}.dump(2, ' ', false, Json::error_handler_t::replace));
  }
  std::fflush(stdout);
  printFindings(diagnostics, Severity::Warning);
  return ExitStatus::Done;
}

} // namespace adjoin

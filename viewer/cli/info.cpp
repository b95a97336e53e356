#include "formats/core/text.hpp"
#include "script/inf/compile.hpp"
#include "viewer/cli/subcommands.hpp"

#include <nlohmann/json.hpp>

namespace adjoin {
namespace {

using Json = nlohmann::ordered_json;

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

Json summaryOf(const LevelFiles& files, const InfoOptions& options, Diagnostics& diagnostics) {
  const auto scenery = loadScenery(files, options.open.cast, diagnostics);
  const Level& level = scenery->level;
  Diagnostics reportedAlready;
  return {
      {"name", files.entry().name},
      {"kind", level.dialect->kind},
      {"title", files.entry().title},
      {"source", files.entry().source},
      {"sectors", level.sectors.size()},
      {"walls", level.walls.size()},
      {"vertices", level.vertices.size()},
      {"textures", level.textures.size()},
      {"inf_items", files.stack().load(files.scriptName(), diagnostics, countInfItems).value_or(0)},
      {"objects", files.readObjects(reportedAlready).size()},
      {"files", sourcesOf(*scenery)}};
}

void printSummary(std::size_t number, const Json& level, bool listFiles) {
  const auto text = [&](const char* key) { return printable(level[key].get<std::string>()); };
  const auto count = [&](const char* key) { return level[key].get<std::size_t>(); };
  fmt::print("{}. {}{} ({})\n   {}, {}, {} vertices, {}, {}, {}\n", number, text("name"),
             text("title").empty() ? "" : ": " + text("title"), text("kind"),
             counted(count("sectors"), "sector"), counted(count("walls"), "wall"),
             count("vertices"), counted(count("textures"), "texture"),
             counted(count("inf_items"), "INF item"), counted(count("objects"), "object"));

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

} // namespace

ExitStatus runInfo(const InfoOptions& options) {
  Diagnostics diagnostics;
  const Library library = openLibrary(options.open, diagnostics);
  const LevelEntry* selected = library.selected(options.open.level);
  const std::span wanted =
      selected != nullptr ? std::span{selected, 1} : std::span{library.levels()};

  Json levels = Json::array();
  for (const LevelEntry& entry : wanted) {
    try {
      levels.push_back(summaryOf({library, entry}, options, diagnostics));
      if (!options.json)
        printSummary(&entry - library.levels().data() + 1, levels.back(), options.files);
    } catch (const InputError& error) {
      if (levels.empty() && &entry == &wanted.back()) throw;
      diagnostics.add(error.diagnostic()); // one ruined level should not hide the others
    }
  }
  if (options.json) {
    fmt::print("{}\n",
               Json{{"levels", levels}}.dump(2, ' ', false, Json::error_handler_t::replace));
  }
  std::fflush(stdout);
  printFindings(diagnostics, Severity::Warning);
  return ExitStatus::Done;
}

} // namespace adjoin

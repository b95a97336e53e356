#include "formats/core/text.hpp"
#include "viewer/cli/subcommands.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace adjoin {
namespace {

using Json = nlohmann::ordered_json;

/// Every level has these keys in JSON, so that scripts need not ask its kind.
constexpr std::array sectorCounts{"sectors",  "walls",     "vertices",
                                  "textures", "inf_items", "objects"};

/// What is known of any level without opening it.
Json headingOf(const ProjectLevel& level, std::size_t position) {
  Json heading{{"name", level.name},
               {"kind", level.kind},
               {"title", level.title},
               {"source", level.source},
               {"position", position}};
  for (const char* count : sectorCounts) heading[count] = 0;
  return heading;
}

void printHeading(const Json& level) {
  const auto text = [&](const char* key) { return printable(level[key].get<std::string>()); };
  fmt::print("{}. {}{} ({})\n", level["position"].get<std::size_t>(), text("name"),
             text("title").empty() ? "" : ": " + text("title"), text("kind"));
}

void printGoals(const Json& level) {
  constexpr std::size_t maxListed = 6;
  const auto print = [](const std::string& heading, const Json& list) {
    auto texts = list.get<std::vector<std::string>>();
    if (texts.empty()) texts = {"nothing"};
    if (texts.size() > maxListed) {
      texts[maxListed - 1] = fmt::format("and {} more", texts.size() - maxListed + 1);
      texts.resize(maxListed);
    }
    fmt::print("   {}\n", printable(fmt::format("{} {}", heading, fmt::join(texts, "; "))));
  };
  const auto printActs = [](const Json& acts) {
    for (const Json& act : acts) {
      const auto depth = act["depth"].get<int>();
      fmt::print("     {:{}}{}\n", depth == 0 ? "after" : "", 6 + 2 * depth,
                 printable(act["text"].get<std::string>()));
    }
  };
  for (const Json& goal : level["goals"]) {
    const auto comment = goal["comment"].get<std::string>();
    fmt::print("   goal {}{}\n", goal["number"].get<int>(), comment.empty() ? "" : ": " + comment);
    print("  ticked by", goal["ticked_by"]);
    printActs(goal["after"]);
  }
  for (const Json& line : level["skipped_goals"])
    fmt::print("   {}\n", printable(line.get<std::string>()));
  print("ended by", level["endings"]);
  printActs(level["ending_after"]);
  for (const Json& key : level["keys"]) {
    print(key["name"].get<std::string>() + " comes from", key["held_by"]);
    print("  opens", key["opens"]);
  }
}

void printContents(const Json& level, bool listFiles) {
  const auto count = [&](const char* key) { return level[key].get<std::size_t>(); };
  fmt::print("   {}, {}, {} vertices, {}, {}, {}\n", counted(count("sectors"), "sector"),
             counted(count("walls"), "wall"), count("vertices"),
             counted(count("textures"), "texture"), counted(count("inf_items"), "INF item"),
             counted(count("objects"), "object"));
  printGoals(level);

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

/// Prints one member of the list of levels, indented for its place.
void printJson(const Json& level, std::string_view before) {
  std::string text{before};
  for (const char c : "    " + level.dump(2, ' ', false, Json::error_handler_t::replace))
    text += c == '\n' ? std::string_view{"\n    "} : std::string_view{&c, 1};
  fmt::print("{}", text);
}

/// A ruined level neither hides the others nor moves them up the list.
void printLevels(const InfoOptions& options, Diagnostics& diagnostics) {
  const auto project = openProject(options.open, diagnostics);
  const auto levels = project->selectedOrAll(options.open.level, diagnostics);
  std::vector<Json> unprinted;
  bool anyOpened = false;
  bool anyPrinted = false;
  for (const ProjectLevel* level : levels) {
    Json& summary = unprinted.emplace_back(headingOf(*level, project->numberOf(*level)));
    try {
      summary.update(level->details(options.open.objects, diagnostics));
      anyOpened = true;
    } catch (const InputError& error) {
      if (!anyOpened && level == levels.back()) throw;
      summary["error"] = describe(error.diagnostic());
      diagnostics.add(error.diagnostic());
    }
    // Levels are printed as they come, but only once it is known that the command will not fail.
    if (!anyOpened) continue;
    for (const Json& each : std::exchange(unprinted, {})) {
      if (options.json) {
        printJson(each, std::exchange(anyPrinted, true) ? ",\n" : "{\n  \"levels\": [\n");
      } else {
        printSummary(each, options.files);
      }
    }
  }
  if (options.json) fmt::print("\n  ]\n}}\n");
}

} // namespace

ExitStatus runInfo(const InfoOptions& options) {
  Diagnostics diagnostics;
  printLevels(options, diagnostics);
  std::fflush(stdout);
  printFindings(diagnostics, Severity::Warning);
  return ExitStatus::Done;
}

} // namespace adjoin

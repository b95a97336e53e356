#include "viewer/cli/command_line.hpp"

#include "formats/core/path.hpp"
#include "formats/core/signals.hpp"
#include "formats/text/word_lines.hpp"
#include "script/commands/command.hpp"
#include "script/commands/tokens.hpp"
#include "script/words.hpp"
#include "viewer/cli/subcommands.hpp"
#include "viewer/cli/wildcards.hpp"
#include "viewer/platform.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

namespace adjoin {
namespace {

/// An option whose text `read` takes, or refuses with CommandError.
template <typename Read>
CLI::Option* addParsed(CLI::App& app, const std::string& name, const std::string& form,
                       const std::string& help, const Read& read) {
  const auto take = [=](const std::string& text) {
    try {
      read(text);
    } catch (const CommandError& error) {
      throw CLI::ValidationError{name, error.what()};
    }
  };
  return app.add_option_function<std::string>(name, take, help)->type_name(form);
}

template <typename Enum, typename Target>
void addChoice(CLI::App& app, const std::string& name, std::span<const std::string_view> choices,
               const std::string& help, Target& target) {
  const auto form = fmt::format("{}", fmt::join(choices, "|"));
  addParsed(app, name, form, help, [=, &target](const std::string& text) {
    const auto choice = enumNamed<Enum>(choices, text);
    if (!choice) throw CommandError{fmt::format("'{}' is not one of {}", text, form)};
    target = *choice;
  });
}

void addPaths(CLI::App& app, const std::string& name, const std::string& help,
              std::vector<std::filesystem::path>& paths) {
  const auto take = [&paths](const std::vector<std::string>& words) { paths = toPaths(words); };
  app.add_option_function<std::vector<std::string>>(name, take, help)->type_name("");
}

CLI::Option* addPath(CLI::App& app, const std::string& name, const std::string& help,
                     std::filesystem::path& path) {
  return addParsed(app, name, "PATH", help,
                   [&path](const std::string& text) { path = toPath(text); });
}

double requireNumber(const std::string& text) {
  if (const auto number = exactNumber(text)) return *number;
  throw CommandError{fmt::format("'{}' is not a number", text)};
}

ScreenSize parseSize(const std::string& text) {
  constexpr std::int64_t maxSide = 8192;
  const auto width = leadingInteger(text).value_or(0);
  const auto height =
      leadingInteger(std::string_view{text}.substr(text.find_first_of("xX") + 1)).value_or(0);
  if (!sameIgnoringCase(text, fmt::format("{}x{}", width, height)) || std::min(width, height) < 1 ||
      std::max(width, height) > maxSide) {
    throw CommandError{
        fmt::format("'{}' is not a size: write WIDTHxHEIGHT, each from 1 to {}", text, maxSide)};
  }
  return {static_cast<int>(width), static_cast<int>(height)};
}

void addOpenOptions(CLI::App& app, OpenOptions& options) {
  options.demo = platform::demoFolder();
  addPaths(app, "PATH",
           "Folders, archives (LAB, GOB, ZIP) and files; later ones override earlier. With none, "
           "the demo",
           options.paths);
  app.add_option("--level", options.level, "A level's name, or its number in `adjoin info`")
      ->type_name("LEVEL");
  app.add_flag_callback(
      "--no-objects", [&options] { options.objects.withObjects = false; },
      "Leave out every object, and the player's body");
  addChoice<Difficulty>(app, "--difficulty", difficultyNames,
                        "Which objects exist (default: medium)", options.objects.difficulty);
  addChoice<Multiplayer>(app, "--multiplayer", multiplayerNames,
                         "Outlaws: the objects of a multiplayer game instead",
                         options.objects.multiplayer);
}

void addCameraOptions(CLI::App& app, CameraOptions& options) {
  addParsed(app, "--pose", "X,Y,Z,YAW,PITCH[,@SECTOR]",
            "The eye, in the level file's coordinates and degrees (default: the player's start)",
            [&options](const std::string& text) { options.pose = parsePose(text); });
  addParsed(app, "--size", "WxH", "In pixels (default: 1280x720)",
            [&options](const std::string& text) { options.size = parseSize(text); });
  addParsed(app, "--fov", "DEGREES", "Horizontal field of view (default: 90)",
            [&options](const std::string& text) {
              const double degrees = exactNumber(text).value_or(0);
              if (degrees < 1 || degrees > 170) throw CommandError{"must be from 1 to 170"};
              options.fieldOfView = degrees;
            });
  addChoice<Look>(app, "--look", lookNames,
                  "The games' palette look, or filtered (default: original)", options.look);
}

void addForce(CLI::App& app, Overwrite& overwrite) {
  app.add_flag_callback(
      "--force", [&overwrite] { overwrite = Overwrite::Yes; }, "Replace files that exist");
}

void addConvertOptions(CLI::App& app, ConvertOptions& options) {
  addPath(app, "IN", "A file, or the name of one inside a --with path", options.input)->required();
  addPath(app, "OUT", "The file or folder to write", options.output)->required();
  app.add_option("--to", options.format,
                 "LVT, LVB, OBT, OBB, PNG, GIF, JS, LEM, TAP, RON, MAP, BREACH, BREACH-SHRUNK, "
                 "BREACH-ART, BREACH-SONG or VGM (default: OUT's extension)")
      ->type_name("FORMAT");
  addPaths(app, "--with", "Folders, archives and files that supply palettes and frames",
           options.with);
  app.add_option_function<int>(
         "--action", [&options](int action) { options.aspect.action = SpriteActionIndex{action}; },
         "Which of a sprite's actions, from 0 (default: 0)")
      ->type_name("N");
  addParsed(app, "--bearing", "DEGREES",
            "Where a sprite is seen from: 90 is its right side (default: the front)",
            [&options](const std::string& text) { options.aspect.bearing = requireNumber(text); });
  app.add_option("--scale", options.scale, "Enlarge a picture this many times (default: 1)")
      ->check(CLI::Range(1, 16).description(""))
      ->type_name("N");
  app.add_flag("--transparent", options.transparent, "Make colour 0 clear in any picture");
  app.add_flag("--exact", options.exact,
               "Levels and objects: refuse to lose anything. Breach: the original tools' bytes, "
               "faults and all");
  app.add_flag("--append", options.append, "Add the level to the end of the tape OUT");
  addParsed(app, "--author", "NAME", "The author field of RON levels",
            [&options](const std::string& text) { options.author = text; });
  addForce(app, options.overwrite);
}

void addSolveOptions(CLI::App& app, SolveCommandOptions& options) {
  addOpenOptions(app, options.open);
  addParsed(app, "--seconds", "N", "The most time to spend on each level (default: 60)",
            [&options](const std::string& text) {
              options.timeLimit = parseTime(text);
              if (options.timeLimit == GameTime{}) throw CommandError{"must be more than 0"};
            });
  addPath(app, "-o,--output", "Write the walkthrough as a scenario", options.output);
  app.add_flag("--json", options.json, "Print JSON");
}

void addTime(CLI::App& app, GameTime& time) {
  addParsed(app, "--time", "SECONDS", "Run the scripts this long first (default: 0)",
            [&time](const std::string& text) { time = parseTime(text); });
}

void addExportOptions(CLI::App& app, ExportOptions& options) {
  addOpenOptions(app, options.open);
  addTime(app, options.time);
  addParsed(app, "--layer", "N", "Only the sectors of this layer (default: all)",
            [&options](const std::string& text) { options.layer = requireNumber(text); });
  addPath(app, "-o,--output", "The SVG or GLB file to write", options.output)->required();
}

/// Declares a subcommand with its own options, to be run by `run` when it is chosen.
template <typename Options>
void addCommand(CLI::App& app, const std::string& name, const std::string& help,
                ExitStatus (*run)(const Options&),
                std::type_identity_t<void (*)(CLI::App&, Options&)> declare) {
  const auto options = std::make_shared<Options>();
  CLI::App& command = *app.add_subcommand(name, help);
  declare(command, *options);
  command.callback([=] {
    if (const ExitStatus status = run(*options); status != ExitStatus::Done)
      throw CLI::RuntimeError{static_cast<int>(status)};
  });
}

void declareSubcommands(CLI::App& all) {
  addCommand(all, "view", "Open the viewer (the default)", runViewer,
             [](CLI::App& app, ViewOptions& options) {
               addOpenOptions(app, options.open);
               addCameraOptions(app, options.camera);
             });
  addCommand(all, "shot", "Write a picture or a clip; needs no display", runShot,
             [](CLI::App& app, ShotOptions& options) {
               addOpenOptions(app, options.open);
               addCameraOptions(app, options.camera);
               addTime(app, options.time);
               addParsed(
                   app, "--duration", "SECONDS", "Write a GIF of this length",
                   [&options](const std::string& text) { options.duration = parseTime(text); });
               addPath(app, "--after", "Show the end of this scenario, instead of opening PATH",
                       options.after);
               addPath(app, "-o,--output", "The PNG or GIF to write", options.output)->required();
             });
  addCommand(all, "export", "Write a labelled map, or a glTF model", runExport, addExportOptions);
  addCommand(all, "info", "List the levels and what they hold", runInfo,
             [](CLI::App& app, InfoOptions& options) {
               addOpenOptions(app, options.open);
               app.add_flag("--files", options.files,
                            "List every file that a level uses, and its source");
               app.add_flag("--json", options.json, "Print JSON");
             });
  addCommand(all, "check", "Find mistakes in levels and their scripts, or in one ATX", runCheck,
             [](CLI::App& app, CheckOptions& options) {
               addOpenOptions(app, options.open);
               app.add_option("--ignore", options.ignored,
                              "Leave out the findings with these codes")
                   ->type_name("CODE")
                   ->delimiter(',');
               app.add_flag("--all", options.all, "List every finding, instead of folding repeats");
               app.add_flag("--json", options.json, "Print JSON, with every finding");
             });
  addCommand(all, "test", "Run scenarios; needs no display or sound", runTests,
             [](CLI::App& app, TestOptions& options) {
               addPaths(app, "SCENARIO", "Scenario files, and folders to search for them",
                        options.paths);
               app.get_option("SCENARIO")->required();
               addPath(app, "--junit", "Also write the results as JUnit XML", options.junit);
               app.add_flag("--trace", options.trace,
                            "Print every message with its time, cause and outcome");
             });
  addCommand(all, "solve", "Play a level to its end, or say what stands in the way", runSolve,
             addSolveOptions);
  addCommand(all, "lsp", "Be a text editor's language server for INF, ATX and scenarios",
             runLanguageServer, [](CLI::App& app, OpenOptions& options) {
               options.demo = platform::demoFolder();
               addPaths(app, "PATH", "The game's own files, beneath each document's folder",
                        options.paths);
               app.add_flag("--stdio")->description("Use standard input and output, as always");
             });
  addCommand(all, "convert", "Convert a level, picture, animation or sprite", runConvert,
             addConvertOptions);
  addCommand(all, "pack", "Pack a folder's game files into a LAB or GOB", runPack,
             [](CLI::App& app, PackOptions& options) {
               addPath(app, "FOLDER", "The folder to pack", options.folder)->required();
               addPath(app, "OUT", "The .LAB or .GOB to write", options.archive)->required();
               addForce(app, options.overwrite);
             });
  addCommand(all, "unpack", "Write the files of a LAB, GOB or ZIP into a folder", runUnpack,
             [](CLI::App& app, PackOptions& options) {
               addPath(app, "ARCHIVE", "The LAB, GOB or ZIP", options.archive)->required();
               addPath(app, "FOLDER", "Where its files go", options.folder)->required();
               addForce(app, options.overwrite);
             });
  addCommand(all, "bench", "Measure loading, drawing and scripts", runBench,
             [](CLI::App& app, BenchOptions& options) {
               addOpenOptions(app, options.open);
               addCameraOptions(app, options.camera);
               addPath(app, "--poses", "A file with one pose a line", options.poses);
               app.add_option("--frames", options.frames, "Frames for each pose (default: 30)")
                   ->check(CLI::Range(1, 100'000));
               app.add_flag("--json", options.json, "Print JSON");
             });
}

/// The arguments as CLI11 wants them, last first, with `view` put in when no subcommand is named.
std::vector<std::string> argumentsOf(std::span<const char* const> words, const CLI::App& app) {
  std::vector<std::string> arguments;
  for (const std::string word : words) {
    // The shells of Windows leave wildcards to the program.
    const auto expanded = platform::isWindows ? expandWildcards(word) : std::vector{word};
    arguments.insert(arguments.end(), expanded.begin(), expanded.end());
  }
  std::ranges::reverse(arguments);
  const std::string first = arguments.empty() ? "" : arguments.back();
  std::vector<std::string_view> names;
  for (const CLI::App* command : app.get_subcommands({})) names.emplace_back(command->get_name());
  if (first == "-h" || first == "--help" || first == "--version" ||
      std::ranges::count(names, first) != 0)
    return arguments;
  const bool isBareWord = !first.empty() && first.find_first_of("-./\\") == std::string::npos;
  if (std::error_code ignored; isBareWord && !std::filesystem::exists(toPath(first), ignored)) {
    throw CommandError{
        fmt::format("'{}' is neither a command nor a path{}", first, suggestion(first, names))};
  }
  arguments.emplace_back("view");
  return arguments;
}

ExitStatus parseAndRun(int argc, const char* const* argv) {
  CLI::App app{"Fly through Outlaws and Dark Forces levels and test their scripts, or play " +
                   retro::gameTitles("and") +
                   ".\n`adjoin PATH...` opens the viewer; `adjoin` alone opens the demo.",
               "adjoin"};
  try {
    app.set_version_flag("--version", fmt::format("adjoin {}", programVersion()));
    app.require_subcommand(1);
    declareSubcommands(app);
    auto arguments = argumentsOf({argv + 1, argv + argc}, app);
    app.parse(arguments);
    return ExitStatus::Done;
  } catch (const CLI::RuntimeError& failure) {
    return static_cast<ExitStatus>(failure.get_exit_code());
  } catch (const CLI::Success& request) {
    app.exit(request);
    return ExitStatus::Done;
  } catch (const CLI::ParseError& error) {
    platform::showFatalError(fmt::format("adjoin: error: {}; see --help", error.what()));
  } catch (const InputError& error) {
    platform::showFatalError(error.what());
  } catch (const std::bad_alloc&) {
    platform::showFatalError("adjoin: error: out of memory");
  } catch (const std::exception& error) {
    if (std::ferror(stdout) == 0)
      platform::showFatalError(fmt::format("adjoin: error: {}", error.what()));
  }
  return ExitStatus::Unusable;
}

} // namespace

std::string_view programVersion() { return ADJOIN_VERSION; }

ExitStatus runCommandLine(int argc, const char* const* argv) {
  installSignalHandlers();
  const ExitStatus status = parseAndRun(argc, argv);
  const bool isFlushed = std::fflush(stdout) == 0;
  if (isFlushed && std::ferror(stdout) == 0) return status;
  // A reader such as `head` stops on purpose, and wants no message.
  if (!wasPipeClosed()) {
    printLine("adjoin: error: cannot write to standard output" +
              (isFlushed ? "" : ": " + std::generic_category().message(errno)));
  }
  return ExitStatus::Unusable;
}

} // namespace adjoin

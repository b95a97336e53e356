#pragma once

#include "renderer/art/flipbook_loader.hpp"
#include "session/solve/walkthrough.hpp"
#include "viewer/cli/command_line.hpp"
#include "viewer/options.hpp"

/// One function a subcommand. Each throws for input that it cannot handle.
namespace adjoin {

struct ShotOptions {
  OpenOptions open;
  CameraOptions camera;
  GameTime time{};
  std::optional<GameTime> duration; // of a clip
  std::filesystem::path after;      // a scenario to run first
  std::filesystem::path output;
};
ExitStatus runShot(const ShotOptions& options);

struct ExportOptions {
  OpenOptions open;
  std::optional<float> layer;
  GameTime time{};
  std::filesystem::path output;
};
ExitStatus runExport(const ExportOptions& options);

struct InfoOptions {
  OpenOptions open;
  bool json = false;
  bool files = false;
};
ExitStatus runInfo(const InfoOptions& options);

struct CheckOptions {
  OpenOptions open;
  std::vector<std::string> ignored; // codes
  bool json = false;
  bool all = false;
};
ExitStatus runCheck(const CheckOptions& options);

struct TestOptions {
  std::vector<std::filesystem::path> paths;
  std::filesystem::path junit;
  bool trace = false;
};
ExitStatus runTests(const TestOptions& options);

struct SolveCommandOptions {
  OpenOptions open;
  std::chrono::nanoseconds timeLimit = defaultSolveTime; // for each level
  std::filesystem::path output;
  bool json = false;
};
ExitStatus runSolve(const SolveCommandOptions& options);

ExitStatus runLanguageServer(const OpenOptions& options);

struct ConvertOptions {
  std::filesystem::path input;
  std::filesystem::path output;
  std::string format; // empty: by the output's extension
  std::vector<std::filesystem::path> with;
  SpriteAspect aspect;
  int scale = 1;
  bool transparent = false;
  bool exact = false;
  bool append = false;
  std::optional<std::string> author;
  Overwrite overwrite = Overwrite::No;
};
ExitStatus runConvert(const ConvertOptions& options);

struct PackOptions {
  std::filesystem::path folder;
  std::filesystem::path archive;
  Overwrite overwrite = Overwrite::No;
};
ExitStatus runPack(const PackOptions& options);
ExitStatus runUnpack(const PackOptions& options);

struct BenchOptions {
  OpenOptions open;
  CameraOptions camera;
  std::filesystem::path poses;
  int frames = 30;
  bool json = false;
};
ExitStatus runBench(const BenchOptions& options);

struct ViewOptions {
  OpenOptions open;
  CameraOptions camera;
};
ExitStatus runViewer(const ViewOptions& options);

} // namespace adjoin

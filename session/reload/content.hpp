#pragma once

#include "session/games/retro_world.hpp"
#include "session/project/project.hpp"
#include "session/reload/files_read.hpp"
#include "session/reload/installs.hpp"
#include "session/scenario/scenario.hpp"
#include "world/loading/loaded_level.hpp"

#include <stop_token>

namespace adjoin {

/// A scenario that the user has opened, and what it takes to open it again.
struct OpenedScenario {
  std::filesystem::path file;
  OpenOptions options; // as the user gave them
  Installs installs;
  ScenarioResult result; // without its playback
  GameTime length{};
};

/// What the viewer has open.
struct Content {
  OpenOptions options; // its paths include the install, when one was put under them
  std::shared_ptr<const Project> project;
  std::shared_ptr<const LoadedLevel> loadedLevel; // null when there is only an asset to show
  std::string asset; // a picture, animation, model or sound that was named
  std::shared_ptr<const retro::RetroWorld> game; // a 2D level at its start, in place of those two
  Diagnostics assetFindings;
  Diagnostics scriptFindings;
  std::shared_ptr<const OpenedScenario> scenario; // when one chose the level
  std::shared_ptr<FilesRead> inputs = std::make_shared<FilesRead>();
  bool hasNewerListing = false; // whether `project` was listed after `loadedLevel` was loaded
  bool showsPicker = false;     // whether the user has still to choose among a 2D game's levels

  /// Null when there is only an asset to show.
  [[nodiscard]] const ProjectLevel* level() const;
  /// The files in use. Each that is read through the result is added to `inputs`.
  [[nodiscard]] FileStack files() const;
  [[nodiscard]] std::vector<Diagnostic> findings() const;
  /// The files and folders in which a change could matter.
  [[nodiscard]] std::set<std::filesystem::path> watchedPaths() const;
  /// Whether a changed file is an input, or could have become one. Only a reload can tell which.
  [[nodiscard]] bool uses(const std::filesystem::path& file) const;
  /// Whether a changed file could bring a sound or music.
  [[nodiscard]] bool mayBringSound(const std::filesystem::path& file) const;
  /// A sentence that names the file which is read in place of `file`, if there is one.
  [[nodiscard]] std::optional<std::string> whyHidden(const std::filesystem::path& file) const;
};

/// Puts the install of the level's game under paths that hold none. A scenario among the paths
/// chooses the level. Throws InputError.
[[nodiscard]] Content openContent(OpenOptions options, const Installs& installs,
                                  const std::stop_token& stop = {});

/// Reads again what `changed` could affect. Throws InputError.
[[nodiscard]] Content reloadContent(const Content& old,
                                    const std::set<std::filesystem::path>& changed,
                                    const std::stop_token& stop = {});

/// `old` with the file listing of `fresh`, when neither has read any of `changed`. Otherwise
/// nothing.
[[nodiscard]] std::optional<Content> relisted(const Content& old, const Content& fresh,
                                              const std::set<std::filesystem::path>& changed);

/// What loading has found, with all that the checker finds.
[[nodiscard]] std::vector<Diagnostic> checkContent(const Content& content);

/// Findings are compared by code, file and subject, since an edit moves lines and alters hints.
[[nodiscard]] std::vector<Diagnostic> newFindings(const Content& old, const Content& fresh,
                                                  Severity severity);
/// The errors that a save has brought in, which are reason to keep the old version running.
[[nodiscard]] std::vector<Diagnostic> newErrors(const Content& old, const Content& fresh);

} // namespace adjoin

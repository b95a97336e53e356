#pragma once

#include "viewer/options.hpp"
#include "viewer/session/installs.hpp"
#include "world/retro/run.hpp"

namespace adjoin {

/// What the viewer has open.
struct Content {
  OpenOptions options; // its paths include the install, when one was put under them
  std::shared_ptr<const Library> library;
  std::shared_ptr<const Stage> stage;     // null when there is only an asset to show
  std::string asset;                      // a picture, animation, model or sound that was named
  std::shared_ptr<const retro::Run> game; // a 2D level at its start, instead of the three above
  Diagnostics sceneryFindings;
  Diagnostics scriptFindings;

  [[nodiscard]] FileStack files() const;
  [[nodiscard]] std::vector<Diagnostic> findings() const;
  /// The folders in which a change could matter, and whether this one does.
  [[nodiscard]] std::set<std::filesystem::path> folders() const;
  [[nodiscard]] bool uses(const std::filesystem::path& file) const;
  /// Where a file is on disk, by the name that findings give it. Nothing when it is in an archive.
  [[nodiscard]] static std::optional<std::filesystem::path> onDisk(const std::string& file);
};

/// Puts the install of the level's game under paths that hold none. Throws InputError.
[[nodiscard]] Content openContent(OpenOptions options, const Installs& installs);

/// Reads again what `changed` could affect. Throws InputError.
[[nodiscard]] Content reloadContent(const Content& old,
                                    const std::set<std::filesystem::path>& changed);

[[nodiscard]] std::vector<Diagnostic> newFindings(const Content& old, const Content& fresh,
                                                  Severity severity);
/// The errors that a save has brought in, which are reason to keep the old version running.
[[nodiscard]] std::vector<Diagnostic> newErrors(const Content& old, const Content& fresh);

} // namespace adjoin

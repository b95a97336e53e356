#pragma once

#include "script/atx.hpp"
#include "viewer/assets/asset_files.hpp"
#include "world/geometry/surface.hpp"

namespace adjoin {

struct World;

/// An ATX with all that its player shows.
struct AtxPreviewData {
  struct Line {
    std::string text;
    InstructionIndex instruction; // none where the game skips the line
    std::optional<Diagnostic> finding;
  };

  AtxProgram program;
  std::vector<Line> lines;
  IndexedVector<FrameIndex, std::optional<RgbaImage>> pictures; // nothing if missing or damaged
  std::vector<Diagnostic> findings;                             // by line
};

/// A missing picture or sound is a finding on the line that names it. Throws InputError.
[[nodiscard]] AtxPreviewData loadPreviewData(AssetFiles& files, const std::string& name);

/// The surfaces that show the ATX called `name`, in the level's order.
[[nodiscard]] std::vector<Surface> surfacesShowing(const World& world, std::string_view name);

} // namespace adjoin

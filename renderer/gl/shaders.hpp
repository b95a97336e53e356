#pragma once

#include "renderer/gl/handles.hpp"
#include "renderer/look.hpp"

#include <compare>
#include <map>
#include <memory>

namespace adjoin {

enum class DrawLayer : std::uint8_t { Solid, Sky, Overlay };

/// Each combination is its own program, so that none pays for what it does not use.
struct ShaderChoice {
  Look look = Look::Original;
  DrawLayer layer = DrawLayer::Solid;
  bool lamp = false;
  bool ripples = false;    // only in the solid layer
  bool modelLight = false; // only in the overlay layer
  auto operator<=>(const ShaderChoice&) const = default;
};

/// The smooth look has this many shades from one light level to the next.
inline constexpr int smoothLightSteps = 32;

/// The texture units that the programs read.
enum class TextureUnit : std::uint8_t { Picture, Light, Lamp };

inline void activate(TextureUnit unit) { glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(unit)); }

struct PatchProgram {
  explicit PatchProgram(ShaderChoice choice);

  gl::Program program;
  GLint depthScale;
  GLint lamp;
  GLint skyEdge;
  GLint ripplePhase;
};

/// The programs, which any number of rasterisers can share.
class PatchPrograms {
public:
  /// Links the program on first use. Throws std::runtime_error when the driver refuses it.
  [[nodiscard]] const PatchProgram& get(ShaderChoice choice);
  /// Links every program now, so that a refusal comes at start-up and not in the middle of play.
  [[nodiscard]] static std::shared_ptr<PatchPrograms> allLinked();

private:
  std::map<ShaderChoice, PatchProgram> programs_;
};

} // namespace adjoin

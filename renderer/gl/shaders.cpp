#include "renderer/gl/shaders.hpp"

#include "renderer/art/light_table.hpp"
#include "renderer/gl/texel_array.hpp"

#include <fmt/core.h>

#include <tuple>

namespace adjoin {
namespace {

// Patches arrive already projected, so nothing needs perspective but the one division.
constexpr const char* vertexShader = R"(
layout(location = 0) in vec2 position;
layout(location = 1) in vec4 cornerCoordinates;
layout(location = 2) in vec4 cornerShading;
layout(location = 3) in ivec4 cornerSource;
LINEAR out vec4 coordinates;
flat out vec4 shading;
flat out ivec4 source;
uniform float depthScale;

void main() {
  coordinates = cornerCoordinates;
  shading = cornerShading;
  source = cornerSource;
  gl_Position = vec4(position, depthScale == 0.0 ? 0.0 : 1.0 - depthScale * coordinates.z, 1.0);
#ifdef GL_ES
  gl_Position.z = max(gl_Position.z, -1.0); // in place of GL_DEPTH_CLAMP
#endif
}
)";

constexpr const char* placeAndLight = R"(
LINEAR in vec4 coordinates;
flat in vec4 shading;
flat in ivec4 source;
out vec4 colour;

#if SKY
// coordinates: the direction. shading: the picture's place ahead, and how fast it moves.
uniform float skyEdge; // the cosine of half the field of view

vec2 place() {
  // The games divide by depth, which is exact across a level view and is bent beyond it so that
  // the sky closes overhead.
  float slope = coordinates.y / max(coordinates.z, skyEdge * length(coordinates.xz));
  float steep = abs(slope);
  if (steep > 1.0) slope = sign(slope) * (3.0 - 4.0 / (1.0 + steep));
  return shading.xy + shading.zw * vec2(atan(coordinates.x, coordinates.z), slope);
}
float lightLevel() { return FULL_LIGHT; }
#else
// coordinates: u and v over depth, 1 over depth, and a model's light over depth.
// shading: ambient, the least that distance dims it to, an offset, and the highest level.
uniform sampler2D lampFalloff;
uniform float lamp;

#if RIPPLES
uniform float ripplePhase;

// Each row slides sideways by a cosine, and each column slides along itself by a sine.
vec2 place() {
  vec2 size = vec2(source.xy);
  vec2 texel = coordinates.xy * (1.0 / coordinates.z) * size;
#if !SMOOTH
  texel = floor(mod(texel, size));
#endif
  // A picture holds a whole number of waves, so that they meet where it repeats.
  vec2 waves = max(floor(size / 64.0 + 0.5), 1.0);
  vec2 angle = fract(texel * waves / size + ripplePhase) * radians(360.0);
  vec2 shift = 4.0 * vec2(cos(angle.y), sin(angle.x));
#if !SMOOTH
  shift = trunc(shift) + 0.5;
#endif
  return (texel + shift) / size;
}
#else
vec2 place() { return coordinates.xy * (1.0 / coordinates.z); }
#endif

float lightLevel() {
  float depth = abs(1.0 / coordinates.z);
  float level = shading.x;
#if MODEL_LIGHT
  level += max(coordinates.w * depth, 0.0);
#endif
#if LAMP
  float falloff = texelFetch(lampFalloff, ivec2(min(depth * 4.0, 127.0), 0), 0).r * 255.0;
  level = max(level, lamp - floor(falloff + 0.5));
#endif
#if SMOOTH
  level -= max(depth * (3.0 / 32.0) - 0.75, 0.0);
#else
  level -= floor(depth * (1.0 / 16.0)) + floor(depth * (1.0 / 32.0));
#endif
  return clamp(max(level, shading.y) + shading.z, 0.0, shading.w);
}
#endif
)";

// source: width, height, where the picture starts, and where its light table starts. An odd start
// of the table marks colour 0 as clear.
constexpr const char* originalLook = R"(
uniform INDEX_ARRAY picture;
uniform COLOUR_ARRAY light;

void main() {
  // Unsigned, so that the texel is inside the picture even where the place is not a number.
  ivec2 texel = ivec2(min(uvec2(ivec2(fract(place()) * vec2(source.xy))), uvec2(source.xy - 1)));
  int index = int(TEXEL_AT(picture, source.z + texel.y * source.x + texel.x).r);
#if OVERLAY
  colour = TEXEL_AT(light, (source.w & ~1) + int(lightLevel()) * 256 + index);
  if (index == 0 && (source.w & 1) != 0) colour = vec4(0.0);
#else
  colour = TEXEL_AT(light, source.w + int(lightLevel()) * 256 + index);
#endif
}
)";

// A solid picture's alpha marks the colours that glow. An overlay's is its opacity.
constexpr const char* smoothLook = R"(
uniform sampler2D picture;
uniform COLOUR_ARRAY light; // bias and gain, LIGHT_STEPS to each level

void main() {
#if SKY
  colour = textureLod(picture, place(), 0.0);
#else
  vec4 texel = texture(picture, place());
  vec4 fit = TEXEL_AT(light, int(lightLevel() * LIGHT_STEPS + 0.5));
#if OVERLAY
  colour = vec4(texel.rgb * fit.a + fit.rgb * texel.a, texel.a);
#else
  colour = vec4(mix(texel.rgb * fit.a + fit.rgb, texel.rgb, texel.a), 1.0);
#endif
#endif
}
)";

gl::Program link(ShaderChoice choice) {
  const bool smooth = choice.look == Look::Smooth;
  const auto header =
      gl::TexelArray::shaderMacros() +
      fmt::format("#define FULL_LIGHT {}.0\n#define SKY {:d}\n"
                  "#define OVERLAY {:d}\n#define LAMP {:d}\n#define SMOOTH {:d}\n"
                  "#define LIGHT_STEPS {}.0\n#define RIPPLES {:d}\n#define MODEL_LIGHT {:d}\n",
                  fullLight, choice.layer == DrawLayer::Sky, choice.layer == DrawLayer::Overlay,
                  choice.lamp, smooth, smoothLightSteps, choice.ripples, choice.modelLight);
  return gl::linkProgram(header + vertexShader,
                         header + placeAndLight + (smooth ? smoothLook : originalLook));
}

} // namespace

PatchProgram::PatchProgram(ShaderChoice choice)
    : program{link(choice)}, depthScale{glGetUniformLocation(program.get(), "depthScale")},
      lamp{glGetUniformLocation(program.get(), "lamp")},
      skyEdge{glGetUniformLocation(program.get(), "skyEdge")},
      ripplePhase{glGetUniformLocation(program.get(), "ripplePhase")} {
  glUseProgram(program.get());
  for (const auto& [name, unit] :
       {std::pair{"picture", TextureUnit::Picture}, std::pair{"light", TextureUnit::Light},
        std::pair{"lampFalloff", TextureUnit::Lamp}}) {
    glUniform1i(glGetUniformLocation(program.get(), name), static_cast<GLint>(unit));
  }
}

const PatchProgram& PatchPrograms::get(ShaderChoice choice) {
  choice.lamp &= choice.layer != DrawLayer::Sky;
  choice.ripples &= choice.layer == DrawLayer::Solid;
  choice.modelLight &= choice.layer == DrawLayer::Overlay;
  return programs_.try_emplace(choice, choice).first->second;
}

std::shared_ptr<PatchPrograms> PatchPrograms::allLinked() {
  auto programs = std::make_shared<PatchPrograms>();
  if constexpr (gl::isWebGl)
    return programs; // linking is slow there, and the first frame would wait
  for (const Look look : {Look::Original, Look::Smooth}) {
    for (const DrawLayer layer : {DrawLayer::Solid, DrawLayer::Sky, DrawLayer::Overlay}) {
      for (const bool lamp : {false, true}) {
        std::ignore = programs->get({look, layer, lamp});
        std::ignore = programs->get({look, layer, lamp, true, true});
      }
    }
  }
  return programs;
}

} // namespace adjoin

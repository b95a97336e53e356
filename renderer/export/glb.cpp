#include "renderer/export/glb.hpp"

#include "formats/core/text.hpp"
#include "formats/model/model.hpp"

#include <glm/trigonometric.hpp>
#include <tiny_gltf.h>

#include <cstring>
#include <sstream>

namespace adjoin {
namespace {

constexpr const char* unlitExtension = "KHR_materials_unlit";

struct GltfVertex {
  glm::vec3 position;
  glm::vec2 uv;
  glm::vec3 colour;
};

/// The world is left-handed and glTF is right-handed.
glm::dvec3 inGltfSpace(const glm::dvec3& point) {
  return point * glm::dvec3{1, 1, -1} * metresPerUnit;
}

template <typename T> int appendTo(std::vector<T>& list, T item) {
  list.push_back(std::move(item));
  return static_cast<int>(list.size()) - 1;
}

class GltfBuilder {
public:
  explicit GltfBuilder(const MeshScene& scene) : scene_{scene} {
    model_.asset.generator = "Adjoin";
    model_.extensionsUsed = {unlitExtension};
    model_.buffers.emplace_back();
    model_.scenes.emplace_back();
    model_.defaultScene = 0;
    for (const MeshMaterial& material : scene.materials()) addMaterial(material);
    for (const MeshNode& node : scene.nodes()) addNode(node);
  }

  [[nodiscard]] const tinygltf::Model& model() const { return model_; }

private:
  template <typename List> int addView(const List& items, int target = 0, std::size_t stride = 0) {
    std::vector<unsigned char>& data = model_.buffers.front().data;
    tinygltf::BufferView view;
    view.buffer = 0;
    view.byteOffset = (data.size() + 3) / 4 * 4;
    view.byteLength = std::span{items}.size_bytes();
    view.byteStride = stride;
    view.target = target;
    data.resize(view.byteOffset + view.byteLength);
    std::memcpy(&data[view.byteOffset], items.data(), view.byteLength);
    return appendTo(model_.bufferViews, std::move(view));
  }

  int addAccessor(int view, std::size_t offset, std::size_t count, int type,
                  int componentType = TINYGLTF_COMPONENT_TYPE_FLOAT) {
    tinygltf::Accessor accessor;
    accessor.bufferView = view;
    accessor.byteOffset = offset;
    accessor.count = count;
    accessor.type = type;
    accessor.componentType = componentType;
    return appendTo(model_.accessors, std::move(accessor));
  }

  int samplerFor(int wrap) {
    const auto [known, isNew] = samplers_.try_emplace(wrap);
    if (isNew) {
      tinygltf::Sampler sampler;
      sampler.magFilter = TINYGLTF_TEXTURE_FILTER_NEAREST;
      sampler.minFilter = TINYGLTF_TEXTURE_FILTER_LINEAR_MIPMAP_LINEAR;
      sampler.wrapS = sampler.wrapT = wrap;
      known->second = appendTo(model_.samplers, std::move(sampler));
    }
    return known->second;
  }

  void addMaterial(const MeshMaterial& source) {
    tinygltf::Image image;
    image.name = printable(source.name);
    image.mimeType = "image/png";
    image.bufferView = addView(source.png);
    tinygltf::Texture texture;
    texture.source = appendTo(model_.images, std::move(image));
    texture.sampler = samplerFor(source.repeats ? TINYGLTF_TEXTURE_WRAP_REPEAT
                                                : TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE);

    tinygltf::Material& material = model_.materials.emplace_back();
    material.name = printable(source.name);
    material.pbrMetallicRoughness.baseColorTexture.index =
        appendTo(model_.textures, std::move(texture));
    material.pbrMetallicRoughness.metallicFactor = 0; // for readers without the extension
    material.extensions[unlitExtension] = {};
    material.doubleSided = source.isTwoSided;
    if (source.transparency != Transparency::None)
      material.alphaMode = source.transparency == Transparency::Glass ? "BLEND" : "MASK";
  }

  tinygltf::Primitive primitiveOf(const MeshNode& node, MeshMaterialIndex material,
                                  const MeshPart& part) {
    constexpr float displayGamma = 2.2F; // vertex colours are linear
    const glm::dmat3 toLocal = modelRotation({0, -node.yaw, 0});
    std::vector<GltfVertex> vertices;
    glm::vec3 low{HUGE_VALF};
    glm::vec3 high{-HUGE_VALF};
    for (const auto& [position, texel, light] : part.corners) {
      const glm::dvec2 uv = texel / scene_.materials()[material].size;
      vertices.push_back({inGltfSpace(toLocal * (position - node.origin)),
                          {uv.x, 1 - uv.y},
                          glm::pow(light, glm::vec3{displayGamma})});
      low = glm::min(low, vertices.back().position);
      high = glm::max(high, vertices.back().position);
    }

    tinygltf::Primitive primitive;
    primitive.material = material.value();
    const int view = addView(vertices, TINYGLTF_TARGET_ARRAY_BUFFER, sizeof(GltfVertex));
    const auto addAttribute = [&](const char* name, std::size_t offset, int type) {
      primitive.attributes[name] = addAccessor(view, offset, vertices.size(), type);
    };
    addAttribute("POSITION", offsetof(GltfVertex, position), TINYGLTF_TYPE_VEC3);
    model_.accessors.back().minValues = {low.x, low.y, low.z};
    model_.accessors.back().maxValues = {high.x, high.y, high.z};
    addAttribute("TEXCOORD_0", offsetof(GltfVertex, uv), TINYGLTF_TYPE_VEC2);
    addAttribute("COLOR_0", offsetof(GltfVertex, colour), TINYGLTF_TYPE_VEC3);

    primitive.mode = part.triangles.empty() ? TINYGLTF_MODE_POINTS : TINYGLTF_MODE_TRIANGLES;
    if (part.triangles.empty()) return primitive;
    const std::vector<std::uint32_t> anticlockwise(part.triangles.rbegin(), part.triangles.rend());
    primitive.indices = addAccessor(addView(anticlockwise, TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER), 0,
                                    anticlockwise.size(), TINYGLTF_TYPE_SCALAR,
                                    TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT);
    return primitive;
  }

  void addNode(const MeshNode& source) {
    tinygltf::Node node;
    node.name = printable(source.name);
    const glm::dvec3 origin = inGltfSpace(source.origin);
    node.translation = {origin.x, origin.y, origin.z};
    if (const double half = glm::radians(-source.yaw) / 2; half != 0)
      node.rotation = {0, std::sin(half), 0, std::cos(half)};
    tinygltf::Mesh mesh;
    mesh.name = node.name;
    for (const auto& [material, part] : source.parts)
      mesh.primitives.push_back(primitiveOf(source, material, part));
    if (!mesh.primitives.empty()) node.mesh = appendTo(model_.meshes, std::move(mesh));
    model_.scenes.front().nodes.push_back(appendTo(model_.nodes, std::move(node)));
  }

  const MeshScene& scene_;
  tinygltf::Model model_;
  std::map<int, int> samplers_; // by wrap mode
};

} // namespace

std::string encodeGlb(const MeshScene& scene) {
  const GltfBuilder builder{scene};
  if (builder.model().meshes.empty())
    throw InputError{codes::unreadable, scene.file(), "has nothing to draw, so it makes no model"};
  std::ostringstream bytes;
  tinygltf::TinyGLTF{}.WriteGltfSceneToStream(&builder.model(), bytes, false, true);
  return std::move(bytes).str();
}

} // namespace adjoin

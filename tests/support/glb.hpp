#pragma once

#include "formats/image/decode.hpp"

#include <glm/vec3.hpp>
#include <nlohmann/json.hpp>

#include <cstring>

namespace adjoin::test {

/// Reads a binary glTF by the specification, without the library that wrote it.
class Glb {
public:
  struct Corner {
    glm::vec3 position; // in the scene
    std::array<float, 2> uv;
    glm::vec3 colour;
  };
  struct Triangle {
    std::array<Corner, 3> corners;
    std::size_t material = 0;
  };

  explicit Glb(const std::string& bytes) {
    if (!bytes.starts_with("glTF")) throw std::runtime_error{"not a binary glTF"};
    std::uint32_t jsonBytes = 0;
    std::memcpy(&jsonBytes, &bytes.at(12), sizeof jsonBytes);
    json = nlohmann::json::parse(bytes.substr(20, jsonBytes));
    buffer_ = bytes.substr(28 + std::size_t{jsonBytes});
  }

  /// Null when there is none.
  [[nodiscard]] nlohmann::json node(const std::string& name) const {
    for (const auto& each : json.at("nodes")) {
      if (each.at("name") == name) return each;
    }
    return nullptr;
  }

  [[nodiscard]] std::vector<Triangle> trianglesOf(const std::string& name) const {
    const auto found = node(name);
    const auto [x, y, z] = found.value("translation", std::array<float, 3>{});
    const auto turn = found.value("rotation", std::array<float, 4>{0, 0, 0, 1});
    const float sine = 2 * turn[1] * turn[3];
    const float cosine = 1 - 2 * turn[1] * turn[1];
    std::vector<Triangle> triangles;
    for (const auto& part : json.at("meshes").at(indexIn(found, "mesh")).at("primitives")) {
      const auto& attributes = part.at("attributes");
      const std::size_t indices = indexIn(part, "indices");
      for (std::size_t i = 0; i < indexIn(json.at("accessors").at(indices), "count"); ++i) {
        if (i % 3 == 0) triangles.push_back({.material = indexIn(part, "material")});
        const auto vertex = element<std::uint32_t>(indices, i);
        const auto p = element<glm::vec3>(indexIn(attributes, "POSITION"), vertex);
        triangles.back().corners.at(i % 3) = {
            {x + p.x * cosine + p.z * sine, y + p.y, z + p.z * cosine - p.x * sine},
            element<std::array<float, 2>>(indexIn(attributes, "TEXCOORD_0"), vertex),
            element<glm::vec3>(indexIn(attributes, "COLOR_0"), vertex)};
      }
    }
    return triangles;
  }

  [[nodiscard]] const nlohmann::json& materialOf(const Triangle& triangle) const {
    return json.at("materials").at(triangle.material);
  }

  [[nodiscard]] RgbaImage pictureOf(const Triangle& triangle) const {
    const auto& used = materialOf(triangle).at("pbrMetallicRoughness").at("baseColorTexture");
    const auto& texture = json.at("textures").at(indexIn(used, "index"));
    const auto& image = json.at("images").at(indexIn(texture, "source"));
    const auto& view = json.at("bufferViews").at(indexIn(image, "bufferView"));
    return decodePicture(
        {"texture.png", buffer_.substr(offsetOf(view), indexIn(view, "byteLength"))});
  }

  nlohmann::json json;

private:
  static std::size_t indexIn(const nlohmann::json& object, const char* key) {
    return object.at(key).get<std::size_t>();
  }
  static std::size_t offsetOf(const nlohmann::json& object) {
    return object.value("byteOffset", std::size_t{0});
  }

  template <typename T> [[nodiscard]] T element(std::size_t accessorIndex, std::size_t i) const {
    const auto& accessor = json.at("accessors").at(accessorIndex);
    const auto& view = json.at("bufferViews").at(indexIn(accessor, "bufferView"));
    const std::size_t stride = view.value("byteStride", sizeof(T));
    T value{};
    std::memcpy(&value, &buffer_.at(offsetOf(view) + offsetOf(accessor) + i * stride),
                sizeof value);
    return value;
  }

  std::string buffer_;
};

} // namespace adjoin::test

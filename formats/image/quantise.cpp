#include "formats/image/quantise.hpp"

#include <glm/vec3.hpp>

#include <algorithm>
#include <unordered_map>

namespace adjoin {
namespace {

struct CountedColour {
  glm::dvec3 colour;
  std::size_t id = 0; // in the order that the pixels first show it
  double count = 0;
};

/// Colours that share one entry of the palette.
struct ColourCluster {
  explicit ColourCluster(std::span<CountedColour> colours) : members{colours} {
    double total = 0;
    for (const auto& [colour, id, count] : members) {
      mean += colour * count;
      total += count;
    }
    mean /= total;
    for (const auto& [colour, id, count] : members)
      squaredError += (colour - mean) * (colour - mean) * count;
    for (const int axis : {1, 2}) {
      if (squaredError[axis] > worstError()) worstAxis = axis;
    }
  }

  [[nodiscard]] double worstError() const { return squaredError[worstAxis]; }

  std::span<CountedColour> members;
  glm::dvec3 mean{0};
  glm::dvec3 squaredError{0};
  int worstAxis = 0;
};

/// Splits the cluster with the largest error at its mean, until the palette is full or exact.
std::vector<ColourCluster> clustersOf(std::span<CountedColour> colours) {
  std::vector clusters{ColourCluster{colours}};
  while (clusters.size() < Palette{}.size() - 1) {
    ColourCluster& worst = *std::ranges::max_element(clusters, {}, &ColourCluster::worstError);
    if (worst.members.size() == 1) break;
    const std::span<CountedColour> upper =
        std::ranges::partition(worst.members, [&](const CountedColour& each) {
          return each.colour[worst.worstAxis] <= worst.mean[worst.worstAxis];
        });
    worst = ColourCluster{worst.members.first(worst.members.size() - upper.size())};
    clusters.emplace_back(upper);
  }
  return clusters;
}

} // namespace

QuantisedPixels quantise(std::span<const Rgb> pixels) {
  if (pixels.empty()) return {};
  std::unordered_map<int, std::size_t> ids;
  std::vector<CountedColour> colours;
  std::vector<std::size_t> pixelIds;
  pixelIds.reserve(pixels.size());
  for (const auto [r, g, b] : pixels) {
    const auto [known, isNew] = ids.try_emplace(r << 16 | g << 8 | b, colours.size());
    if (isNew) colours.push_back({{r, g, b}, known->second});
    ++colours[known->second].count;
    pixelIds.push_back(known->second);
  }

  QuantisedPixels result;
  std::vector<std::uint8_t> indexById(colours.size());
  for (std::uint8_t index = 0; const ColourCluster& cluster : clustersOf(colours)) {
    const glm::vec<3, std::uint8_t> mean{cluster.mean + 0.5};
    result.palette[++index] = {mean.r, mean.g, mean.b};
    for (const CountedColour& member : cluster.members) indexById[member.id] = index;
  }
  result.indices.reserve(pixels.size());
  for (const std::size_t id : pixelIds) result.indices.push_back(indexById[id]);
  return result;
}

} // namespace adjoin

#include "formats/dark_forces/bm.hpp"
#include "formats/image/sprite.hpp"

#include <glm/vec2.hpp>

#include <map>

namespace adjoin {
namespace {

constexpr float unitsPerPixel = 0.1F;
constexpr std::size_t listLength = 32;

/// Reads a list of file offsets. An offset of 0 ends the list early.
std::vector<std::uint32_t> readOffsets(ByteReader in) {
  std::vector<std::uint32_t> positions;
  while (positions.size() < listLength) {
    const std::uint32_t position = in.u32();
    if (position == 0) break;
    positions.push_back(position);
  }
  return positions;
}

/// Reads each frame and cell once, however many views share it.
class SpriteReader {
public:
  SpriteReader(const File& file, glm::vec2 scale)
      : in_{file}, images_{file}, pixelSize_{scale * unitsPerPixel} {}

  SpriteFrameIndex frameAt(std::size_t position) {
    SpriteFrameIndex& index = frames_[position];
    if (!index) index = sprite_.frames.add(readFrame(in_.at(position)));
    return index;
  }

  SpriteAction actionAt(std::size_t position) {
    SpriteAction action{.framesPerSecond = std::max<double>(in_.at(position + 8).i32(), 0)};
    for (const std::size_t viewStart : readOffsets(in_.at(position + 28))) {
      SpriteView& view = action.views.emplace_back();
      for (const auto frame : readOffsets(in_.at(viewStart + 16))) {
        view.frames.push_back(frameAt(frame));
      }
      if (!view.frames.empty()) view.loopStart = Index<SpriteFrameIndex>{0};
    }
    return action;
  }

  void add(SpriteAction action) { sprite_.actions.add(std::move(action)); }
  Sprite finish() && { return std::move(sprite_); }

private:
  SpriteFrame readFrame(ByteReader in) {
    const auto [shiftX, shiftY, mirrored] = in.read<std::array<std::int32_t, 3>>();
    const SpriteCellIndex cell = cellAt(in.u32());
    const Image& image = sprite_.cells[cell].image;
    if (image.pixels.empty()) return {};
    const glm::vec2 shift = pixelSize_ * glm::vec2{shiftX, shiftY};
    const glm::vec2 size = pixelSize_ * glm::vec2{image.width, image.height};
    return {{{cell, shift.x, -shift.y, size.x, size.y, mirrored != 0}}};
  }

  SpriteCellIndex cellAt(std::size_t position) {
    SpriteCellIndex& index = cells_[position];
    if (!index) index = sprite_.cells.add({readCell(position)});
    return index;
  }

  Image readCell(std::size_t position) {
    const auto [width, height, packed] = in_.at(position).read<std::array<std::int32_t, 3>>();
    if (width == 0 || height == 0) return {};
    const auto packing = packed == 1 ? ColumnPacking::RunsOfZero : ColumnPacking::Raw;
    Image image = images_.blank(width, height);
    readColumns(in_.at(position), 24, packing, image);
    return image;
  }

  ByteReader in_;
  ImageBudget images_;
  glm::vec2 pixelSize_;
  std::map<std::size_t, SpriteFrameIndex> frames_; // both by position in the file
  std::map<std::size_t, SpriteCellIndex> cells_;
  Sprite sprite_;
};

} // namespace

Sprite readWax(const File& file) {
  constexpr float fullScale = 65536;
  const ByteReader in{file};
  const auto actions = readOffsets(in.at(32));
  if (actions.empty()) in.fail("has no actions");
  // The game draws every action at the scale of the first.
  const auto [scaleX, scaleY] = in.at(actions.front()).read<std::array<std::int32_t, 2>>();
  if (scaleX < 0 || scaleY < 0) in.fail("has a negative scale");

  SpriteReader reader{file, glm::vec2{scaleX, scaleY} / fullScale};
  for (const auto position : actions) reader.add(reader.actionAt(position));
  return std::move(reader).finish();
}

Sprite readFme(const File& file) {
  SpriteReader reader{file, glm::vec2{1}};
  reader.add({.views = {SpriteView{.frames = {reader.frameAt(0)}}}});
  return std::move(reader).finish();
}

} // namespace adjoin

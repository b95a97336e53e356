#include "formats/core/text.hpp"
#include "formats/level/codes.hpp"
#include "formats/model/model.hpp"
#include "formats/text/found_text.hpp"
#include "formats/text/utf8.hpp"
#include "formats/text/word_lines.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace adjoin {
namespace {

// In the order of ModelShading.
constexpr std::array<std::string_view, 6> shadingWords{"FLAT",    "GOURAUD", "TEXTURE",
                                                       "GOURTEX", "PLANE",   "VERTEX"};

struct NamedColour {
  std::string_view word;
  std::uint8_t colour;
};

/// Colour names that Outlaws accepts after the shading, in place of the face's colour.
constexpr std::array<NamedColour, 4> namedColours{
    {{"BLACK", 39}, {"GREY", 32}, {"KNIFEBROWN", 153}, {"DYNBROWN", 216}}};

/// Keywords of lines that neither game needs.
constexpr std::array<std::string_view, 6> ignoredKeywords{"3DO",      "3DONAME", "OBJECTS",
                                                          "POLYGONS", "PALETTE", "TEXTURES"};

/// The values of a line such as `12: 0 1 2`, whose own number means nothing.
class Row {
public:
  explicit Row(const WordLine& line) : at{line.at}, rest_{line.words.subspan(1)} {
    joined_ = line.word(0).substr(line.word(0).find(':') + 1);
  }

  static bool isRow(const WordLine& line) {
    return leadingInteger(line.word(0)) && line.word(0).find(':') != std::string_view::npos;
  }

  /// The value at `i`, or empty past the last value.
  [[nodiscard]] std::string_view operator[](std::size_t i) const {
    if (!joined_.empty() && i-- == 0) return joined_;
    return i < rest_.size() ? rest_[i] : std::string_view{};
  }

  Position at;

private:
  std::span<const std::string_view> rest_;
  std::string_view joined_; // a first value with no space after the colon
};

/// Counts in real files are often wrong, so a list is as long as its rows.
class ModelReader {
public:
  explicit ModelReader(const FileReport& report) : report_{report} {}

  void read(const WordLine& line) {
    if (Row::isRow(line)) {
      readRow(Row{line});
    } else if (!beginList(line)) {
      readSetting(line);
    }
  }

  Model finish() && { return std::move(model_); }

private:
  enum class List : std::uint8_t { None, Vertices, Faces, TextureVertices, TextureFaces };

  bool beginList(const WordLine& line) {
    const bool textured = line.is("TEXTURE");
    const auto keyword = upperCase(line.word(textured ? 1 : 0));
    if (keyword == "VERTICES") {
      list_ = textured ? List::TextureVertices : List::Vertices;
    } else if (keyword == "TRIANGLES" || keyword == "QUADS") {
      list_ = textured ? List::TextureFaces : List::Faces;
      cornerCount_ = keyword == "QUADS" ? 4 : 3;
    } else {
      return false;
    }
    rowsRead_ = 0;
    hasBadTextureRow_ = false;
    return true;
  }

  void readSetting(const WordLine& line) {
    if (line.is("TEXTURE:")) {
      model_.textures.add(upperCase(fromLatin1(line.word(1))));
    } else if (line.is("TEXTURE")) {
      const bool none = leadingInteger(line.word(1)) == -1;
      const auto slot =
          none ? std::nullopt : slotIn(model_.textures.size(), "texture", line.word(1), line.at);
      texture_ = slot ? ModelTextureIndex{*slot} : ModelTextureIndex{};
    } else if (line.is("OBJECT")) {
      list_ = List::None;
      texture_ = {};
      faceOfRow_.clear();
    } else if (std::ranges::count(ignoredKeywords, upperCase(line.word(0))) == 0) {
      report_.warn(codes::unknownLine, line.at, "no line starts with {}; skipped",
                   quoteFound(line.word(0)));
    }
  }

  void readRow(const Row& row) {
    switch (list_) {
    case List::None:
      report_.warn(codes::unknownLine, row.at, "this row is in no list; skipped");
      break;
    case List::Vertices: readVertex(row); break;
    case List::Faces: readFace(row); break;
    case List::TextureVertices: readTextureVertex(row); break;
    case List::TextureFaces: readTextureFace(row); break;
    }
    ++rowsRead_;
  }

  void readVertex(const Row& row) {
    // Set at the first row, because an object with no vertices uses those of the previous object.
    if (rowsRead_ == 0) firstVertex_ = model_.vertices.size();
    model_.vertices.add({number("X", row, 0), -number("Y", row, 1), number("Z", row, 2)});
  }

  void readTextureVertex(const Row& row) {
    if (rowsRead_ == 0) uvs_.clear();
    uvs_.emplace_back(std::clamp(number("U", row, 0), 0.0, 1.0),
                      std::clamp(number("V", row, 1), 0.0, 1.0));
  }

  void readFace(const Row& row) {
    if (rowsRead_ == 0) faceOfRow_.clear();
    faceOfRow_.emplace_back();
    ModelFace face{.texture = texture_};
    for (std::size_t i = 0; i < cornerCount_; ++i) {
      const auto slot = slotIn(model_.vertices.size() - firstVertex_, "vertex", row[i], row.at);
      if (!slot) return;
      face.corners.push_back({ModelVertexIndex{firstVertex_ + *slot}});
    }
    face.colour = colourOf(row);
    face.shading = shadingOf(row);
    faceOfRow_.back() = Index<ModelFace>{model_.faces.size()};
    model_.faces.push_back(std::move(face));
  }

  void readTextureFace(const Row& row) {
    if (rowsRead_ >= faceOfRow_.size() || !faceOfRow_[rowsRead_]) return;
    ModelFace& face = model_.faces[faceOfRow_[rowsRead_].slot()];
    for (std::size_t i = 0; i < face.corners.size(); ++i) {
      const auto slot = static_cast<std::size_t>(leadingInteger(row[i]).value_or(-1));
      if (slot >= uvs_.size()) return reportTextureVertex(row, i, face.corners.size());
      face.corners[i].uv = uvs_[slot];
    }
  }

  /// The game loads such a model, and draws the face. An exporter gets every row wrong alike.
  void reportTextureVertex(const Row& row, std::size_t corner, std::size_t corners) {
    if (std::exchange(hasBadTextureRow_, true)) return;
    const std::string cause =
        row[corner].empty()
            ? fmt::format("this row has {} of its face's {} texture vertices", corner, corners)
            : fmt::format("texture vertex '{}' is not in its list, which has {}",
                          fromLatin1(row[corner]), uvs_.size());
    report_.warn(codes::badModelIndex, row.at, "{}; the model loads, but its texture may lie askew",
                 cause);
  }

  [[nodiscard]] std::uint8_t colourOf(const Row& row) const {
    const auto word = upperCase(row[cornerCount_ + 2]);
    const auto* named = std::ranges::find(namedColours, word, &NamedColour::word);
    if (named != namedColours.end()) return named->colour;
    return static_cast<std::uint8_t>(static_cast<int>(number("the colour", row, cornerCount_)));
  }

  [[nodiscard]] ModelShading shadingOf(const Row& row) const {
    const auto word = upperCase(row[cornerCount_ + 1]);
    const auto* found = std::ranges::find(shadingWords, word);
    if (found != shadingWords.end()) return static_cast<ModelShading>(found - shadingWords.begin());
    report_.warn(codes::unknownShading, row.at, "'{}' is not a shading, so FLAT is used{}",
                 fromLatin1(word), suggestion(word, shadingWords));
    return ModelShading::Flat;
  }

  [[nodiscard]] double number(std::string_view what, const Row& row, std::size_t i) const {
    return expectDecimal(what, row[i], row.at, report_).value_or(0);
  }

  [[nodiscard]] std::optional<std::size_t> slotIn(std::size_t count, std::string_view what,
                                                  std::string_view word, Position at) const {
    const auto slot = static_cast<std::size_t>(leadingInteger(word).value_or(-1));
    if (slot < count) return slot;
    report_.error(codes::badModelIndex, at, "{} '{}' is not in its list, which has {}", what,
                  fromLatin1(word), count);
    return std::nullopt;
  }

  const FileReport& report_;
  Model model_;
  List list_ = List::None;
  std::size_t rowsRead_ = 0;
  std::size_t cornerCount_ = 3;
  bool hasBadTextureRow_ = false; // in this list

  // State of the OBJECT being read.
  std::size_t firstVertex_ = 0;
  ModelTextureIndex texture_;
  std::vector<glm::vec2> uvs_;
  std::vector<Index<ModelFace>> faceOfRow_; // none for a face that was left out
};

} // namespace

Model read3do(const File& file, Diagnostics& diagnostics) {
  const FileReport report{file.name, diagnostics};
  const WordLines lines{file, Comments::Hash};
  lines.requireHeader("3DO", "a model", report);
  warnOfUtf8(file, Comments::Hash, diagnostics);
  ModelReader reader{report};
  for (const WordLine& line : lines) reader.read(line);
  Model model = std::move(reader).finish();
  if (model.vertices.empty()) {
    report.fail(codes::unreadable, std::prev(lines.end())->at, "the file ends before any vertex");
  }
  computeNormals(model);
  return model;
}

} // namespace adjoin

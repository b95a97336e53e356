#include "retro/breakout/files/ron_file.hpp"

#include "formats/core/limits.hpp"
#include "formats/core/text.hpp"
#include "formats/text/found_text.hpp"
#include "formats/text/parse_double.hpp"
#include "retro/breakout/files/codes.hpp"
#include "retro/breakout/files/ron_syntax.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <set>
#include <utility>

namespace adjoin::retro::breakout {
namespace {

using Shape = RonValue::Shape;

constexpr std::array<std::string_view, 6> fieldNames{"number",  "description", "author",
                                                     "gravity", "matrix",      "presentation"};

/// What `Some(x)` holds, or null for `None`. A bare value stands for itself.
const RonValue* contentOf(const RonValue& option) {
  if (option.shape == Shape::Word && option.text == "None") return nullptr;
  const bool isSome = option.shape == Shape::Tuple && option.text == "Some";
  return isSome && option.items.size() == 1 ? option.items.data() : &option;
}

/// A number's text without its leading `+` and its underscores. Empty for any other value.
std::string numeralOf(const RonValue& value) {
  if (value.shape != Shape::Word) return {};
  std::string numeral = value.text.substr(value.text.starts_with('+') ? 1 : 0);
  std::erase(numeral, '_');
  return numeral;
}

/// Whether `suffix` is absent, or names a Rust type of integer that can hold `number`.
bool fitsSuffix(std::int64_t number, std::string_view suffix) {
  if (suffix.empty()) return true;
  constexpr std::array<std::string_view, 5> widths{"8", "16", "32", "64", "128"};
  const auto* width = std::ranges::find(widths, suffix.substr(1));
  const bool isSigned = suffix[0] == 'i';
  if (width == widths.end() || (!isSigned && (suffix[0] != 'u' || number < 0))) return false;
  const int bits = (8 << (width - widths.begin())) - (isSigned ? 1 : 0);
  return bits >= 63 || (number < 0 ? ~number : number) >> bits == 0;
}

/// Parses `20`, `0x14`, `0o24`, `0b1_0100` or `20u8`. Nothing when `Integer` cannot hold the value.
template <typename Integer> std::optional<Integer> integerOf(const RonValue& value) {
  std::string numeral = numeralOf(value);
  const std::size_t start = numeral.starts_with('-') ? 1 : 0;
  const auto prefix = std::string_view{numeral}.substr(start, 2);
  const int base = prefix == "0x" ? 16 : prefix == "0o" ? 8 : prefix == "0b" ? 2 : 10;
  if (base != 10) numeral.erase(start, 2);
  if (base != 10 && numeral[start] == '-') return std::nullopt;
  std::int64_t number = 0;
  const char* const end = numeral.data() + numeral.size();
  const auto [rest, error] = std::from_chars(numeral.data(), end, number, base);
  if (error != std::errc{} || !fitsSuffix(number, {rest, end}) || !std::in_range<Integer>(number))
    return std::nullopt;
  return static_cast<Integer>(number);
}

/// Parses `1.5`, `15e-1`, `1.5f32` or any integer.
std::optional<double> floatOf(const RonValue& value) {
  const std::string numeral = numeralOf(value);
  double number = 0;
  const char* const end = numeral.data() + numeral.size();
  const auto [rest, error] = parseDouble(numeral.data(), end, number);
  const std::string_view suffix{rest, end};
  if (error == std::errc{} && (suffix.empty() || suffix == "f32" || suffix == "f64")) return number;
  return integerOf<int>(value);
}

const RonValue* fieldOf(const RonValue& tuple, std::string_view key) {
  const auto found = std::ranges::find(tuple.items, key, &RonValue::key);
  return found == tuple.items.end() ? nullptr : &*found;
}

const GravityPreset& presetOf(const RonGravity& gravity) {
  const auto* found = std::ranges::find(gravityPresets, gravity, &GravityPreset::ron);
  return found == gravityPresets.end() ? gravityPresets.back() : *found;
}

class Reader {
public:
  Reader(const File& file, Diagnostics& diagnostics) : report_{file.name, diagnostics} {}

  RonFile read(const RonValue& root) && {
    if (root.shape != Shape::Tuple) refuse(root, "a level, as LevelDefinition(...)");
    std::set<std::string_view> seen;
    for (const RonValue& field : root.items) {
      if (field.key.empty()) refuse(field, "a field's name and a colon");
      if (!seen.insert(field.key).second) {
        report_.fail(findings::badRon, field.at, fmt::format("'{}' is given twice", field.key));
      }
      readField(field);
    }
    for (const std::string_view required : {"number", "matrix"}) {
      if (seen.contains(required)) continue;
      report_.fail(findings::badRon, root.at, fmt::format("the level has no '{}'", required));
    }
    return std::move(ron_);
  }

  /// The other fields only repeat the size and the gravity, or hold a stale address.
  RonFile readRecord(const RonValue& record) && {
    const RonValue* data = fieldOf(record, "data");
    if (data == nullptr) report_.fail(findings::badRon, record.at, "the level has no 'data'");
    readMatrix(*data);
    if (const RonValue* gravity = fieldOf(record, "gravity")) readField(*gravity);
    const RonValue* name = fieldOf(record, "name");
    ron_.level.description = convertedDescription(
        name != nullptr ? readText(*name).value_or("") : "", presetOf(ron_.level.gravity));
    return std::move(ron_);
  }

private:
  void readField(const RonValue& field) {
    Level& level = ron_.level;
    if (field.key == "number") {
      const auto number = integerOf<std::uint32_t>(field);
      if (!number) refuse(field, "the level's number");
      level.number = *number;
    } else if (field.key == "description") {
      level.description = readText(field);
    } else if (field.key == "author") {
      level.author = readText(field);
    } else if (field.key == "gravity") {
      if (const RonValue* gravity = contentOf(field)) level.gravity = readGravity(*gravity);
    } else if (field.key == "matrix") {
      readMatrix(field);
    } else if (field.key == "presentation") {
      ron_.hasPresentation = contentOf(field) != nullptr;
    } else {
      report_.warn(findings::unknownField, field.at, "the field '{}' is ignored{}", field.key,
                   suggestion(field.key, fieldNames));
    }
  }

  [[nodiscard]] std::optional<std::string> readText(const RonValue& option) const {
    const RonValue* text = contentOf(option);
    if (text == nullptr) return std::nullopt;
    if (text->shape != Shape::Text) refuse(*text, "a string in double quotes");
    return text->text;
  }

  [[nodiscard]] glm::dvec3 readGravity(const RonValue& triple) const {
    if (triple.shape != Shape::Tuple) refuse(triple, "gravity, as Some((x, y, z))");
    if (triple.items.size() != 3) {
      report_.fail(
          findings::badRon, triple.at,
          fmt::format("gravity needs 3 numbers, and has {}{}", triple.items.size(),
                      triple.items.size() > 3 ? "; write decimals with a point, not a comma" : ""));
    }
    glm::dvec3 gravity{0};
    for (int axis = 0; axis < 3; ++axis) {
      const auto part = floatOf(triple.items[axis]);
      if (!part || !std::isfinite(*part) || std::abs(*part) > maxGravity) {
        refuse(triple.items[axis], fmt::format("a number from -{0} to {0}", maxGravity));
      }
      gravity[axis] = *part;
    }
    return gravity;
  }

  void readMatrix(const RonValue& matrix) {
    if (matrix.shape != Shape::List) refuse(matrix, "a list of rows in square brackets");
    reportSize(matrix, "the matrix", "row");
    for (int y = 0; y < std::ssize(matrix.items); ++y) {
      const RonValue& row = matrix.items[y];
      if (row.shape != Shape::List) refuse(row, "a row of bricks in square brackets");
      if (y < gridSide) reportSize(row, fmt::format("row {}", y + 1), "cell");
      for (int x = 0; x < std::ssize(row.items); ++x) readBrick(row.items[x], {x, y});
    }
  }

  void readBrick(const RonValue& item, Cell cell) {
    const auto number = integerOf<std::uint8_t>(item);
    if (!number) refuse(item, fmt::format("a brick from 0 to 255 at {}", placeOf(cell)));
    constexpr std::uint8_t formerPlain = 3; // brkrs renumbered it, and still reads both
    const Brick brick = *number == formerPlain ? Brick::Plain : Brick{*number};
    if (!isOnGrid(cell)) return;
    ron_.level.bricks[cell] = brick;
    ron_.positions[cell] = item.at;
    if (isKnown(brick)) return;

    const auto cause = fmt::format("{}: unknown brick {}", placeOf(cell), *number);
    // Converters give these numbers to a MAP's unknown tiles, so they are not the author's mistake.
    if (brick > Brick::LastScoreTile) {
      report_.warn(findings::unknownBrick, item.at, "{}", cause);
    } else {
      report_.error(findings::unknownBrick, item.at, "{}", cause);
    }
  }

  void reportSize(const RonValue& list, std::string_view what, std::string_view part) const {
    if (list.items.size() == gridSide) return;
    report_.warn(findings::matrixSize, list.at, "{} has {}, and is {} to {}", what,
                 counted(list.items.size(), part), list.items.size() < gridSide ? "padded" : "cut",
                 gridSide);
  }

  [[noreturn]] void refuse(const RonValue& value, std::string_view wanted) const {
    constexpr std::array shapes{"", "a string", "'('", "'['", "'{'"};
    const bool hasName = value.shape != Shape::Text && !value.text.empty();
    report_.fail(findings::badRon, value.at,
                 fmt::format("expected {}, found {}", wanted,
                             hasName ? quoteFound(value.text)
                                     : shapes.at(static_cast<std::size_t>(value.shape))));
  }

  FileReport report_;
  RonFile ron_;
};

std::string optionalText(const std::optional<std::string>& text) {
  return text ? fmt::format("Some({})", ronString(*text)) : "None";
}

/// The remake refuses a whole number where it wants a decimal.
std::string decimal(double value) {
  const auto text = fmt::format("{}", value);
  return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

std::string gravityText(const RonGravity& gravity) {
  if (!gravity) return "None";
  return fmt::format("Some(({}, {}, {}))", decimal(gravity->x), decimal(gravity->y),
                     decimal(gravity->z));
}

std::string rowsText(const Bricks& bricks, std::size_t indent) {
  std::string text;
  for (const Cell cell : everyCell) {
    text += cell.x == 0 ? std::string(indent, ' ') + "[" : ", ";
    text += std::to_string(numberOf(bricks[cell]));
    if (cell.x == gridSide - 1) text += cell.y == gridSide - 1 ? "]\n" : "],\n";
  }
  return text;
}

} // namespace

RonFile readRon(const File& file, Diagnostics& diagnostics) {
  return Reader{file, diagnostics}.read(parseRon(file));
}

std::string writeRon(const Level& level) {
  return fmt::format("LevelDefinition(\n"
                     "    number: {},\n"
                     "    description: {},\n"
                     "    author: {},\n"
                     "    gravity: {},\n"
                     "    matrix: [\n{}    ],\n)\n",
                     level.number, optionalText(level.description), optionalText(level.author),
                     gravityText(level.gravity), rowsText(level.bricks, 8));
}

std::vector<RonValue> ronMapRecords(const File& file) {
  RonValue root = parseRon(file, maxRonMapBytes);
  const auto maps = std::ranges::find(root.items, "maps", &RonValue::key);
  if (maps == root.items.end() || maps->items.empty() || maps->items.size() > limits::levels) {
    throw InputError{
        Diagnostic{Severity::Error, findings::badRon, file.name, root.at,
                   fmt::format("expected 'maps', with a list of 1 to {} levels", limits::levels)}};
  }
  return std::move(maps->items);
}

RonFile readRonMapRecord(const File& file, const RonValue& record, Diagnostics& diagnostics) {
  return Reader{file, diagnostics}.readRecord(record);
}

std::string writeRonMap(std::span<const Level> levels) {
  std::string text =
      fmt::format("(\n    magic: \"ML01\",\n    count: {},\n    maps: [\n", levels.size());
  for (const Level& level : levels) {
    text += fmt::format("        (\n"
                        "            name: {},\n"
                        "            description: {},\n"
                        "            width: 20,\n"
                        "            height: 20,\n"
                        "            area: 400,\n"
                        "            gravity: {},\n"
                        "            id: 0,\n"
                        "            data: [\n{}            ],\n"
                        "        ),\n",
                        ronString(titleOf(level)), ronString(presetOf(level.gravity).label),
                        gravityText(level.gravity), rowsText(level.bricks, 16));
  }
  return text + "    ],\n)\n";
}

} // namespace adjoin::retro::breakout

#include "formats/core/text.hpp"
#include "formats/level/codes.hpp"
#include "formats/level/level_builder.hpp"
#include "formats/level/readers.hpp"
#include "formats/text/utf8.hpp"
#include "formats/text/word_lines.hpp"

#include <algorithm>
#include <array>
#include <map>

namespace adjoin {
namespace {

using Kind = PlacedObject::Kind;

struct ObjectClass {
  std::string_view name;
  Kind kind;
  std::string_view table; // the keyword of the entries that DATA indexes
};

constexpr std::array<ObjectClass, 6> objectClasses{{{"SPIRIT", Kind::Unseen, ""},
                                                    {"SAFE", Kind::OtherStart, ""},
                                                    {"3D", Kind::Model, "POD"},
                                                    {"SPRITE", Kind::Sprite, "SPR"},
                                                    {"FRAME", Kind::Sprite, "FME"},
                                                    {"SOUND", Kind::Sound, "SOUND"}}};

/// `KEY: values`. A line can hold several, and an object's line can be wrapped anywhere.
struct Field {
  std::string key;
  std::array<std::string_view, 2> values; // no key uses more
  Position at;

  [[nodiscard]] std::string value(std::size_t i = 0) const {
    return upperCase(fromLatin1(values.at(i)));
  }
};

std::vector<Field> fieldsOf(const WordLines& lines) {
  std::vector<Field> fields;
  for (const WordLine& line : lines) {
    bool takesValues = !fields.empty() && fields.back().values[0].empty();
    for (auto word : line.words) {
      if (const auto colon = word.find(':'); colon != std::string_view::npos) {
        fields.push_back({upperCase(word.substr(0, colon)), {}, line.at});
        word.remove_prefix(colon + 1);
        takesValues = true;
      }
      if (!takesValues) continue;
      auto& values = fields.back().values;
      if (values[1].empty()) values.at(values[0].empty() ? 0 : 1) = word;
    }
  }
  return fields;
}

class ObjectReader {
public:
  explicit ObjectReader(const FileReport& report) : report_{report} {}

  void read(const Field& field) {
    if (field.key == "CLASS") {
      begin(field);
    } else if (objects_.empty()) {
      tables_[field.key].push_back(field.value());
    } else {
      readPlacement(field, objects_.back());
      readLogic(field, objects_.back());
      if (auto& rules = objects_.back().generator) readGenerator(field, *rules);
    }
  }

  std::vector<PlacedObject> finish() && {
    for (auto& object : objects_) {
      applySpinFlags(object);
      if (object.generator)
        checkGeneratorLimit("MAX_ALIVE", *object.generator, {object.line}, report_);
    }
    return std::move(objects_);
  }

private:
  void begin(const Field& field) {
    const auto* found = std::ranges::find(objectClasses, field.value(), &ObjectClass::name);
    if (found == objectClasses.end()) {
      std::array<std::string_view, objectClasses.size()> names;
      std::ranges::transform(objectClasses, names.begin(), &ObjectClass::name);
      report_.warn(codes::unknownObjectClass, field.at, "'{}' is not a class of object{}",
                   field.value(), suggestion(field.value(), names));
      found = objectClasses.begin();
    }
    table_ = found->table;
    addObject(objects_, {.kind = found->kind, .line = field.at.line}, report_);
  }

  double number(const Field& field) {
    return expectDecimal(field.key, field.value(), field.at, report_).value_or(0);
  }

  void readPlacement(const Field& field, PlacedObject& object) {
    const std::string_view key = field.key;
    if (key == "X") object.position.x = number(field);
    if (key == "Y") object.position.y = toFixedPoint(-number(field));
    if (key == "Z") object.position.z = number(field);
    if (key == "PCH") object.angles.x = number(field);
    if (key == "YAW") object.angles.y = number(field);
    if (key == "ROL") object.angles.z = number(field);
    if (key == "DATA" && !table_.empty()) object.name = nameAt(field);
    if (key == "DIFF") {
      const double limit = number(field);
      for (std::size_t i = 0; i < object.onDifficulty.size(); ++i) {
        const auto difficulty = static_cast<double>(i + 1);
        object.onDifficulty.at(i) = limit >= 0 ? limit <= difficulty : difficulty <= -limit;
      }
    }
  }

  void readLogic(const Field& field, PlacedObject& object) {
    const std::string_view key = field.key;
    if (key == "LOGIC" || key == "TYPE") addLogic(field, object);
    if (key == "RADIUS") object.radius = number(field);
    if (key == "HEIGHT") object.height = number(field);
    if (key == "D_PITCH") object.spin.x = number(field);
    if (key == "D_YAW") object.spin.y = number(field);
    if (key == "D_ROLL") object.spin.z = number(field);
    if (key == "FLAGS") spinFlags_[object.line] = static_cast<int>(number(field));
    if (key == "FRAME_RATE") object.pathFrameRate = number(field);
    if (key == "PAUSE") object.pathPauses = field.value() == "TRUE";
    if (key == "BOSS") object.isBoss = true; // the game does not read the value
    if (key == "VUE" || key == "VUE_APPEND") {
      auto id = field.value(1);
      std::erase(id, '"');
      object.paths.push_back({field.value(), id});
    }
  }

  void readGenerator(const Field& field, GeneratorRules& rules) {
    const std::string_view key = field.key;
    const auto whole = [&] {
      return static_cast<std::int32_t>(std::clamp(number(field), -1e9, 1e9));
    };
    if (key == "MASTER") rules.enabled = false; // even MASTER: ON
    if (key == "DELAY") rules.delay = std::chrono::seconds{whole()};
    if (key == "INTERVAL") rules.interval = std::chrono::seconds{whole()};
    if (key == "MIN_DIST") rules.minDistance = whole();
    if (key == "MAX_DIST") rules.maxDistance = whole();
    if (key == "MAX_ALIVE") rules.maxAlive = whole();
    if (key == "NUM_TERMINATE") {
      const std::int32_t count = whole();
      rules.maxMade = count < 0 ? std::nullopt : std::optional{count};
    }
  }

  static void addLogic(const Field& field, PlacedObject& object) {
    if (field.value() == "PLAYER") object.kind = Kind::Player;
    if (field.value() == "GENERATOR") {
      object.kind = Kind::Unseen;
      object.generator = GeneratorRules{};
    }
    object.logics.push_back(field.value() + (field.values[1].empty() ? "" : " " + field.value(1)));
  }

  /// FLAGS 8, 16 and 32 switch on the pitch, yaw and roll of LOGIC: UPDATE.
  void applySpinFlags(PlacedObject& object) {
    const int flags = spinFlags_[object.line];
    for (int axis = 0; axis < 3; ++axis) {
      if ((flags & 8 << axis) == 0) object.spin[axis] = 0;
    }
  }

  std::string nameAt(const Field& field) {
    const auto& names = tables_[std::string{table_}];
    const double index = number(field);
    if (index >= 0 && index < static_cast<double>(names.size())) {
      return names[static_cast<std::size_t>(index)];
    }
    report_.warn(codes::badObjectData, field.at, "DATA {} is not in the {} table, which has {}",
                 index, table_, names.size());
    return {};
  }

  const FileReport& report_;
  std::map<std::string, std::vector<std::string>> tables_;
  std::map<std::uint32_t, int> spinFlags_; // by the object's line
  std::string_view table_;
  std::vector<PlacedObject> objects_;
};

/// Detects truncation inside the last object. Earlier truncation shows in the object count.
bool endsInsideObject(const WordLines& lines, const std::vector<Field>& fields) {
  const auto last = std::ranges::find(fields.rbegin(), fields.rend(), "CLASS", &Field::key);
  if (last == fields.rend()) return false;
  if (std::ranges::find(fields.rbegin(), last, "Z", &Field::key) == last) return true;
  bool isOpen = false;
  for (const WordLine& line : lines) {
    if (line.at.line < last->at.line) continue;
    for (const std::string_view word : line.words) {
      isOpen = sameIgnoringCase(word, "SEQ") || (isOpen && !sameIgnoringCase(word, "SEQEND"));
    }
  }
  return isOpen;
}

} // namespace

std::vector<PlacedObject> readO(const File& file, Diagnostics& diagnostics) {
  const FileReport report{file.name, diagnostics};
  ObjectReader reader{report};
  warnOfUtf8(file, Comments::HashAndSlashes, diagnostics);
  const WordLines lines{file, Comments::HashAndSlashes};
  const std::vector<Field> fields = fieldsOf(lines);
  for (const Field& field : fields) reader.read(field);
  auto objects = std::move(reader).finish();
  const auto count = std::ranges::find_if(lines, [](const WordLine& l) { return l.is("OBJECTS"); });
  if (count == lines.end() && objects.empty()) {
    report.error(codes::missingHeader, {1}, "has no OBJECTS line and no objects");
  }
  if (count != lines.end() && leadingInteger(count->word(1)) != std::ssize(objects)) {
    report.warn(codes::objectCount, count->at, "OBJECTS says {}, but the file has {}",
                fromLatin1(count->word(1)), objects.size());
  }
  if (endsInsideObject(lines, fields)) {
    report.warn(codes::objectCount, {objects.back().line},
                "the file ends inside this object; is it cut short?");
  }
  return objects;
}

} // namespace adjoin

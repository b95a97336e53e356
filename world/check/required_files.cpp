#include "formats/core/file_kinds.hpp"
#include "formats/core/limits.hpp"
#include "formats/core/text.hpp"
#include "formats/outlaws/records.hpp"
#include "formats/sound/sound.hpp"
#include "world/check/checks.hpp"

#include <algorithm>
#include <bit>
#include <utility>

/// The files that a level asks for: whether they are there, and fit the original engines.
namespace adjoin {
namespace {

bool isSoundFile(const std::string& name) {
  const std::string extension = extensionOf(name);
  return extension == "VOC" || extension == "WAV";
}

enum class Slip : std::uint8_t { None, Possible, Likely };

/// Whether `written` is `name` with a letter added, dropped or changed, or with two swapped. Sets
/// of art differ in a digit or at either end of their names, so those are weaker signs or none.
Slip slipBetween(std::string_view written, std::string_view name) {
  constexpr std::size_t minLength = 4;
  const std::size_t length = std::max(written.size(), name.size());
  std::size_t before = 0;
  std::size_t after = 0;
  for (; !written.empty() && !name.empty() && written.front() == name.front(); ++before) {
    written.remove_prefix(1);
    name.remove_prefix(1);
  }
  for (; !written.empty() && !name.empty() && written.back() == name.back(); ++after) {
    written.remove_suffix(1);
    name.remove_suffix(1);
  }
  const auto hasDigit = [](std::string_view text) {
    return text.find_first_of("0123456789") != std::string_view::npos;
  };
  if (length < minLength || before + after == length || hasDigit(written) || hasDigit(name))
    return Slip::None;
  if (written.size() == 2 && name.size() == 2 && written[0] == name[1] && written[1] == name[0])
    return Slip::Likely;
  if (written.size() > 1 || name.size() > 1) return Slip::None;
  const auto isLetters = [](std::string_view text) {
    return text.empty() || (text[0] >= 'A' && text[0] <= 'Z');
  };
  // The first two letters of Dark Forces' pictures say which set they belong to.
  const std::size_t prefix = written.size() == name.size() ? 2 : 1;
  const bool isInside = before >= prefix && after != 0;
  return isInside && isLetters(written) && isLetters(name) ? Slip::Likely : Slip::Possible;
}

/// Looks for each file once, where it is first asked for.
class RequiredFileCheck {
public:
  RequiredFileCheck(const FileStack& files, Game game, const Reporter& reporter)
      : files_{files}, reporter_{reporter}, hasGameArt_{hasGameArt(files, game)},
        hasGameSounds_{hasArchive(files, game == Game::Outlaws ? "OLSFX.LAB" : "SOUNDS.GOB")} {}

  enum class NamedBy : bool {
    File,
    Item
  }; // an Outlaws object names an ITM or its art, by the stem

  /// `written` is where the name stands in the location's file, for a fix to replace.
  void require(const std::string& name, Location location, ByteRange written = {},
               NamedBy namedBy = NamedBy::File) {
    if (name.empty() || !seen_.insert(name).second) return;
    location.isMisread = false; // the name is read as written
    checkName(name, location);
    if (files_.has(name)) return checkSound(name);
    missing_.push_back({name, location, written, namedBy});
  }

  /// Reports the missing files, now that it is known which files the level uses.
  void finish() {
    for (auto& [name, location, written, namedBy] : missing_) {
      const bool hasGame = hasGameArt_ && (hasGameSounds_ || !isSoundFile(name));
      std::string meant = namedBy == NamedBy::Item ? meantFile(name, "ITM", hasGame) : "";
      if (meant.empty()) meant = meantFile(name, extensionOf(name), hasGame);
      if (meant.empty()) meant = withRightExtension(name);
      if (!hasGame && meant.empty()) {
        reporter_.report("file-not-given", location,
                         "{} is missing; if it is the game's, name the game's folder first", name);
        continue;
      }
      if (!meant.empty() && written.empty()) written = moveToName(name, location);
      Diagnostic& finding =
          hasGame
              ? reporter_.report("missing-file", location,
                                 "{} is in neither the level nor the game{}", name,
                                 didYouMean(meant))
              : reporter_.report("misspelt-file", location, "{} is missing{}",
                                 namedBy == NamedBy::Item ? stemOf(name) : name, didYouMean(meant));
      finding.suggest(written,
                      toLatin1(namedBy == NamedBy::Item ? stemOf(meant) : meant).value_or(""));
    }
  }

  void require(const AtxProgram& program) {
    for (const AtxInstruction& instruction : program.instructions) {
      const SyntaxLine& line = *program.syntax->statementOn(instruction.line);
      Scanner scanner{line};
      scanner.literal(line.info->name);
      if (!instruction.frame) scanner.integer();
      const ByteRange written = program.syntax->rangeOf(scanner.word());
      require(instruction.frame ? program.frames[instruction.frame] : instruction.sound,
              {program.file, {instruction.line}, {}, written}, written);
    }
  }

private:
  void checkName(const std::string& name, const Location& location) const {
    const std::string dos = toLatin1(name).value_or(name);
    const auto stem = stemOf(dos);
    if (stem.size() <= 8 && extensionOf(dos).size() <= 3 && stem.find('.') == std::string::npos) {
      return;
    }
    reporter_.report("dos-name", location, "{} is longer than the 8.3 names of the games", name);
  }

  /// Loading leaves sounds unread. Partial damage is not reported here, but when the sound plays.
  void checkSound(const std::string& name) {
    if (!isSoundFile(name) || soundBytes_ > limits::levelArtBytes) return;
    try {
      const File file = files_.read(name).value();
      soundBytes_ += file.bytes.size();
      Diagnostics ignored;
      soundBytes_ += readSound(file, ignored).samples.size() * sizeof(std::int16_t);
    } catch (const InputError& error) {
      const Diagnostic& damage = error.diagnostic();
      reporter_.report("unplayable-sound", {damage.file}, "{}", damage.message);
    }
  }

  /// Without the game, a missing file is most likely one of its own, so only a typing slip counts.
  std::string meantFile(const std::string& name, const std::string& extension, bool hasGame) {
    const auto [known, isNew] = stems_.try_emplace(extension);
    std::vector<std::string>& stems = known->second;
    if (isNew) {
      for (const std::string& file : files_.namesWith(extension))
        stems.push_back(upperCase(stemOf(file)));
    }
    constexpr std::size_t maxCompared = 200'000;
    compared_ += stems.size();
    if (compared_ > maxCompared) return {};
    const std::string_view stem = stemOf(name);
    const auto withKind = [&](std::string_view other) {
      return other.empty() ? std::string{} : fmt::format("{}.{}", other, extension);
    };
    const auto slip = std::ranges::find_if(stems, [&](const std::string& other) {
      const Slip kind = slipBetween(stem, other);
      return kind == Slip::Likely || (kind == Slip::Possible && !seen_.contains(withKind(other)));
    });
    if (slip != stems.end()) return withKind(*slip);
    return hasGame
               ? withKind(nearest(stem, std::vector<std::string_view>{stems.begin(), stems.end()}))
               : "";
  }

  /// For a name with an extension that no art or sound has, a file that differs only in that.
  [[nodiscard]] std::string withRightExtension(const std::string& name) const {
    constexpr auto kinds = std::to_array<std::string_view>(
        {"PCX", "ATX", "BM", "NWX", "WAX", "FME", "3DO", "WAV", "VOC"});
    if (isGameFile(name)) return {};
    for (const std::string_view kind : kinds) {
      if (std::string other = fmt::format("{}.{}", stemOf(name), kind); files_.has(other))
        return other;
    }
    return {};
  }

  /// A level or an O names its art in a table at its top. Moves `location` there, if it finds it.
  ByteRange moveToName(const std::string& name, Location& location) {
    constexpr std::size_t tableBytes = 1 << 18;
    const auto [known, isNew] = tables_.try_emplace(location.file);
    std::string& text = known->second;
    Diagnostics reportedAlready;
    if (isNew) {
      text = files_
                 .load(baseName(location.file), reportedAlready,
                       [](const File& file) {
                         return isBinaryForm(file)
                                    ? ""
                                    : upperCase(std::string_view{file.bytes}.substr(0, tableBytes));
                       })
                 .value_or("");
    }
    const std::string word = toLatin1(name).value_or(name);
    auto at = text.find(word);
    while (at != std::string::npos && at != 0 && text[at - 1] > ' ' && text[at - 1] != ':')
      at = text.find(word, at + 1);
    if (at == std::string::npos) return {};
    const std::string_view before = std::string_view{text}.substr(0, at);
    const auto breaks =
        std::max(std::ranges::count(before, '\n'), std::ranges::count(before, '\r'));
    location.at = {static_cast<std::uint32_t>(breaks + 1),
                   static_cast<std::uint32_t>(at - before.find_last_of("\r\n"))};
    location.range = {static_cast<std::uint32_t>(at), static_cast<std::uint32_t>(at + word.size())};
    return location.range;
  }

  struct Missing {
    std::string name;
    Location location;
    ByteRange written;
    NamedBy namedBy;
  };

  const FileStack& files_;
  const Reporter& reporter_;
  bool hasGameArt_;
  bool hasGameSounds_;
  std::set<std::string> seen_;
  std::vector<Missing> missing_;
  std::map<std::string, std::vector<std::string>> stems_; // of the files with each extension
  std::map<std::string_view, std::string> tables_;        // the start of each file, in upper case
  std::size_t compared_ = 0;
  std::size_t soundBytes_ = 0; // read and decoded
};

/// Where a texture is first seen in each role.
struct TextureUse {
  std::optional<Location> anywhere;
  std::optional<Location> onFlat;
  std::optional<Location> onWall;
};

class TextureUses {
public:
  explicit TextureUses(const CheckContext& context)
      : context_{context}, uses_(context.level.textures.size()) {
    const SectorFlags& flags = context.level.dialect->sector;
    for (const SectorIndex index : context.level.sectors.indices()) {
      const Sector& sector = context.level.sectors[index];
      const Location location = context.inLevel(index);
      record(sector.floor.mapping, location, sector.has(flags.pit) ? nullptr : &TextureUse::onFlat);
      record(sector.ceiling.mapping, location,
             sector.has(flags.sky) ? nullptr : &TextureUse::onFlat);
      record(sector.floor.overlay, location, nullptr);
      record(sector.ceiling.overlay, location, nullptr);
      for (const WallIndex wall : indicesBelow<WallIndex>(context.level.wallsOf(index).size())) {
        recordWall({index, wall});
      }
    }
  }

  const TextureUse& operator[](TextureIndex index) const { return uses_[index]; }

private:
  void record(const TextureMapping& mapping, const Location& location,
              std::optional<Location> TextureUse::*role) {
    if (!mapping.texture) return;
    TextureUse& use = uses_[mapping.texture];
    if (!use.anywhere) use.anywhere = location;
    if (role != nullptr && !(use.*role)) use.*role = location;
  }

  void recordWall(WallRef ref) {
    const Level& level = context_.level;
    const Wall& wall = context_.wall(ref);
    const Sector& own = level.sectors[ref.sector];
    const Sector& beyond = level.sectors[wall.adjoin ? wall.adjoin.sector : ref.sector];
    const Location location = context_.inLevel(ref);
    const auto recordPart = [&](WallPart part, bool isTiled) {
      const bool isShown = isTiled && !own.has(level.dialect->sector.noWalls);
      record(wall.mapping(part), location, isShown ? &TextureUse::onWall : nullptr);
    };
    recordPart(WallPart::Middle, !wall.adjoin || wall.has(level.dialect->wall.midOverOpening));
    recordPart(WallPart::Top, beyond.ceiling.height < own.ceiling.height &&
                                  !beyond.has(level.dialect->sector.skyAdjoin));
    recordPart(WallPart::Bottom, beyond.floor.height > own.floor.height &&
                                     !beyond.has(level.dialect->sector.pitAdjoin));
    recordPart(WallPart::Sign, false);
  }

  const CheckContext& context_;
  IndexedVector<TextureIndex, TextureUse> uses_;
};

void checkSize(const CheckContext& context, const Picture& picture, const TextureUse& use) {
  constexpr int flatSide = 64;
  // One colour looks the same however it is scrambled.
  if (!picture.image || std::ranges::adjacent_find(picture.image->pixels, std::not_equal_to{}) ==
                            picture.image->pixels.end()) {
    return;
  }
  const int width = picture.image->width;
  const int height = picture.image->height;
  if (use.onFlat && (width != flatSide || height != flatSide)) {
    context.report("flat-size", *use.onFlat,
                   "{} is {}x{}; the game scrambles a floor or ceiling that is not 64x64",
                   picture.name, width, height);
  }
  if (use.onWall && !std::has_single_bit(static_cast<unsigned>(width * height))) {
    context.report("texture-size", *use.onWall,
                   "{} is {}x{}; the game tiles a wall properly only in powers of two",
                   picture.name, width, height);
  }
}

void checkTextures(const CheckContext& context, const TextureSet& set,
                   RequiredFileCheck& required) {
  const TextureUses uses{context};
  for (const TextureIndex index : set.textures.indices()) {
    const Texture& texture = set.textures[index];
    required.require(context.level.textures[index],
                     uses[index].anywhere.value_or(Location{context.level.file}));
    if (texture.atx) required.require(*texture.atx);
    for (const PictureIndex frame : texture.frames)
      checkSize(context, set.pictures[frame], uses[index]);
  }
}

/// Checks the sounds that the script names. A class's default sounds are the game's own.
void checkSounds(const CheckContext& context, RequiredFileCheck& required) {
  const auto checkClass = [&](const Listening& listening, std::size_t word) {
    for (const SyntaxLine& line : context.directivesOf(listening)) {
      const bool isPage = line.keyword() == Keyword::Page && context.isDarkForces();
      if (line.keyword() != Keyword::Sound && !isPage) continue;
      required.require(context.dialect.soundFile(fromLatin1(line.word(word))),
                       context.inScript(line, line.word(word), listening.address),
                       context.syntax.rangeOf(line.word(word)));
    }
  };
  for (const ElevatorDef& elevator : context.program.elevators) checkClass(elevator.listening, 2);
  for (const TriggerDef& trigger : context.program.triggers) checkClass(trigger.listening, 1);
}

void checkTexts(const CheckContext& context, RequiredFileCheck& required) {
  const std::string file = context.assets.files.textsName();
  const auto require = [&](TextId id, const Location& location) {
    required.require(file, location);
    if (!context.assets.files.stack().has(file) || context.loadedLevel->texts.contains(id)) return;
    context.report("missing-text", location, "{} has no text {}", file,
                   static_cast<std::int32_t>(id));
  };
  for (const TriggerDef& trigger : context.program.triggers) {
    if (trigger.text) require(*trigger.text, context.atDirective(trigger.listening, Keyword::Text));
  }
  for (const auto& [send, from, trigger] : context.sentMessages()) {
    if (send->message.kind != MessageKind::UserMessage) continue;
    require(TextId{send->message.number}, context.inScript(send->line, from));
  }
}

void checkObjectFiles(const CheckContext& context, RequiredFileCheck& required) {
  const PlacedObjects& placed = context.placed;
  for (const auto index : placed.objects.indices()) {
    const PlacedObject& object = placed.objects[index];
    const Location location = placed.locationOf(index, "NAME:");
    if (context.isDarkForces()) required.require(object.name, location);
    const bool isModel = object.kind == PlacedObject::Kind::Model;
    if (!context.isDarkForces() && (isModel || object.kind == PlacedObject::Kind::Sprite) &&
        !context.assets.files.stack().has(object.name + ".ITM")) {
      required.require(object.name + (isModel ? ".3DO" : ".NWX"), location, location.range,
                       RequiredFileCheck::NamedBy::Item);
    }
    for (const VueReference& path : object.paths) required.require(path.file, location);
  }
  for (const ObjectDef& def : context.assets.objects.defs) {
    if (!placed.objects.has(def.inFile)) continue;
    const Location location = placed.locationOf(def.inFile, "NAME:");
    required.require(def.art, location);
    required.require(def.ambientSound, location);
    if (const auto* generator = def.as<Generator>()) required.require(generator->sound, location);
  }
}

} // namespace

void checkRequiredFiles(const CheckContext& context) {
  RequiredFileCheck required{context.assets.files.stack(), context.dialect.game, context};
  required.require(context.assets.files.geometryName(), {context.level.file});
  checkTextures(context, context.assets.textures, required);
  checkSounds(context, required);
  checkTexts(context, required);
  checkObjectFiles(context, required);
  for (const std::string& name : context.assets.artNames)
    required.require(name, {context.level.file});
  required.finish();
}

void checkRequiredFiles(const AtxProgram& program, const FileStack& files,
                        const Reporter& reporter) {
  RequiredFileCheck required{files, Game::Outlaws, reporter};
  required.require(program);
  required.finish();
}

} // namespace adjoin

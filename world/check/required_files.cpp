#include "formats/core/file_kinds.hpp"
#include "formats/core/limits.hpp"
#include "formats/core/text.hpp"
#include "formats/sound/sound.hpp"
#include "formats/text/utf8.hpp"
#include "world/check/checks.hpp"

#include <algorithm>
#include <bit>
#include <ranges>

/// The files that a level asks for: whether they are there, and fit the original engines.
namespace adjoin {
namespace {

bool isSoundFile(const std::string& name) {
  const std::string extension = extensionOf(name);
  return extension == "VOC" || extension == "WAV";
}

enum class Slip : std::uint8_t { None, Possible, Likely };

/// Whether `written` is `name` with a letter added, dropped or changed, or with two swapped. Sets
/// of art differ in a number, or in their first or last letters, so those are weaker signs or none.
Slip slipBetween(std::string_view written, std::string_view name) {
  constexpr std::size_t minLength = 4;
  const std::string_view whole =
      std::max(written, name, [](auto a, auto b) { return a.size() < b.size(); });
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
  const bool isSwap =
      written.size() == 2 && std::ranges::equal(written, name | std::views::reverse);
  if (whole.size() < minLength || before + after == whole.size() ||
      (!isSwap && (written.size() > 1 || name.size() > 1)))
    return Slip::None;
  std::string changed = fmt::format("{}{}", written, name);
  std::ranges::sort(changed);
  const auto isLetter = [](char c) { return c >= 'A' && c <= 'Z'; };
  if (changed == "0O" || changed == "1I" || changed == "1L") return Slip::Likely;
  if (changed.find_first_not_of("0123456789") == std::string::npos) return Slip::None;
  if (!std::ranges::all_of(changed, isLetter)) return Slip::Possible;
  // The first two letters of Dark Forces' pictures say which set they belong to.
  const bool isLikely = changed.size() == 1
                            ? before != 0 && (after != 0 || isLetter(whole[before - 1]))
                            : isSwap || (before >= 2 && after != 0);
  return isLikely ? Slip::Likely : Slip::Possible;
}

/// Looks for each file once, where it is first asked for.
class RequiredFileCheck {
public:
  RequiredFileCheck(const FileStack& files, Game game, const Reporter& reporter)
      : files_{files}, reporter_{reporter}, hasGameArt_{hasGameArt(files, game)},
        hasGameSounds_{hasArchive(files, game == Game::Outlaws ? "OLSFX.LAB" : "SOUNDS.GOB")} {
    for (const Diagnostic& finding : reporter.reported()) {
      if (finding.code == codes::utf8Text) utf8Files_.insert(finding.file);
    }
  }

  enum class NamedBy : bool {
    File,
    Item
  }; // an Outlaws object names an ITM or its art, by the stem

  /// `written` is where the name stands in the location's file, for a fix to replace.
  void require(const std::string& name, Location location, ByteRange written = {},
               NamedBy namedBy = NamedBy::File) {
    if (name.empty() || !seen_.insert(name).second) return;
    if (!isAscii(name) && utf8Files_.contains(std::string{location.file}))
      return;                   // utf8-text says so
    location.isMisread = false; // the name is read as written
    checkName(name, location);
    if (files_.has(name)) return checkSound(name);
    missing_.push_back({name, location, written, namedBy});
  }

  /// Reports the missing files, now that it is known which files the level uses.
  void finish(std::string_view levelFile) {
    std::vector<const Missing*> notGiven;
    for (Missing& missing : missing_) {
      auto& [name, location, written, namedBy] = missing;
      const bool hasGame = hasGameArt_ && (hasGameSounds_ || !isSoundFile(name));
      std::string meant = namedBy == NamedBy::Item ? meantFile(name, "ITM", hasGame) : "";
      if (meant.empty()) meant = meantFile(name, extensionOf(name), hasGame);
      if (meant.empty()) meant = withRightExtension(name);
      if (!hasGame && meant.empty()) {
        notGiven.push_back(&missing);
        continue;
      }
      if (!meant.empty() && namedBy == NamedBy::Item) written = reporter_.placeOf(location).range;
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
    reportNotGiven(notGiven, levelFile);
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
  struct Missing {
    std::string name;
    Location location;
    ByteRange written;
    NamedBy namedBy;
  };

  /// A fan level takes hundreds of files from the game, and would bury its mistakes under them. So
  /// they are one finding, with a related place labelled with the name of each.
  void reportNotGiven(std::span<const Missing* const> files, std::string_view levelFile) const {
    constexpr std::size_t named = 3;
    if (files.size() == 1) {
      reporter_.report("file-not-given", files[0]->location,
                       "{} is missing; if it is the game's, name the game's folder first",
                       files[0]->name);
    }
    if (files.size() < 2) return;
    std::string names;
    for (const Missing* file : files.first(std::min(files.size(), named)))
      names += fmt::format("{}{:.40}", names.empty() ? "" : ", ", file->name);
    Diagnostic& finding = reporter_.report(
        "file-not-given", {levelFile},
        "{} files are missing ({}{}); if they are the game's, name the game's folder first",
        files.size(), names, files.size() > named ? ", ..." : "");
    for (const Missing* file : files)
      finding.related.push_back(reporter_.related(file->location, file->name));
  }

  void checkName(const std::string& name, const Location& location) const {
    if (isDosName(toLatin1(name).value_or(name))) return;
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
      constexpr std::size_t few = 3; // a level that takes art from the game takes more
      return kind == Slip::Likely || (kind == Slip::Possible &&
                                      (missing_.size() <= few || !seen_.contains(withKind(other))));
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
    constexpr int maxSearches = 100;
    if (++tableSearches_ > maxSearches) return {};
    const Place place = reporter_.fields.find(location.file, 0, "_ *", [&](std::string_view word) {
      return sameIgnoringCase(fromLatin1(word), name);
    });
    if (!place.range.empty()) location = {location.file, place.at, location.subject, place.range};
    return place.range;
  }

  const FileStack& files_;
  const Reporter& reporter_;
  bool hasGameArt_;
  bool hasGameSounds_;
  std::set<std::string> seen_;
  std::vector<Missing> missing_;
  std::map<std::string, std::vector<std::string>> stems_; // of the files with each extension
  std::set<std::string> utf8Files_;
  int tableSearches_ = 0;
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
      const auto at = [&](std::string_view field) { return context.inLevel(index, field); };
      record(sector.floor.mapping, at("FLOOR TEXTURE * | FLOOR Y _ *"),
             sector.has(flags.pit) ? nullptr : &TextureUse::onFlat);
      record(sector.ceiling.mapping, at("CEILING TEXTURE * | CEILING Y _ *"),
             sector.has(flags.sky) ? nullptr : &TextureUse::onFlat);
      record(sector.floor.overlay, at("F_OVERLAY *"), nullptr);
      record(sector.ceiling.overlay, at("C_OVERLAY *"), nullptr);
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
    constexpr std::array<std::string_view, 4> fields{"MID: *", "TOP: *", "BOT: *",
                                                     "SIGN: * | OVERLAY: *"};
    const auto recordPart = [&](WallPart part, bool isTiled) {
      const bool isShown = isTiled && !own.has(level.dialect->sector.noWalls);
      record(wall.mapping(part), context_.inLevel(ref, fields.at(static_cast<std::size_t>(part))),
             isShown ? &TextureUse::onWall : nullptr);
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
    const Location location = placed.locationOf(index, "NAME: * | DATA: *");
    if (context.isDarkForces()) required.require(object.name, location);
    const bool isModel = object.kind == PlacedObject::Kind::Model;
    if (!context.isDarkForces() && (isModel || object.kind == PlacedObject::Kind::Sprite) &&
        !context.assets.files.stack().has(object.name + ".ITM")) {
      required.require(object.name + (isModel ? ".3DO" : ".NWX"), location, {},
                       RequiredFileCheck::NamedBy::Item);
    }
    for (const VueReference& path : object.paths) required.require(path.file, location);
  }
  for (const ObjectDef& def : context.assets.objects.defs) {
    if (!placed.objects.has(def.inFile)) continue;
    const Location location = placed.locationOf(def.inFile, "NAME: * | DATA: *");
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
  required.finish(context.level.file);
}

void checkRequiredFiles(const AtxProgram& program, const FileStack& files,
                        const Reporter& reporter) {
  RequiredFileCheck required{files, Game::Outlaws, reporter};
  required.require(program);
  required.finish(program.file);
}

} // namespace adjoin

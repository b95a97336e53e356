#include "script/atx.hpp"

#include "formats/core/text.hpp"
#include "formats/text/common_rules.hpp"
#include "formats/text/long_names.hpp"
#include "formats/text/utf8.hpp"
#include "formats/text/word_lines.hpp"
#include "script/codes.hpp"
#include "script/commands/tokens.hpp"
#include "script/words.hpp"

#include <map>

namespace adjoin {
namespace {

namespace peg = grammar::peg;
using grammar::blanks;
using Kind = AtxInstruction::Kind;

// Keywords must be upper case, and whatever follows the arguments is ignored.
struct number : peg::seq<peg::opt<peg::one<'+', '-'>>, peg::plus<peg::digit>> {};
struct name : peg::plus<grammar::word_character> {};
struct remark : peg::sor<peg::one<'#'>, peg::eof> {};
struct header : peg::seq<TAO_PEGTL_STRING("ATX"), blanks, TAO_PEGTL_STRING("1.0")> {};
struct room : peg::seq<TAO_PEGTL_STRING("INST"), blanks, number> {};
struct texture : peg::seq<TAO_PEGTL_STRING("TEXTURE"), blanks, name> {};
struct rate : peg::seq<TAO_PEGTL_STRING("RATE"), blanks, number> {};
struct sound : peg::seq<TAO_PEGTL_STRING("START_SOUND"), blanks, number, blanks, name> {};
struct go_to : peg::seq<TAO_PEGTL_STRING("GOTO"), blanks, number> {};
struct stop : peg::seq<TAO_PEGTL_STRING("STOP")> {};
struct atx_line
    : peg::seq<blanks, peg::sor<remark, header, room, texture, rate, sound, go_to, stop>> {};

struct Line {
  std::optional<Kind> kind;
  bool isHeader = false;
  bool isRoom = false;
  std::int32_t number = 0;
  std::string name;
};

template <Kind Instruction> struct Is {
  static void apply0(Line& line) { line.kind = Instruction; }
};
template <typename Rule> struct Build : peg::nothing<Rule> {};
template <> struct Build<texture> : Is<Kind::Texture> {};
template <> struct Build<rate> : Is<Kind::Rate> {};
template <> struct Build<sound> : Is<Kind::Sound> {};
template <> struct Build<go_to> : Is<Kind::Goto> {};
template <> struct Build<stop> : Is<Kind::Stop> {};
template <> struct Build<header> {
  static void apply0(Line& line) { line.isHeader = true; }
};
template <> struct Build<room> {
  static void apply0(Line& line) { line.isRoom = true; }
};
template <> struct Build<number> {
  static void apply(const auto& in, Line& line) {
    const double number = leadingDecimal(in.string_view()).value_or(0); // which limits its size
    line.number = static_cast<std::int32_t>(number);
  }
};
template <> struct Build<name> {
  static void apply(const auto& in, Line& line) {
    line.name = upperCase(fromLatin1(in.string_view().substr(0, longestWord)));
  }
};

constexpr std::int32_t maxRoom = 32766;

/// Why a line matches nothing, where that can be told.
std::string adviceOn(std::string_view text) {
  constexpr std::array<std::string_view, 6> keywords{"TEXTURE", "RATE", "START_SOUND",
                                                     "GOTO",    "STOP", "INST"};
  if (grammar::parse<atx_line>(upperCase(text))) return ": keywords must be upper case";
  text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
  const auto word = text.substr(0, text.find_first_of(" \t"));
  return enumNamed<int>(keywords, word) ? "" : suggestion(word, keywords);
}

class AtxReader {
public:
  explicit AtxReader(const FileReport& report) : report_{report}, program_{.file = report.file()} {}

  void read(std::string_view text, Position at) {
    Line line;
    if (!grammar::parse<atx_line, Build>(text, line)) {
      report_.warn(codes::atxSkippedLine, at, "the game skips this line and does not count it{}",
                   adviceOn(text));
      return;
    }
    constexpr std::size_t longestLine = 126;
    if (text.size() > longestLine) {
      report_.warn(codes::longLine, at, "the game takes at most {} characters on a line",
                   longestLine);
    }
    hasHeader_ |= line.isHeader;
    if (line.isRoom) room_ = {line.number, at};
    if (line.kind) add(line, at);
  }

  AtxProgram finish() && {
    if (!hasHeader_ || !room_) {
      report_.warn(codes::atxHeader, {1},
                   "the game expects 'ATX 1.0' and then 'INST n' at the top");
    } else if (room_->size < 1 || room_->size > maxRoom) {
      report_.warn(codes::atxRoom, room_->at, "INST must be from 1 to {}", maxRoom);
    } else if (outgrowsRoom_) {
      report_.warn(codes::atxRoom, room_->at,
                   "INST {} is too small for {} instructions; all run here, but not in the game",
                   room_->size, program_.instructions.size());
    }
    if (program_.frames.empty()) report_.error(codes::atxEmpty, {1}, "there is no TEXTURE line");
    return std::move(program_);
  }

private:
  struct Room {
    std::int32_t size = 0;
    Position at;
  };

  void add(const Line& line, Position at) {
    if (std::ssize(program_.instructions) > maxRoom) {
      report_.fail(codes::overLimit, at, fmt::format("over {} instructions", maxRoom + 1));
    }
    // INST n has room for n + 1 instructions, but the game reads nothing after the nth TEXTURE.
    outgrowsRoom_ |=
        room_ && (std::ssize(program_.instructions) > room_->size || textureLines_ >= room_->size);

    AtxInstruction instruction{.kind = *line.kind, .line = at.line};
    switch (instruction.kind) {
    case Kind::Texture:
      ++textureLines_;
      instruction.frame = frameOf(line.name);
      break;
    case Kind::Rate:
      instruction.rate = line.number;
      if (line.number < 1) {
        report_.warn(codes::atxRate, at, "at RATE {} no step ever falls due", line.number);
      }
      break;
    case Kind::Sound: instruction.sound = std::string{stemOf(line.name)} + ".WAV"; break;
    case Kind::Goto: instruction.target = InstructionIndex{line.number}; break;
    case Kind::Stop: break;
    }
    program_.instructions.add(std::move(instruction));
  }

  FrameIndex frameOf(const std::string& picture) {
    const auto [known, isNew] = frames_.try_emplace(picture, FrameIndex{program_.frames.size()});
    if (isNew) program_.frames.add(picture);
    return known->second;
  }

  const FileReport& report_;
  AtxProgram program_;
  std::map<std::string, FrameIndex> frames_;
  std::optional<Room> room_;
  std::int32_t textureLines_ = 0;
  bool hasHeader_ = false;
  bool outgrowsRoom_ = false;
};

void resolveJumps(AtxProgram& program, const FileReport& report) {
  const InstructionIndex last{program.instructions.size() - 1};
  for (AtxInstruction& instruction : program.instructions) {
    const InstructionIndex target = instruction.target;
    if (instruction.kind != Kind::Goto || (target.value() > 0 && target <= last)) continue;
    report.warn(codes::atxJump, {instruction.line},
                "the game takes GOTO {} to mean the last instruction, number {}", target.value(),
                last.value());
    instruction.target = last;
  }
}

/// Follows the program from each instruction in turn. A walk that meets itself has found a loop.
void markHangs(AtxProgram& program) {
  auto& instructions = program.instructions;
  const auto endsStep = [&](InstructionIndex at) {
    return instructions[at].kind == Kind::Texture || instructions[at].kind == Kind::Stop;
  };
  IndexedVector<InstructionIndex, InstructionIndex> reachedFrom(instructions.size());
  for (const InstructionIndex start : instructions.indices()) {
    InstructionIndex at = start;
    for (; !reachedFrom[at] && !endsStep(at); at = program.successor(at)) reachedFrom[at] = start;
    if (reachedFrom[at] != start) continue;
    for (; !instructions[at].hangs; at = program.successor(at)) instructions[at].hangs = true;
  }
}

} // namespace

AtxProgram compileAtx(const File& file, Diagnostics& diagnostics) {
  const FileReport report{file.name, diagnostics};
  AtxReader reader{report};
  warnOfUtf8(file, Comments::Hash, diagnostics);
  std::uint32_t line = 0;
  for (const std::string_view text : linesOf(file)) reader.read(text, {++line});
  AtxProgram program = std::move(reader).finish();
  resolveJumps(program, report);
  markHangs(program);
  return program;
}

} // namespace adjoin

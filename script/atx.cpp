#include "script/atx.hpp"

#include "formats/core/text.hpp"
#include "formats/text/common_rules.hpp"
#include "formats/text/word_lines.hpp"

#include <algorithm>

namespace adjoin {
namespace {

namespace peg = grammar::peg;
using grammar::blanks;
using Kind = AtxInstruction::Kind;

// Keywords must be upper case, and whatever follows the arguments is ignored.
struct number : peg::seq<peg::opt<peg::one<'+', '-'>>, peg::plus<peg::digit>> {};
struct name : peg::plus<grammar::word_character> {};
struct header : peg::seq<TAO_PEGTL_STRING("ATX")> {};
struct room : peg::seq<TAO_PEGTL_STRING("INST"), blanks, number> {};
struct texture : peg::seq<TAO_PEGTL_STRING("TEXTURE"), blanks, name> {};
struct rate : peg::seq<TAO_PEGTL_STRING("RATE"), blanks, number> {};
struct sound : peg::seq<TAO_PEGTL_STRING("START_SOUND"), blanks, number, blanks, name> {};
struct go_to : peg::seq<TAO_PEGTL_STRING("GOTO"), blanks, number> {};
struct stop : peg::seq<TAO_PEGTL_STRING("STOP")> {};
struct atx_line : peg::sor<header, room, texture, rate, sound, go_to, stop> {};

struct Line {
  std::optional<Kind> kind;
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
template <> struct Build<room> {
  static void apply0(Line& line) { line.isRoom = true; }
};
template <> struct Build<number> {
  static void apply(const auto& in, Line& line) {
    line.number = static_cast<std::int32_t>(leadingInteger(in.string_view()).value_or(0));
  }
};
template <> struct Build<name> {
  static void apply(const auto& in, Line& line) {
    line.name = upperCase(fromLatin1(in.string_view()));
  }
};

AtxInstruction instructionOf(const Line& line, std::uint32_t lineNumber, AtxProgram& program) {
  AtxInstruction instruction{.kind = *line.kind, .line = lineNumber};
  if (line.kind == Kind::Rate) instruction.rate = line.number;
  if (line.kind == Kind::Goto) instruction.target = InstructionIndex{line.number};
  if (line.kind == Kind::Sound) instruction.sound = std::string{stemOf(line.name)} + ".WAV";
  if (line.kind == Kind::Texture) {
    auto& frames = program.frames;
    instruction.frame = FrameIndex{std::ranges::find(frames, line.name) - frames.begin()};
    if (!frames.has(instruction.frame)) frames.add(line.name);
  }
  return instruction;
}

void resolveJumps(AtxProgram& program, const FileReport& report) {
  const InstructionIndex last{program.instructions.size() - 1};
  for (AtxInstruction& instruction : program.instructions) {
    const InstructionIndex target = instruction.target;
    if (instruction.kind != Kind::Goto || (target.value() > 0 && target <= last)) continue;
    report.warn(codes::scriptQuirk, {instruction.line},
                "the game takes GOTO {} to mean the last instruction, number {}", target.value(),
                last.value());
    instruction.target = last;
  }
}

} // namespace

AtxProgram compileAtx(const File& file, Diagnostics& diagnostics) {
  constexpr std::size_t gamesLimit = 32767;
  const FileReport report{file.name, diagnostics};
  AtxProgram program{.file = file.name};
  std::optional<std::pair<std::int64_t, Position>> room;
  for (const WordLine& source : WordLines{file, Comments::Hash}) {
    Line line;
    if (!grammar::parse<atx_line, Build>(source.text, line)) {
      const bool wouldMatch = grammar::parse<atx_line>(upperCase(source.text));
      report.warn(codes::unknownLine, source.at, "the game skips this line and does not count it{}",
                  wouldMatch ? ": keywords must be upper case" : "");
    } else if (line.isRoom) {
      room = {line.number, source.at};
    } else if (line.kind) {
      program.instructions.add(instructionOf(line, source.at.line, program));
    }
    if (program.instructions.size() > gamesLimit) {
      report.fail(codes::overLimit, source.at, fmt::format("over {} instructions", gamesLimit));
    }
  }

  if (room && std::ssize(program.instructions) > room->first + 1) {
    report.warn(codes::wrongCount, room->second, "INST {} is too small for {} instructions",
                room->first, program.instructions.size());
  }
  if (program.frames.empty()) report.error(codes::atxLoop, {1}, "there is no TEXTURE line");
  resolveJumps(program, report);
  return program;
}

} // namespace adjoin

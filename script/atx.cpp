#include "script/atx.hpp"

#include "formats/core/text.hpp"
#include "script/codes.hpp"
#include "script/syntax.hpp"
#include "script/words.hpp"

#include <map>

namespace adjoin {
namespace {

using Kind = AtxInstruction::Kind;

constexpr std::int32_t maxDeclaredSize = 32766;

struct Arguments {
  std::int32_t number = 0;
  std::string name;
};

/// Nothing when the line lacks one that the keyword needs. Whatever follows them is ignored.
std::optional<Arguments> argumentsOf(const WordLine& line, const KeywordInfo& info) {
  Scanner scanner{line};
  scanner.literal(info.name);
  Arguments arguments;
  const auto number = [&] {
    const auto digits = scanner.integer();
    arguments.number = static_cast<std::int32_t>(leadingDecimal(digits).value_or(0)); // limited
    return !digits.empty();
  };
  const auto name = [&] {
    arguments.name = upperCase(fromLatin1(scanner.word()));
    return !arguments.name.empty();
  };
  bool complete = false;
  switch (info.keyword) {
  case Keyword::Header: complete = !scanner.literal("1.0").empty(); break;
  case Keyword::Texture: complete = name(); break;
  case Keyword::Sound: complete = number() && name(); break;
  case Keyword::Inst:
  case Keyword::Rate:
  case Keyword::Goto: complete = number(); break;
  default: complete = info.keyword == Keyword::Stop;
  }
  return complete ? std::optional{arguments} : std::nullopt;
}

class AtxReader {
public:
  AtxReader(const std::shared_ptr<const SyntaxTree>& syntax, const FileReport& report)
      : syntax_{*syntax}, report_{report}, program_{.file = report.file(), .syntax = syntax} {}

  void read(std::uint32_t number) {
    const SyntaxLine* line = syntax_.statementOn(number);
    const auto arguments = line != nullptr ? argumentsOf(*line, *line->info) : Arguments{};
    if (!arguments) return reportSkipped(number);
    constexpr std::size_t maxLineLength = 126;
    if (const auto text = syntax_.lineText(number); text.size() > maxLineLength) {
      report_.warn(codes::longLine, {Position{number}, syntax_.rangeOf(text)},
                   "the game takes at most {} characters on a line", maxLineLength);
    }
    if (line == nullptr) return;
    const Place at{Position{number}, syntax_.rangeOf(line->text)};
    if (line->keyword() == Keyword::Header) {
      hasHeader_ = true;
    } else if (line->keyword() == Keyword::Inst) {
      declaredSize_ = {arguments->number, at};
    } else {
      add(line->keyword(), *arguments, at);
    }
  }

  AtxProgram finish() && {
    if (!hasHeader_ || !declaredSize_) {
      report_.warn(codes::atxHeader, syntax_.placeOf(1),
                   "the game expects 'ATX 1.0' and then 'INST n' at the top");
    } else if (declaredSize_->size < 1 || declaredSize_->size > maxDeclaredSize) {
      report_.warn(codes::atxRoom, declaredSize_->at, "INST must be from 1 to {}", maxDeclaredSize);
    } else if (exceedsDeclaredSize_) {
      report_
          .warn(codes::atxRoom, declaredSize_->at,
                "INST {} is too small for {} instructions; all run here, but not in the game",
                declaredSize_->size, program_.instructions.size())
          .suggest(declaredSize_->at.range, fmt::format("INST {}", program_.instructions.size()));
    }
    if (program_.frames.empty())
      report_.error(codes::atxEmpty, syntax_.placeOf(1), "there is no TEXTURE line");
    return std::move(program_);
  }

private:
  struct DeclaredSize {
    std::int32_t size = 0;
    Place at;
  };

  void reportSkipped(std::uint32_t number) const {
    Diagnostic& finding = report_.warn(codes::atxSkippedLine, syntax_.placeOf(number),
                                       "the game skips this line and does not count it");
    const SyntaxLine& line = *syntax_.statementOn(number);
    const std::string_view word = line.word(0);
    const KeywordInfo& upper = keywordOf(upperCase(word), Language::Atx);
    const auto known = suggestedKeywords(scopes::atxFile, Language::Atx);
    if (argumentsOf(line, upper)) {
      finding.message += ": keywords must be upper case";
      finding.suggest(syntax_.rangeOf(word.substr(0, upper.name.size())), upper.name);
    } else if (!enumNamed<int>(known, word)) {
      const std::string_view meant = nearest(word, known);
      finding.suggest(syntax_.rangeOf(word), meant).message += didYouMean(meant);
    }
  }

  void add(Keyword keyword, const Arguments& line, Place at) {
    if (std::ssize(program_.instructions) > maxDeclaredSize) {
      report_.fail(codes::overLimit, at, fmt::format("over {} instructions", maxDeclaredSize + 1));
    }
    // INST n has room for n + 1 instructions, but the game reads nothing after the nth TEXTURE.
    exceedsDeclaredSize_ |=
        declaredSize_ && (std::ssize(program_.instructions) > declaredSize_->size ||
                          textureLines_ >= declaredSize_->size);

    AtxInstruction instruction{.kind = Kind::Stop, .line = at.at.line};
    switch (keyword) {
    case Keyword::Texture:
      instruction.kind = Kind::Texture;
      ++textureLines_;
      instruction.frame = frameOf(line.name);
      break;
    case Keyword::Rate:
      instruction.kind = Kind::Rate;
      instruction.rate = line.number;
      if (line.number < 1) {
        report_.warn(codes::atxRate, at, "at RATE {} no step ever falls due", line.number);
      }
      break;
    case Keyword::Sound:
      instruction.kind = Kind::Sound;
      instruction.sound = std::string{stemOf(line.name)} + ".WAV";
      break;
    case Keyword::Goto:
      instruction.kind = Kind::Goto;
      instruction.target = InstructionIndex{line.number};
      break;
    default: break;
    }
    program_.instructions.add(std::move(instruction));
  }

  FrameIndex frameOf(const std::string& picture) {
    const auto [known, isNew] = frames_.try_emplace(picture, FrameIndex{program_.frames.size()});
    if (isNew) program_.frames.add(picture);
    return known->second;
  }

  const SyntaxTree& syntax_;
  const FileReport& report_;
  AtxProgram program_;
  std::map<std::string, FrameIndex> frames_;
  std::optional<DeclaredSize> declaredSize_;
  std::int32_t textureLines_ = 0;
  bool hasHeader_ = false;
  bool exceedsDeclaredSize_ = false;
};

void resolveJumps(AtxProgram& program, const FileReport& report) {
  const InstructionIndex last{program.instructions.size() - 1};
  for (AtxInstruction& instruction : program.instructions) {
    const InstructionIndex target = instruction.target;
    if (instruction.kind != Kind::Goto || (target.value() > 0 && target <= last)) continue;
    instruction.target = last;
    // A target that counts the skipped lines, but not ATX and INST, is explained by their findings.
    if (target.value() > 0 && target.value() < std::ssize(program.syntax->statements()) - 2)
      continue;
    report.warn(codes::atxJump, program.syntax->placeOf(instruction.line),
                "the game takes GOTO {} to mean the last instruction, number {}", target.value(),
                last.value());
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
  const auto syntax = std::make_shared<const SyntaxTree>(file, Language::Atx);
  syntax->warnOfUtf8(report);
  AtxReader reader{syntax, report};
  for (std::uint32_t line = 1; line <= syntax->lineCount(); ++line) reader.read(line);
  AtxProgram program = std::move(reader).finish();
  resolveJumps(program, report);
  markHangs(program);
  return program;
}

} // namespace adjoin

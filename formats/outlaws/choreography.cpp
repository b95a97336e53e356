#include "formats/outlaws/choreography.hpp"

#include "formats/core/diagnostics.hpp"
#include "formats/core/limits.hpp"

#include <map>

namespace adjoin {
namespace {

constexpr std::uint16_t firstCommand = 0x8000;

enum class Command : std::uint16_t {
  Pause = 0xFFF9,
  Jump = 0xFFFA,
  Switch = 0xFFFC,
  Restart = 0xFFFE,
  Stop = 0xFFFF,
};

struct ProgramCounter {
  std::size_t choreography = 0;
  std::size_t word = 0;

  bool operator<(const ProgramCounter& other) const {
    return std::pair{choreography, word} < std::pair{other.choreography, other.word};
  }
};

class ChoreographyInterpreter {
public:
  ChoreographyInterpreter(std::span<const Choreography> all, const std::string& file,
                          Sprite& sprite)
      : all_{all}, file_{file}, sprite_{sprite}, frameCount_{sprite.frames.size()} {}

  /// Runs the commands until they stop, or loop back to a word that has already run.
  SpriteView play(std::size_t first, std::size_t direction) {
    SpriteView view;
    std::map<ProgramCounter, std::size_t> framesBefore;
    for (std::optional<ProgramCounter> counter = ProgramCounter{first, 0}; counter;) {
      countStep();
      const auto& rows = all_[counter->choreography].rows;
      if (rows.empty()) break;
      const auto& row = rows[direction * rows.size() / all_[first].rows.size()];
      if (counter->word >= row.size()) break;
      if (const auto [passed, isNew] = framesBefore.emplace(*counter, view.frames.size()); !isNew) {
        if (passed->second < view.frames.size()) {
          view.loopStart = Index<SpriteFrameIndex>{passed->second};
        }
        break;
      }
      if (row[counter->word] < firstCommand) {
        view.frames.push_back(frameOrBlank(row[counter->word++]));
      } else {
        counter = execute(std::span{row}.subspan(counter->word), *counter);
      }
    }
    return view;
  }

private:
  /// Runs one command and returns where to continue, or nothing to stop. `words` is the command,
  /// its argument count and the rest of the row.
  [[nodiscard]] std::optional<ProgramCounter> execute(std::span<const std::uint16_t> words,
                                                      ProgramCounter at) const {
    const auto command = static_cast<Command>(words[0]);
    // Only the game's own code ends a pause.
    if (command == Command::Stop || command == Command::Pause) return std::nullopt;
    if (command == Command::Restart) return ProgramCounter{at.choreography, 0};
    if (words.size() < 3) return std::nullopt;
    if (command == Command::Jump) return ProgramCounter{at.choreography, words[2]};
    // An action has one frame rate, so the target of a Switch keeps it. The game changes the rate.
    if (command == Command::Switch && words[2] < all_.size()) return ProgramCounter{words[2], 0};
    return ProgramCounter{at.choreography, at.word + 2 + words[1]};
  }

  /// That the game loads a sprite whose rows name frames it lacks is a guess.
  SpriteFrameIndex frameOrBlank(std::uint16_t number) {
    if (number < frameCount_) return SpriteFrameIndex{number};
    if (!blank_) blank_ = sprite_.frames.add({});
    return blank_;
  }

  void countStep() {
    if (++steps_ <= limits::spriteSteps) return;
    throw InputError{codes::overLimit, file_,
                     fmt::format("has more than {} animation steps", limits::spriteSteps)};
  }

  std::span<const Choreography> all_;
  const std::string& file_;
  Sprite& sprite_;
  std::size_t frameCount_;
  SpriteFrameIndex blank_;
  std::size_t steps_ = 0;
};

} // namespace

void addActions(std::span<const Choreography> choreographies, const std::string& file,
                Sprite& sprite) {
  ChoreographyInterpreter interpreter{choreographies, file, sprite};
  for (std::size_t i = 0; i < choreographies.size(); ++i) {
    SpriteAction action{.framesPerSecond = choreographies[i].framesPerSecond};
    for (std::size_t direction = 0; direction < choreographies[i].rows.size(); ++direction) {
      action.views.push_back(interpreter.play(i, direction));
    }
    sprite.actions.add(std::move(action));
  }
}

} // namespace adjoin

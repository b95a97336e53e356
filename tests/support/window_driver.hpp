#pragma once

#include "tests/support/process.hpp"

namespace adjoin::test {

/// Drives the real window, on a display of its own, with real key and mouse events. It learns what
/// happened only as a user could: from what the viewer prints and the files it saves.
class WindowDriver {
public:
  /// Takes a name that setxkbmap knows, such as "de".
  void useKeyboardLayout(const std::string& name);
  /// Runs the program in `folder`, which is also its home, with its window at the top left.
  void start(const std::vector<std::string>& arguments, const std::string& soundDriver = "null");

  /// Words for xdotool.
  void send(const std::vector<std::string>& events);
  void press(const std::string& key) { send({"key", key}); }
  /// Points, and clicks once the viewer has seen that.
  void click(int x, int y, int button = 1);
  /// Lets a few frames pass.
  void settle();
  /// Types a line into the console.
  void command(const std::string& line);

  /// Waits for the next line that matches, and returns its first group.
  std::string await(const std::string& pattern);
  [[nodiscard]] std::string printed() const { return program_->err(); }
  /// Of the whole window, unless the key says otherwise.
  std::string screenshot(const std::string& key = "ctrl+F12");
  /// What has been done and what it has changed. The file must pass as it is.
  std::string scenario();
  /// The same without running it, for when the files on disk are not the ones in force.
  std::string state();
  bool comesToHold(const std::string& expectation);
  int quit();
  /// For when something else has made it quit.
  int wait() { return program_->wait(); }

  /// DISPLAY=..., for `env`.
  std::string display();

  TemporaryFolder folder;

private:
  bool tool(std::vector<std::string> events);
  std::string savedScenario();

  // Without -noreset it restarts whenever a client leaves, and refuses any that comes meanwhile.
  Process server_{
      {"Xvfb", "-noreset", "-displayfd", "1", "-screen", "0", "1400x1400x24", "-nolisten", "tcp"},
      folder.path()};
  std::optional<Process> program_;
  std::size_t read_ = 0;
};

} // namespace adjoin::test

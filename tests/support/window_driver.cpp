#include "tests/support/window_driver.hpp"

#include "formats/core/path.hpp"

#include <catch2/catch.hpp>

#include <regex>

namespace adjoin::test {

std::string WindowDriver::display() {
  REQUIRE(eventually([&] { return server_.out().ends_with('\n'); }));
  return "DISPLAY=:" + std::to_string(std::stoi(server_.out()));
}

void WindowDriver::useKeyboardLayout(const std::string& name) {
  REQUIRE(runToEnd({"env", display(), "setxkbmap", name}, folder.path()).status == 0);
}

void WindowDriver::start(const std::vector<std::string>& arguments,
                         const std::string& soundDriver) {
  // The window's drivers leak, and are unloaded before a sanitizer could excuse them by name.
  std::vector<std::string> words{"env",
                                 display(),
                                 "LSAN_OPTIONS=detect_leaks=0",
                                 "HOME=" + folder.path().string(),
                                 "XDG_CONFIG_HOME=",
                                 "XDG_DATA_HOME=",
                                 "ALSOFT_DRIVERS=" + soundDriver,
                                 adjoinProgram()};
  words.insert(words.end(), arguments.begin(), arguments.end());
  program_.emplace(words, folder.path());
  read_ = 0;
  const bool opened = eventually([&] {
    return tool({"search", "--name", " - Adjoin", "windowfocus", "--sync", "windowmove", "0", "0"});
  });
  INFO(program_->err());
  REQUIRE(opened);
}

void WindowDriver::send(const std::vector<std::string>& events) { REQUIRE(tool(events)); }

void WindowDriver::click(int x, int y, int button) {
  send({"mousemove", std::to_string(x), std::to_string(y)});
  settle();
  send({"click", std::to_string(button)});
  settle();
}

// Each answer takes a frame, and the interface needs a few to move the keyboard's focus.
void WindowDriver::settle() {
  for (int frame = 0; frame < 6; ++frame) {
    press("F7");
    await("Copied: adjoin ");
  }
}

void WindowDriver::command(const std::string& line) {
  press("F3");
  settle();
  send({"type", "--delay", "5", line});
  settle();
  press("Return");
  settle();
  press("Escape");
  settle();
}

std::string WindowDriver::await(const std::string& pattern) {
  std::smatch match;
  std::string unread;
  const std::regex wanted{pattern + ".*\n"};
  const bool found = eventually([&] {
    unread = program_->err().substr(read_);
    return std::regex_search(unread, match, wanted);
  });
  INFO("waiting for: " << pattern << "\nin: " << program_->err());
  REQUIRE(found);
  read_ += match.position() + match.length();
  return match[1];
}

std::string WindowDriver::screenshot(const std::string& key) {
  press(key);
  return readFile(toPath(await("Saved (.*png)"))).bytes;
}

std::string WindowDriver::savedScenario() {
  std::string path;
  REQUIRE(eventually([&] {
    press("F6");
    path = await("(?:Saved (.*scenario)|wait for the replay)");
    return !path.empty();
  }));
  return path;
}

std::string WindowDriver::scenario() {
  const auto path = savedScenario();
  const Finished run = runAdjoin({"test", path}, folder.path());
  INFO(run.out << readFile(toPath(path)).bytes);
  CHECK(run.status == 0);
  return readFile(toPath(path)).bytes;
}

std::string WindowDriver::state() { return readFile(toPath(savedScenario())).bytes; }

bool WindowDriver::comesToHold(const std::string& expectation) {
  return eventually([&] { return state().find(expectation) != std::string::npos; });
}

int WindowDriver::quit() {
  press("ctrl+q");
  return wait();
}

bool WindowDriver::tool(std::vector<std::string> events) {
  events.insert(events.begin(), {"env", display(), "xdotool"});
  return runToEnd(events, folder.path()).status == 0;
}

} // namespace adjoin::test

#include "viewer/browser/run_in_page.hpp"

#include "formats/core/path.hpp"
#include "script/words.hpp"
#include "viewer/app.hpp"
#include "viewer/browser/solve_worker.hpp"
#include "viewer/cli/command_line.hpp"
#include "viewer/modes/level_mode.hpp"
#include "viewer/platform.hpp"
#include "viewer/platform/page.hpp"

#include <emscripten.h>

namespace adjoin {
namespace {

using platform::page;

/// Empty when the link has none of that name.
std::string linkParameter(const std::string& name) {
  return page().call<std::string>("parameter", name);
}

/// What `parse` makes of a parameter, if the link has it. Throws CommandError.
template <typename Parse> auto parsedParameter(const std::string& name, const Parse& parse) {
  const std::string text = linkParameter(name);
  try {
    return text.empty() ? std::nullopt : std::optional{parse(text)};
  } catch (const CommandError& error) {
    throw CommandError{fmt::format("The link's {} is wrong: {}", name, error.what())};
  }
}

template <typename Enum>
void readChoice(const std::string& name, std::span<const std::string_view> choices, Enum& target) {
  const auto parse = [&](const std::string& text) {
    if (const auto choice = enumNamed<Enum>(choices, text)) return *choice;
    throw CommandError{fmt::format("'{}' is not one of {}", text, fmt::join(choices, ", "))};
  };
  target = parsedParameter(name, parse).value_or(target);
}

OpenOptions linkedContent() {
  OpenOptions options{toPaths(emscripten::vecFromJSArray<std::string>(page()["paths"])),
                      linkParameter("level"),
                      {linkParameter("objects") != "0"},
                      platform::demoFolder()};
  readChoice("difficulty", difficultyNames, options.objects.difficulty);
  readChoice("multiplayer", multiplayerNames, options.objects.multiplayer);
  return options;
}

class PageViewer {
public:
  PageViewer() {
    const auto time = parsedParameter("time", parseTime);
    app_.finishOpening();
    auto* mode = dynamic_cast<PlayMode*>(app_.mode());
    if (mode == nullptr) return;
    if (linkParameter("ui") == "0") mode->handle(Action::HideInterface);
    Playback& playback = mode->playback();
    if (linkParameter("paused") == "1") playback.setPaused(true);
    if (time) playback.runTo(*time);
  }

  void step() {
    // A frame that began by catching up with the link's time may not show that time yet.
    const bool isCatchingUp = !isReady_ && isFastForwarding();
    if (app_.step() && !isCatchingUp && !std::exchange(isReady_, true))
      page().call<void>("ready", dynamic_cast<LevelMode*>(app_.mode()) != nullptr);
  }

private:
  bool isFastForwarding() {
    const auto* mode = dynamic_cast<PlayMode*>(app_.mode());
    return mode != nullptr && mode->playback().progress();
  }

  [[nodiscard]] Settings linkedSettings() const {
    Settings settings = file_.stored();
    readChoice("look", lookNames, settings.look);
    return settings;
  }

  SettingsFile file_{platform::settingsFolder() / "settings.json"};
  JobRunner jobs_{JobRunner::Policy::Inline};
  App app_{file_,
           linkedSettings(),
           {parsedParameter("pose", parsePose)},
           jobs_,
           Job{openContent(linkedContent(), {})}};
  bool isReady_ = false;
};

void reportFailure(const std::function<void()>& work) {
  try {
    return work();
  } catch (const std::bad_alloc&) {
    page().call<void>("fail", std::string{"The page has run out of memory."});
  } catch (const std::exception& error) {
    page().call<void>("fail", std::string{error.what()});
  }
}

} // namespace

std::string_view programVersion() { return ADJOIN_VERSION; }

void runInPage() {
  static std::optional<PageViewer> viewer;
  reportFailure([] {
    if (page().hasOwnProperty("search")) return solveInThisWorker();
    viewer.emplace();
    emscripten_set_main_loop([] { reportFailure([] { viewer->step(); }); }, 0, false);
  });
}

} // namespace adjoin

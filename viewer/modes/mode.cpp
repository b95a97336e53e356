#include "viewer/modes/mode.hpp"

#include "formats/core/path.hpp"
#include "formats/core/real_path.hpp"
#include "formats/core/text.hpp"
#include "script/commands/tokens.hpp"
#include "viewer/editor_command.hpp"
#include "viewer/platform.hpp"

namespace adjoin {
namespace fs = std::filesystem;

Mode::Mode(Services services, Content content)
    : services_{std::move(services)}, content_{std::make_shared<Content>(std::move(content))} {}

const KeyChoices& Mode::keyChoices() const {
  static const KeyChoices none;
  return content().game ? none : services_.settings.keys;
}

void Mode::reload(Content fresh) {
  replaceContent(std::move(fresh));
  faults_ = {};
  openAudio();
}

void Mode::relist(Content fresh, const Paths& changed) {
  replaceContent(std::move(fresh));
  // Opening the audio starts the music again, so other files must not cause that.
  if (std::ranges::any_of(changed,
                          [&](const fs::path& file) { return content().mayBringSound(file); }))
    openAudio();
}

void Mode::startOpening(OpenOptions options) {
  options.demo = content().options.demo;
  leave([this, options = std::move(options)] {
    services_.loader.open(options, services_.settings.installs);
  });
}

void Mode::open(OpenOptions options) {
  options.objects = content().options.objects;
  startOpening(std::move(options));
}

void Mode::openLevel(const ProjectLevel& level) {
  open({content().options.paths, content().project->selectorOf(level)});
}

void Mode::edit(const std::string& file, std::uint32_t line) {
#ifdef __EMSCRIPTEN__
  throw CommandError{
      fmt::format("A page cannot start your editor. This is line {} of {}", line, baseName(file))};
#else
  if (const auto archived = archivedFileAt(file)) {
    unpackOffer_ = {*archived, line, suggestFolderFor(*archived, platform::homeFolder())};
    services_.ui.releasesMouse = true;
    return;
  }
  if (!isFile(toPath(file))) throw CommandError{fmt::format("{} is not there to edit", file)};
  platform::launch(editorWords(services_.settings.editor, absolutePath(toPath(file)), line));
#endif
}

void Mode::acceptUnpacking(const fs::path& folder) {
  if (!unpackOffer_) return;
  const std::uint32_t line = unpackOffer_->line;
  const UnpackedContent unpacked = unpackToEdit(content(), unpackOffer_->file, folder);
  unpackOffer_.reset();
  notify("Unpacked into " + folder.string());
  for (const Diagnostic& finding : unpacked.leftOut.all()) {
    if (finding.severity == Severity::Error) notify(describe(finding), Notice::Kind::Problem);
  }
  services_.loader.reloadFrom(unpacked.options);
  edit(unpacked.file.string(), line);
}

void Mode::copy(const std::string& text) const {
  services_.ui.clipboard = text;
  notify("Copied: " + text);
}

fs::path Mode::freeFileName(std::string_view extension) const {
  std::string stem = fileStem();
  std::ranges::replace_if(
      stem, [](char c) { return std::isalnum(static_cast<unsigned char>(c)) == 0; }, '_');
  const WorkingFolder& folder = services_.loader.workingFolder();
  folder.enter();
  for (int number = 1;; ++number) {
    fs::path name = folder.path() / toPath(fmt::format("adjoin-{}-{}.{}", stem, number, extension));
    if (!pathExists(name)) return name;
  }
}

} // namespace adjoin

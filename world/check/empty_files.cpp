#include "formats/core/text.hpp"
#include "formats/level/level_titles.hpp"
#include "formats/outlaws/msc.hpp"
#include "formats/text/message_texts.hpp"
#include "formats/text/utf8.hpp"
#include "world/check/checks.hpp"

/// The files beside a level that loading silently accepts when they are empty.
namespace adjoin {
namespace {

bool hasWords(const File& file) {
  const WordLines lines{file, Comments::HashAndSlashes};
  return lines.begin() != lines.end();
}

} // namespace

void checkEmptyFiles(const CheckContext& context, Diagnostics& findings) {
  const FileStack& files = context.assets.files.stack();
  const auto require = [&](const std::string& name, std::string_view lack, auto saysSomething) {
    Diagnostics reportedAlready;
    files.load(name, reportedAlready, [&](const File& file) {
      if (!saysSomething(file)) context.report("empty-file", {file.name}, "{}", lack);
      return true;
    });
  };

  require(context.assets.files.textsName(), "holds no text, so the script can show none",
          [](const File& file) { return !readMessageTexts(file).empty(); });
  if (context.isDarkForces()) {
    require(context.assets.files.entry().name + ".GOL",
            "is empty, so the mission has no objectives", hasWords);
  } else if (!context.level.music.empty()) {
    require(std::string{stemOf(context.level.music)} + ".MSC", "is empty, so no music plays",
            [&](const File& file) {
              return !readMsc(file, findings).tracks.empty() || hasWords(file);
            });
  }
  for (const auto& source : files.sources()) {
    for (const auto& entry : source->entries()) {
      if (!listsLevels(entry.name)) continue;
      require(entry.name, "lists no level", [&](const File& file) {
        warnOfUtf8(file, Comments::Hash, findings);
        return !readLevelTitles(file).empty();
      });
    }
  }
}

} // namespace adjoin

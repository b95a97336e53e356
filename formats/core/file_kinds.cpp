#include "formats/core/file_kinds.hpp"

#include "formats/core/limits.hpp"
#include "formats/core/text.hpp"

#include <algorithm>

namespace adjoin {
namespace {

using Words = std::initializer_list<std::string_view>;

bool isOneOf(std::string_view word, Words words) { return std::ranges::count(words, word) != 0; }

} // namespace

bool isReadByOutlaws(std::string_view name) {
  return isOneOf(extensionOf(name),
                 {"LVT", "LVB", "OBT", "OBB", "INF", "ITM", "PCX", "ATX", "NWX", "3DO", "WAV",
                  "OGG", "MSC", "PHY", "MSG", "CHK", "LAF", "RCS", "RCA", "RCM", "HDX", "SPX"});
}

bool isReadByDarkForces(std::string_view name) {
  return isOneOf(extensionOf(name),
                 {"LEV", "O",   "INF", "GOL", "BM",  "PAL", "CMP", "WAX", "FME", "3DO", "VUE",
                  "VOC", "GMD", "MSG", "LVL", "LST", "FNT", "LFD", "FS",  "RAW", "WXX"}) ||
         isOneOf(upperCase(baseName(name)), {"CUTMUSE.TXT", modConfName});
}

bool holdsCustomLogics(std::string_view folder, std::string_view name) {
  // These four replace the engine's own tables, wherever they lie.
  return extensionOf(name) == "JSON" &&
         !isOneOf(upperCase(stemOf(name)), {"PROJECTILES", "EFFECTS", "PICKUPS", "WEAPONS"}) &&
         ("/" + upperCase(folder) + "/").find("/LOGICS/") != std::string::npos;
}

bool isGameArchiveName(std::string_view name) { return isOneOf(extensionOf(name), {"LAB", "GOB"}); }

bool isZipName(std::string_view name) { return isOneOf(extensionOf(name), {"ZIP", "PK3", "GOBX"}); }

bool isDosName(std::string_view name) {
  const auto stem = stemOf(name);
  return stem.size() <= 8 && extensionOf(name).size() <= 3 &&
         stem.find('.') == std::string_view::npos;
}

bool isHiddenOrBackup(std::string_view name) {
  return name.starts_with('.') || name.starts_with("~$") || name.ends_with('~') ||
         (name.starts_with('#') && name.ends_with('#')) || name.ends_with("___") || // JetBrains
         isOneOf(extensionOf(name), {"BAK", "OLD", "ORIG", "SWP", "TMP", "PART", "CRDOWNLOAD"});
}

std::uint64_t sizeLimitOf(std::string_view name) {
  const bool mayBeLarge =
      isGameArchiveName(name) || isZipName(name) ||
      isOneOf(extensionOf(name), {"LVT", "LVB", "LEV", "OBT", "OBB", "PCX", "BM", "NWX", "WAX",
                                  "FME", "WAV", "OGG", "VOC", "FLAC"});
  return mayBeLarge ? limits::fileBytes : limits::wordFileBytes;
}

} // namespace adjoin

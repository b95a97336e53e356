#include "formats/core/path.hpp"

#include "formats/core/ranges.hpp"
#include "formats/core/text.hpp"

namespace adjoin {
namespace fs = std::filesystem;

fs::path toPath(std::string_view utf8) {
  try {
    return fs::path{std::u8string{utf8.begin(), utf8.end()}}.make_preferred();
  } catch (const fs::filesystem_error&) {
    // Linux takes any bytes as a name, but Windows has no name for broken UTF-8.
    return toPath(fromLatin1(utf8));
  }
}

std::vector<fs::path> toPaths(std::span<const std::string> utf8) {
  return transformed(utf8, toPath);
}

bool isDeviceName(std::string_view name) {
  std::string stem = upperCase(name.substr(0, name.find('.')));
  stem.erase(stem.find_last_not_of(' ') + 1);
  if (stem.starts_with("COM") || stem.starts_with("LPT")) {
    const std::string number = stem.substr(3);
    return (number.size() == 1 && number >= "0" && number <= "9") || number == "¹" ||
           number == "²" || number == "³";
  }
  return stem == "NUL" || stem == "CON" || stem == "AUX" || stem == "PRN" || stem == "CONIN$" ||
         stem == "CONOUT$";
}

} // namespace adjoin

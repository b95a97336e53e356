#include "formats/text/long_names.hpp"

#include "formats/core/text.hpp"

namespace adjoin {

std::string truncatedName(std::string name, Position at, const FileReport& report) {
  if (name.size() <= maxNameLength) return name;
  report.error(codes::overLimit, at, "a name may have at most {} characters; the rest is left out",
               maxNameLength);
  return printable(name.substr(0, maxNameLength)); // the cut may fall inside a letter
}

} // namespace adjoin

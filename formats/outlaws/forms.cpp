#include "formats/outlaws/forms.hpp"

#include "formats/core/text.hpp"
#include "formats/outlaws/convert.hpp"

namespace adjoin {

std::string textFormOf(std::string_view name) {
  return extensionOf(name).ends_with('B') ? otherFormOf(name) : "";
}

std::string otherFormOf(std::string_view name) {
  const std::string extension = extensionOf(name);
  for (const auto& [text, binary] : {std::pair{"LVT", "LVB"}, {"OBT", "OBB"}}) {
    if (extension == text || extension == binary)
      return fmt::format("{}.{}", stemOf(name), extension == text ? binary : text);
  }
  return {};
}

bool holdSameRecords(const Source::Entry& a, const Source::Entry& b) {
  const auto toBinary = extensionOf(a.name).starts_with("LV") ? toLvb : toObb;
  try {
    return toBinary(a.readRaw()) == toBinary(b.readRaw());
  } catch (const InputError&) {
    return false;
  }
}

} // namespace adjoin

#include "formats/outlaws/itm.hpp"

#include "formats/core/text.hpp"
#include "formats/text/utf8.hpp"
#include "formats/text/word_lines.hpp"

namespace adjoin {
namespace {

std::string valueOf(std::string_view word) {
  return sameIgnoringCase(word, "NULL") ? std::string{} : upperCase(fromLatin1(word));
}

} // namespace

const ItmValue* Itm::find(const std::string& key) const {
  const auto found = data.find(key);
  return found == data.end() ? nullptr : &found->second;
}

std::string Itm::text(const std::string& key) const {
  const ItmValue* value = find(key);
  return value != nullptr ? value->text : std::string{};
}

std::optional<double> Itm::number(const std::string& key) const {
  return leadingDecimal(text(key));
}

bool Itm::isGroundItem() const {
  // The flags, their bases, the chicken, the document and the safe of multiplayer start so too.
  return function == "INV_INSTANTGROUNDOBJECT" ||
         (function.starts_with("INV_G") && function != "INV_GENERICOBJECT");
}

Itm readItm(const File& file, Diagnostics& diagnostics) {
  const FileReport report{file.name, diagnostics};
  const WordLines lines{file, Comments::Hash};
  lines.requireHeader("ITEM", "an item", report);
  warnOfUtf8(file, Comments::Hash, diagnostics);
  Itm item;
  // Retail items have unknown lines, missing values and wrong counts, so none of these is reported.
  for (const WordLine& line : lines) {
    if (line.is("NAME")) item.name = valueOf(line.word(1));
    if (line.is("FUNC")) item.function = valueOf(line.word(1));
    if (line.is("ANIM")) item.art = valueOf(line.word(1));

    const bool isNumber = line.is("INT") || line.is("FLOAT");
    if (line.words.size() < 3 || (!isNumber && !line.is("STR"))) continue;
    const auto key = upperCase(fromLatin1(line.word(1)));
    if (isNumber && !expectDecimal(key, line.word(2), line.at, report)) continue;
    item.data[key] = {valueOf(line.word(2)), file.name, line.at};
  }
  return item;
}

} // namespace adjoin

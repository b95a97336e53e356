#include "formats/text/message_texts.hpp"

#include "formats/core/text.hpp"
#include "formats/text/word_lines.hpp"

namespace adjoin {

MessageTexts readMessageTexts(const File& file) {
  MessageTexts texts;
  for (const WordLine& line : WordLines{file, Comments::HashUnlessQuoted}) {
    const auto id = leadingInteger(line.word(0));
    if (!id || line.words.size() < 2) continue;
    const auto text = line.word(line.word(1).ends_with(':') && line.words.size() > 2 ? 2 : 1);
    texts.try_emplace(static_cast<TextId>(*id), fromLatin1(text));
  }
  return texts;
}

} // namespace adjoin

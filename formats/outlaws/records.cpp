#include "formats/outlaws/records.hpp"

#include "formats/text/record_grammar.hpp"

namespace adjoin {

void readLevelRecords(const File& file, const FileReport& report, const RecordSink& sink,
                      const SkippedSink& skipped) {
  if (isBinaryForm(file)) return readBinaryRecords(levelFormat, file, report, sink);
  grammar::readRecords<lvtLines>(file, report, sink, skipped);
}

void readObjectRecords(const File& file, const FileReport& report, const RecordSink& sink,
                       const SkippedSink& skipped) {
  if (isBinaryForm(file)) return readBinaryRecords(objectFormat, file, report, sink);
  grammar::readRecords<obtLines>(file, report, sink, skipped);
}

} // namespace adjoin

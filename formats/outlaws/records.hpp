#pragma once

#include "formats/core/file.hpp"
#include "formats/outlaws/binary_records.hpp"
#include "formats/outlaws/lvt_lines.hpp"

namespace adjoin {

// Both readers take the text or the binary form. Like the game, they tell which by the contents.
void readLevelRecords(const File& file, const FileReport& report, const RecordSink& sink,
                      const SkippedSink& skipped = {});
void readObjectRecords(const File& file, const FileReport& report, const RecordSink& sink,
                       const SkippedSink& skipped = {});

inline constexpr RecordFormat levelFormat{"LVT", lvtLines, readLevelRecords};
inline constexpr RecordFormat objectFormat{"OBT", obtLines, readObjectRecords};

} // namespace adjoin

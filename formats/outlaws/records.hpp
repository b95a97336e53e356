#pragma once

#include "formats/core/file.hpp"
#include "formats/outlaws/lvt_lines.hpp"

namespace adjoin {

void readLevelRecords(const File& file, const FileReport& report, const RecordSink& sink);
void readObjectRecords(const File& file, const FileReport& report, const RecordSink& sink);

} // namespace adjoin

#include "viewer/file_saver.hpp"

#include "formats/core/file.hpp"

namespace adjoin {

void FileSaver::update(const Mode& mode) {
  if (const auto path = saving_.take()) mode.services().notices.notify("Saved " + path->string());
  if (saving_.isPending() || waiting_.empty()) return;
  FileToSave next = std::move(waiting_.front());
  waiting_.pop_front();
  saving_ = {mode.services().jobs, [path = mode.freeFileName(next.extension),
                                    encode = std::move(next.encode)](const std::stop_token&) {
               writeFile(path, encode());
               return path;
             }};
}

} // namespace adjoin

#include "formats/level/placed_object.hpp"

#include "formats/core/limits.hpp"

namespace adjoin {

void addObject(std::vector<PlacedObject>& objects, PlacedObject object, const FileReport& report) {
  if (objects.size() == limits::objects) {
    report.fail(codes::overLimit, {object.line},
                fmt::format("a level may have at most {} objects", limits::objects));
  }
  objects.push_back(std::move(object));
}

} // namespace adjoin

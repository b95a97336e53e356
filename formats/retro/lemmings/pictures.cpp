#include "formats/retro/lemmings/pictures.hpp"

#include "formats/retro/lemmings/level_files.hpp"

namespace adjoin::lemmings {

std::vector<AnimationFrame> readPicture(std::string_view folder, std::string_view name,
                                        const FileStack& files, Diagnostics& diagnostics) {
  // An animation may have a still of the same name in another folder.
  const Source* source = sourceIn(folder, name, files);
  if (source == nullptr) source = files.sourceOf(name);
  try {
    if (source != nullptr) return decodeAnimation(source->find(name)->read());
  } catch (const InputError& error) {
    Diagnostic damage = error.diagnostic();
    damage.severity = Severity::Warning;
    diagnostics.add(std::move(damage));
  }
  return {};
}

} // namespace adjoin::lemmings

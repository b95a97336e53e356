#include "formats/retro/lemmings/pictures.hpp"

#include "formats/core/text.hpp"

namespace adjoin::lemmings {

std::vector<AnimationFrame> readPicture(std::string_view folder, std::string_view name,
                                        const FileStack& files, Diagnostics& diagnostics) {
  const Source* source = files.sourceOf(name);
  // An animation may have a still of the same name in another folder.
  for (const auto& other : files.sources()) {
    if (baseName(other->name()) == folder && other->find(name) != nullptr) source = other.get();
  }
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

#include "retro/lemmings/files/pictures.hpp"

#include "retro/lemmings/files/level_files.hpp"

namespace adjoin::retro::lemmings {

std::vector<AnimationFrame> readPicture(std::string_view folder, std::string_view name,
                                        const FileStack& files, Diagnostics& diagnostics) {
  // An animation may have a still of the same name in another folder.
  const Source::Entry* file = fileIn(folder, name, files);
  if (file == nullptr) file = fileAnywhere(name, files);
  try {
    if (file != nullptr) return decodeAnimation(file->read());
  } catch (const InputError& error) {
    Diagnostic damage = error.diagnostic();
    damage.severity = Severity::Warning;
    diagnostics.add(std::move(damage));
  }
  return {};
}

} // namespace adjoin::retro::lemmings

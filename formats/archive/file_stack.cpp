#include "formats/archive/file_stack.hpp"

#include "formats/core/text.hpp"

#include <ranges>

namespace adjoin {

const Source* FileStack::sourceOf(std::string_view name) const {
  for (const auto& source : sources_ | std::views::reverse) {
    if (source->find(name) != nullptr) return source.get();
  }
  return nullptr;
}

std::optional<File> FileStack::read(std::string_view name) const {
  const Source* source = sourceOf(name);
  if (source == nullptr) return std::nullopt;
  return source->find(name)->read();
}

std::string FileStack::firstOf(const std::vector<std::string>& names) const {
  for (const auto& source : sources_ | std::views::reverse) {
    for (const auto& name : names) {
      if (source->find(name) != nullptr) return name;
    }
  }
  return {};
}

std::vector<std::string> FileStack::namesWith(std::string_view extension) const {
  std::vector<std::string> names;
  for (const auto& source : sources_ | std::views::reverse) {
    for (const auto& entry : source->entries()) {
      if (extensionOf(entry.name) == extension && sourceOf(entry.name) == source.get()) {
        names.push_back(entry.name);
      }
    }
  }
  return names;
}

} // namespace adjoin

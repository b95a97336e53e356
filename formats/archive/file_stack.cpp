#include "formats/archive/file_stack.hpp"

#include "formats/core/text.hpp"

#include <algorithm>
#include <ranges>

namespace adjoin {

void FileStack::push(std::shared_ptr<const Source> source, Clashes clashes) {
  // Two paths may bring one folder, whose files must not count twice.
  std::erase(sources_, source);
  std::erase(reported_, source.get());
  if (clashes == Clashes::Reported) reported_.push_back(source.get());
  sources_.push_back(std::move(source));
}

void FileStack::push(const FileStack& above) {
  for (const auto& source : above.sources_) push(source, above.clashesOf(*source));
}

FileStack::Clashes FileStack::clashesOf(const Source& source) const {
  return std::ranges::count(reported_, &source) != 0 ? Clashes::Reported : Clashes::Intended;
}

FileStack FileStack::withReadCallback(const ReadCallback& watcher) const {
  FileStack copy;
  for (const auto& source : sources_) {
    copy.push(std::make_shared<const Source>(source->withReadCallback(watcher)),
              clashesOf(*source));
  }
  return copy;
}

const Source* FileStack::sourceOf(std::string_view name) const {
  for (const auto& source : sources_ | std::views::reverse) {
    if (source->find(name) != nullptr) return source.get();
  }
  return nullptr;
}

const Source::Entry* FileStack::find(std::string_view name) const {
  const Source* source = sourceOf(name);
  return source != nullptr ? source->find(name) : nullptr;
}

std::optional<File> FileStack::read(std::string_view name) const {
  const Source::Entry* entry = find(name);
  return entry != nullptr ? std::optional{entry->read()} : std::nullopt;
}

std::string FileStack::chooseForm(const std::string& text, const std::string& binary) const {
  for (const auto& source : sources_ | std::views::reverse) {
    const bool hasBinary = source->find(binary) != nullptr;
    if (source->find(text) != nullptr && (source->isLoose() || !hasBinary)) return text;
    if (hasBinary) return binary;
  }
  return {};
}

std::vector<const Source*> FileStack::competitorsOf(const Source& winner) const {
  const auto place = std::ranges::find(reported_ | std::views::reverse, &winner);
  if (place == reported_.rend()) return {&winner};
  return {place, reported_.rend()};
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

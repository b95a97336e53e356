#include "tests/support/files.hpp"

#include "formats/core/path.hpp"

#include <random>

namespace adjoin::test {
namespace fs = std::filesystem;

fs::path sourcePath(const std::string& relative) {
  return toPath(ADJOIN_SOURCE_DIR) / toPath(relative);
}

fs::path sharedPath(const std::string& relative) {
  return toPath(ADJOIN_SOURCE_DIR).parent_path() / "shared" / toPath(relative);
}

TemporaryFolder::TemporaryFolder()
    : path_{fs::temp_directory_path() /
            toPath(fmt::format("adjoin-test-{:x}", std::random_device{}()))} {
  fs::create_directories(path_);
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

void TemporaryFolder::write(const std::string& name, std::string_view bytes) const {
  fs::create_directories((path_ / toPath(name)).parent_path());
  writeFile(path_ / toPath(name), bytes);
}

FileStack stackOf(const std::vector<File>& files) {
  auto source = std::make_shared<Source>("test");
  for (const File& file : files) source->add({file.name, file.bytes.size(), [=] { return file; }});
  FileStack stack;
  stack.push(source);
  return stack;
}

std::string replacedIfAny(std::string text, std::string_view from, std::string_view to) {
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  if (text.find(from) == std::string::npos)
    throw std::invalid_argument{fmt::format("there is no '{}' to replace", from)};
  return replacedIfAny(std::move(text), from, to);
}

std::string withSlashes(const std::string& text) {
  return fs::path::preferred_separator == '/' ? text : replacedIfAny(text, "\\", "/");
}

std::string describeAll(const Diagnostics& diagnostics) {
  std::string text;
  for (const Diagnostic& diagnostic : diagnostics.all()) text += describe(diagnostic) + "\n";
  return text;
}

} // namespace adjoin::test

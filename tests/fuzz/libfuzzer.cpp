// Runs one target of targets.cpp. With no arguments it lists them. run.sh builds it and runs them
// all.
//
//     build-fuzz/fuzz lvt build-fuzz/corpus/lvt -max_total_time=60
//
// The folder is given the target's seeds. A file in its place, such as a crash, is run once.

#include "formats/core/diagnostics.hpp"
#include "formats/core/path.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/support/damage.hpp"

#include <algorithm>
#include <span>

namespace {

namespace fs = std::filesystem;
using namespace adjoin;

test::FuzzTarget chosen;

void sow(const fs::path& corpus) {
  fs::create_directories(corpus);
  for (std::size_t i = 0; i < chosen.seeds.size(); ++i) {
    writeFile(corpus / toPath(fmt::format("seed-{}", i)), chosen.seeds[i]);
  }
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): these are libFuzzer's names.
extern "C" {

std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t room);

int LLVMFuzzerInitialize(int* argc, char*** argv) {
  const std::span words{*argv, static_cast<std::size_t>(*argc)};
  const auto targets = test::fuzzTargets();
  const auto found =
      std::ranges::find(targets, words.size() > 2 ? words[1] : "", &test::FuzzTarget::name);
  if (found == targets.end()) {
    fmt::print(stderr, "usage: {} TARGET FOLDER|FILE [libFuzzer's options]\n", words[0]);
    for (const auto& target : targets) fmt::print("{}\n", target.name);
    std::exit(2);
  }
  chosen = *found;
  if (!fs::is_regular_file(toPath(words[2]))) sow(toPath(words[2]));
  words[1] = words[0]; // libFuzzer gets every word but the target's name
  ++*argv;
  --*argc;
  return 0;
}

/// Changing bytes alone seldom turns a number in a text into an extreme one.
std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t room, unsigned seed) {
  if (seed % 2 == 0) return LLVMFuzzerMutate(data, size, room);
  return test::damaged({data, size}, seed).copy(data, room);
}

/// libsndfile loses 6 kB whenever it fails to open a damaged Ogg, and gives nothing to free it by.
// NOLINTNEXTLINE(bugprone-reserved-identifier): this is LeakSanitizer's name.
const char* __lsan_default_suppressions() { return "leak:vorbis_info_init"; }

int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  try {
    chosen.run({data, size});
  } catch (const InputError&) { // NOLINT(bugprone-empty-catch): refusing is allowed
  }
  return 0;
}

} // extern "C"
// NOLINTEND(readability-identifier-naming)

#define CATCH_CONFIG_RUNNER
#include <catch2/catch.hpp>

#include "tests/support/files.hpp"

#include "tests/support/games.hpp"

#include <iostream>

int main(int argc, char** argv) try {
  constexpr int skipped = 77;
  const bool wantsRealFiles = argc == 2 && std::string_view{argv[1]} == "[shared]";
  if (wantsRealFiles && !std::filesystem::exists(adjoin::test::sharedPath("corpus"))) {
    std::cout << "Skipped: there are no real files in " << adjoin::test::sharedPath("") << '\n';
    return skipped;
  }
  adjoin::test::registerGames();
  return Catch::Session{}.run(argc, argv) == 0 ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}

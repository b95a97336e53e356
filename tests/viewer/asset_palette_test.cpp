#include "tests/support/files.hpp"
#include "viewer/assets/asset_files.hpp"

#include <catch2/catch.hpp>

namespace adjoin::test::asset_palette_test {

TEST_CASE("The asset browser names a guessed palette, and takes none from the other game") {
  AssetFiles files{stackOf({{"ANY.PAL", std::string(768, '\1')}})};
  CHECK(files.paletteFor("WALL.BM").value().guessedFrom == "ANY.PAL");
  CHECK_THROWS_WITH(files.paletteFor("KEG.NWX"), Catch::Contains("none was found"));
}

} // namespace adjoin::test::asset_palette_test

#include "formats/dark_forces/custom_logics.hpp"
#include "formats/dark_forces/mod_conf.hpp"
#include "formats/text/json.hpp"
#include "tests/formats/samples.hpp"
#include "tests/support/bytes.hpp"
#include "tests/support/files.hpp"

#include <catch2/catch.hpp>

namespace adjoin::test::force_engine_test {
namespace {

using Catch::Contains;
using Names = std::vector<std::string_view>;

std::string refusalOf(const std::string& json) {
  return errorOf([&] { (void)readJson({"A.JSON", json}); });
}

} // namespace

TEST_CASE("JSON") {
  SECTION("keeps its order, its repeated keys and its lines") {
    const JsonValue root = readJson({"A.JSON", "\xEF\xBB\xBF{\"b\": 1\r\n,\"a\": [true],\r\t"
                                               "\"b\": \"caf\xE9\"} and more\x1A"});
    REQUIRE(root.children.size() == 3);
    CHECK(*root.children[0].as<double>() == 1);
    CHECK(root.children[0].at.line == 1);
    CHECK(*root.children[1].children.at(0).as<bool>());
    CHECK(*root.children[2].as<std::string>() == "café");
    CHECK(root.children[2].at.line == 3);
  }
  SECTION("is refused with the line and the cause") {
    CHECK_THAT(refusalOf("{\n\"a\": 1,\n}\n\n"),
               Contains("A.JSON:3: error: is not valid JSON: remove the comma before"));
    CHECK_THAT(refusalOf("{\n\"a\": }"), Contains("A.JSON:2:") && Contains("unexpected '}'"));
    CHECK_THAT(refusalOf("[\n// one\n1]"), Contains("A.JSON:2:") && Contains("have comments"));
    CHECK_THAT(refusalOf("[\n1,\n2"), Contains("A.JSON:3:") && Contains("end of input"));
    CHECK_THAT(refusalOf("[\n1e999]"), Contains("A.JSON:2:") && Contains("JSON: number overflow"));
    CHECK_THAT(refusalOf(""), Contains("end of input"));
    CHECK(refusalOf("\"" + std::string(9999, 'x')).size() < 200);
  }
  SECTION("is limited in depth and size") {
    CHECK(refusalOf(std::string(100, '[') + std::string(100, ']')) == "no error");
    CHECK_THAT(refusalOf(std::string(101, '[')), Contains("[over-limit]"));
    CHECK_THAT(refusalOf("[" + repeated("0,", 1'000'000)), Contains("[over-limit]"));
  }
}

TEST_CASE("A MOD_CONF.TXT") {
  Diagnostics diagnostics;
  const auto itemsAfter = [&](std::string_view from, std::string_view to) {
    ModConf conf = readModConf({"CONF", replaced(sampleModConf(), from, to)}, diagnostics);
    Names names;
    for (const auto& item : conf.startItems["TEST"]) names.push_back(item.name);
    return names;
  };
  SECTION("gives a level its keys and goal items, however the level's name is spelled") {
    CHECK(itemsAfter("TEST.LEV", GENERATE("TEST.LEV", "test.lev", "Test")) ==
          Names{"RED", "DT_WEAPON"});
    CHECK(itemsAfter("TEST.LEV", "TEST2.LEV").empty());
    CHECK(itemsAfter(R"("shields": 50)", R"("redKey": false)") == Names{"DT_WEAPON"});
    CHECK(itemsAfter(R"("shields": 50)", R"("bryarOnly": true)").empty());
    CHECK(describeAll(diagnostics).empty());
  }
  SECTION("names each setting that would be ignored") {
    CHECK(itemsAfter("redKey", "redkey") == Names{"DT_WEAPON"});
    CHECK(itemsAfter(R"("TRUE")", "1") == Names{"DT_WEAPON"});
    CHECK(itemsAfter(R"(VERSION": 1)", R"(VERSION": 0)").empty());
    CHECK_THAT(describeAll(diagnostics),
               Contains("CONF:4: warning: 'redkey' is ignored; write it as 'redKey'") &&
                   Contains("CONF:4: warning: 'redKey' must be true or false") &&
                   Contains("CONF:1: warning: the rest of the file is ignored"));
  }
}

TEST_CASE("A file of custom logics") {
  Diagnostics diagnostics;
  const auto after = [&](std::string_view from, std::string_view to) {
    return readCustomLogics({"JSON", replaced(sampleLogics(), from, to)}, diagnostics);
  };
  SECTION("says what each drops, by name or by number") {
    const auto logics = readCustomLogics({"JSON", sampleLogics()}, diagnostics);
    REQUIRE(logics.size() == 2);
    CHECK(logics[0].name == "WARDEN");
    CHECK(logics[0].dropItem == "BLUE_KEY");
    CHECK_FALSE(logics[0].isFlying);
    CHECK(logics[0].explosionRange == 0);
    CHECK(logics[1].dropItem == "ITEM10");
    CHECK(logics[1].isFlying);
    CHECK(logics[1].explosionRange == 40);
    CHECK(after("45", "-1").at(1).dropItem.empty());
    CHECK(describeAll(diagnostics).empty());
  }
  SECTION("names each setting that would be ignored, and keeps the rest") {
    CHECK(after("blue_key", "bluekey").at(0).dropItem.empty());
    CHECK(after("45", "46").at(1).dropItem.empty());
    CHECK(after("45", R"("ITEM10")").at(1).dropItem.empty());
    CHECK(after(R"({"logicName": "Warden")", R"({"a": 1, "logicName": "Warden")").size() == 1);
    CHECK_THAT(describeAll(diagnostics),
               Contains("JSON:3: warning: nothing is dropped: 'bluekey' is not an item; did you "
                        "mean 'BLUE_KEY'?") &&
                   Contains("no item has the number 46") && Contains("only as the number 45") &&
                   Contains("JSON:2: warning: this logic is ignored"));
  }
}

} // namespace adjoin::test::force_engine_test

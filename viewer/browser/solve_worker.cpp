#include "viewer/browser/solve_worker.hpp"

#include "formats/core/path.hpp"
#include "viewer/platform.hpp"
#include "viewer/platform/page.hpp"

#include <nlohmann/json.hpp>

// The two copies of the program exchange these as JSON.
namespace adjoin {

// NOLINTBEGIN(readability-identifier-naming): the library looks for these names
template <typename Tag> void to_json(nlohmann::json& json, Index<Tag> index) {
  json = index.value();
}
template <typename Tag> void from_json(const nlohmann::json& json, Index<Tag>& index) {
  index = Index<Tag>{json.get<std::int32_t>()};
}

void to_json(nlohmann::json& json, const Recorded<Command>& each) {
  json = {each.tick.count, describe(each.command), each.failed};
}
void from_json(const nlohmann::json& json, Recorded<Command>& each) {
  each = {Ticks{json[0]}, parseCommand(json[1].get<std::string>()), json[2]};
}
// NOLINTEND(readability-identifier-naming)

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Ticks, count)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ObjectOptions, withObjects, difficulty, multiplayer)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Address, kind, sector, wall, object)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SolveRemark, text, target, file, line)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(WalkthroughStep, remark, time, place.x, place.y, place.z, sector)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Solution, result, wasStopped, steps, blockers, commands, end)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(RunSoFar, commands, now)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Walkthrough, before, solution)

namespace {

std::string messageOf(const nlohmann::json& json) {
  return json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

class PageSolveWorker : public SolveWorker {
public:
  explicit PageSolveWorker(const std::string& request)
      : search_{platform::page().call<emscripten::val>("solve", request)} {}
  ~PageSolveWorker() override { search_.call<void>("stop"); }

  bool hasFinished(const std::function<void(const SolveProgress&)>& onProgress) const override {
    onProgress(
        {search_["sectorsReached"].as<std::size_t>(), search_["actsTried"].as<std::size_t>()});
    return search_["answer"].isString() || search_["failure"].isString();
  }

  [[nodiscard]] Walkthrough result() const override {
    if (search_["failure"].isString()) throw CommandError{search_["failure"].as<std::string>()};
    return nlohmann::json::parse(search_["answer"].as<std::string>());
  }

private:
  emscripten::val search_; // a `Search` of packaging/web/page/search.js
};

} // namespace

std::unique_ptr<SolveWorker> startSolveWorker(const Content& content, const RunSoFar& from) {
  std::vector<std::string> paths;
  for (const auto& path : content.options.paths) paths.push_back(path.string());
  return std::make_unique<PageSolveWorker>(
      messageOf({{"paths", paths},
                 {"level", content.project->selectorOf(*content.level())},
                 {"objects", content.options.objects},
                 {"from", from}}));
}

void solveInThisWorker() {
  const emscripten::val page = platform::page();
  const auto request = nlohmann::json::parse(page["search"].as<std::string>());
  const Content content =
      openContent({toPaths(request["paths"].get<std::vector<std::string>>()), request["level"],
                   request["objects"], platform::demoFolder()},
                  {});
  const auto report = [&](const SolveProgress& progress) {
    page.call<void>("progress", progress.sectorsReached, progress.actsTried);
  };
  page.call<void>("finish",
                  messageOf(solveLevel(content, {.from = request["from"], .onProgress = report})));
}

} // namespace adjoin

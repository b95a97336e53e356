// What an author waits for in a text editor: from a message's arrival to the text of the answer.
//
//     bench_lsp SCRIPT.INF

#include "formats/archive/source.hpp"
#include "formats/core/path.hpp"
#include "formats/core/text.hpp"
#include "tests/session/lsp_client.hpp"

#include <benchmark/benchmark.h>

namespace adjoin {
namespace {

using lsp::Json;

void measure(const std::string& name, test::LspClient& client, const Json& message) {
  benchmark::RegisterBenchmark(name.c_str(), [&client,
                                              body = message.dump()](benchmark::State& state) {
    for ([[maybe_unused]] auto round : state) {
      client.sent.clear();
      client.server.receive(body);
      client.server.publishFindings();
    }
    if (client.sent.empty() || client.sent.back().starts_with("{\"error"))
      state.SkipWithError("there was no answer");
    state.counters["bytes"] =
        client.sent.empty() ? 0 : static_cast<double>(client.sent.back().size());
  })->Unit(benchmark::kMillisecond);
}

void measureAll(const std::filesystem::path& script) {
  test::LspClient client;
  const std::string text = lsp::decode(readFile(script).bytes, lsp::Encoding::Latin1);
  client.open(script, text);
  client.server.publishFindings();

  const auto source = test::LspClient::asSource(text);
  const auto end = static_cast<std::uint32_t>(text.size());
  const std::string_view mark = "CLIENT: ";
  const auto name = static_cast<std::uint32_t>(upperCase(text).find(mark) + mark.size());
  const Json document{{"uri", client.uri}};
  const Json sameLetter{{"range", source.range({name, name + 1})}, {"text", text.substr(name, 1)}};
  measure("keystroke to findings", client,
          {{"method", "textDocument/didChange"},
           {"params", {{"textDocument", document}, {"contentChanges", {sameLetter}}}}});
  measure("save to findings", client,
          {{"method", "textDocument/didSave"}, {"params", {{"textDocument", document}}}});

  const auto request = [&](const std::string& method, const std::string& note,
                           std::uint32_t offset) {
    measure(method + note, client,
            {{"id", 1},
             {"method", "textDocument/" + method},
             {"params",
              {{"textDocument", document},
               {"position", source.position(offset)},
               {"range", source.range({0, end})},
               {"newName", "RENAMED"}}}});
  };
  request("completion", " of snippets", end);
  for (const char* method :
       {"completion", "hover", "inlayHint", "semanticTokens/full", "definition", "references",
        "rename", "documentSymbol", "foldingRange", "codeAction"})
    request(method, "", name);
  benchmark::RunSpecifiedBenchmarks();
}

} // namespace
} // namespace adjoin

int main(int argc, char** argv) try {
  benchmark::Initialize(&argc, argv);
  if (argc != 2) {
    std::fputs("usage: bench_lsp SCRIPT.INF\n", stderr);
    return 2;
  }
  adjoin::measureAll(adjoin::toPath(adjoin::locationOf(adjoin::toPath(argv[1]))));
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}

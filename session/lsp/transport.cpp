#include "session/lsp/transport.hpp"

#include "formats/core/text.hpp"
#include "session/lsp/server.hpp"

#include <istream>
#include <ostream>

namespace adjoin::lsp {
namespace {

/// The next message's body. Empty when its length makes no sense, and nothing at the input's end.
std::optional<std::string> readBody(std::istream& in) {
  constexpr std::string_view field = "CONTENT-LENGTH:";
  constexpr std::int64_t maxLength = 256 << 20;
  std::optional<std::int64_t> length;
  for (std::string line; std::getline(in, line);) {
    // After a wrong length, the next header starts in the middle of a line.
    if (const auto at = upperCase(line).rfind(field); at != std::string::npos) {
      line.erase(0, line.find_first_not_of(' ', at + field.size()));
      length = leadingInteger(line).value_or(0);
    } else if (length && (line.empty() || line == "\r")) {
      std::string body(*length > 0 && *length <= maxLength ? *length : 0, '\0');
      if (in.read(body.data(), std::ssize(body))) return body;
    }
  }
  return std::nullopt;
}

/// Whether another message is there already. Some clients end each with a line break.
bool hasWaitingInput(std::istream& in) {
  while (in.rdbuf()->in_avail() > 0 && (in.peek() == '\r' || in.peek() == '\n')) in.get();
  return in.rdbuf()->in_avail() > 0;
}

} // namespace

bool serve(std::istream& in, std::ostream& out, std::vector<std::filesystem::path> paths,
           std::filesystem::path demo) {
  Server server{std::move(paths), std::move(demo), [&](const std::string& body) {
                  out << "Content-Length: " << body.size() << "\r\n\r\n" << body << std::flush;
                }};
  while (out && !server.hasExited()) {
    const auto body = readBody(in);
    if (!body) break;
    server.receive(*body);
    // Checking takes longest, so keystrokes and requests that are waiting go first.
    while (!hasWaitingInput(in) && server.publishFindings()) continue;
  }
  return server.wasShutDown();
}

} // namespace adjoin::lsp

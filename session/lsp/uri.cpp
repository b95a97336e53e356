#include "session/lsp/uri.hpp"

#include "formats/archive/source.hpp"
#include "formats/core/path.hpp"
#include "formats/core/text.hpp"

#include <cctype>
#include <charconv>

namespace adjoin::lsp {
namespace {

constexpr bool hasDriveLetters = std::filesystem::path::preferred_separator != '/';

std::string percentDecoded(std::string_view text) {
  std::string decoded;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::string_view hex = text.substr(at + 1, 2);
    std::uint8_t byte = 0;
    const bool isEscape =
        text[at] == '%' && hex.size() == 2 &&
        std::from_chars(hex.data(), hex.data() + 2, byte, 16).ptr == hex.data() + 2;
    decoded += isEscape ? static_cast<char>(byte) : text[at];
    if (isEscape) at += 2;
  }
  return decoded;
}

} // namespace

std::optional<std::string> pathOfUri(std::string_view uri) {
  constexpr std::string_view scheme = "file:";
  if (!sameIgnoringCase(uri.substr(0, scheme.size()), scheme)) return std::nullopt;
  std::string path = percentDecoded(uri.substr(scheme.size()));
  // Any other host stays, and makes a network path.
  for (const std::string_view thisMachine : {"///", "//localhost/"}) {
    if (path.starts_with(thisMachine)) path.erase(0, thisMachine.size() - 1);
  }
  if (hasDriveLetters && path.size() > 2 && path[2] == ':') path.erase(0, 1);
  return locationOf(toPath(path));
}

std::string uriOfPath(const std::string& path) {
  std::string encoded;
  for (const unsigned char c : path) {
    const bool isPlain = (c < 0x80 && std::isalnum(c) != 0) ||
                         std::string_view{"/:-._~"}.find(static_cast<char>(c)) != std::string::npos;
    if (hasDriveLetters && c == '\\') {
      encoded += '/';
    } else {
      encoded += isPlain ? std::string(1, static_cast<char>(c)) : fmt::format("%{:02X}", c);
    }
  }
  return (encoded.starts_with("//")  ? "file:"
          : encoded.starts_with('/') ? "file://"
                                     : "file:///") +
         encoded;
}

} // namespace adjoin::lsp

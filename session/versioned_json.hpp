#pragma once

#include "formats/core/file.hpp"
#include "formats/core/path.hpp"
#include "formats/core/real_path.hpp"
#include "formats/core/text.hpp"

#include <nlohmann/json.hpp>

/// The files in which the viewer keeps things for the user.
namespace adjoin {

/// Only the version, when the file is absent. Throws when it is damaged or from a later release.
[[nodiscard]] inline nlohmann::json readVersioned(const std::filesystem::path& path, int version) {
  if (!pathExists(path)) return {{"version", version}};
  auto json = nlohmann::json::parse(readFile(path).bytes);
  const nlohmann::json& found = json.at("version");
  if (found == version) return json;
  throw std::runtime_error{found.is_number_integer() && found > version
                               ? "it is from a later release"
                               : "it is damaged: no release has the version " + found.dump()};
}

/// Why such a file could not be read.
[[nodiscard]] inline std::string causeOf(const std::exception& error) {
  const bool isDamage = dynamic_cast<const nlohmann::json::exception*>(&error) != nullptr;
  return std::string{isDamage ? "it is damaged: " : ""} + error.what();
}

/// A JSON string must be UTF-8 and a path need not be, so any other path is a list of bytes.
[[nodiscard]] inline nlohmann::json pathToJson(const std::filesystem::path& path) {
  std::string text = path.string();
  if (printable(text) == text) return text;
  return std::vector<std::uint8_t>(text.begin(), text.end());
}

[[nodiscard]] inline std::filesystem::path pathFromJson(const nlohmann::json& json) {
  if (json.is_string()) return toPath(json.get<std::string>());
  const auto bytes = json.get<std::vector<std::uint8_t>>();
  return toPath(std::string(bytes.begin(), bytes.end()));
}

/// Throws InputError.
inline void writeVersioned(const std::filesystem::path& path, const nlohmann::json& json) {
  std::error_code ignored; // writing will say what is wrong
  std::filesystem::create_directories(path.parent_path(), ignored);
  writeFile(path, json.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + "\n");
}

} // namespace adjoin

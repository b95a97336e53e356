#pragma once

#include "formats/core/file.hpp"

#include <nlohmann/json.hpp>

/// The files in which the viewer keeps things for the user.
namespace adjoin {

/// Only the version, when the file is absent. Throws when it is damaged or has another version.
[[nodiscard]] inline nlohmann::json readVersioned(const std::filesystem::path& path, int version) {
  std::error_code ignored;
  if (!std::filesystem::exists(path, ignored)) return {{"version", version}};
  auto json = nlohmann::json::parse(readFile(path).bytes);
  if (json.at("version") != version) throw std::runtime_error{"it is from a later release"};
  return json;
}

/// Throws InputError.
inline void writeVersioned(const std::filesystem::path& path, const nlohmann::json& json) {
  std::error_code ignored; // writing will say what is wrong
  std::filesystem::create_directories(path.parent_path(), ignored);
  writeFile(path, json.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + "\n");
}

} // namespace adjoin

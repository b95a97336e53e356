#pragma once

#include <emscripten/val.h>

#include <filesystem>

/// What the browser build has besides `platform.hpp`.
namespace adjoin::platform {

/// The `Page` of packaging/web/page/main.js, through which the program reaches the browser.
[[nodiscard]] inline emscripten::val page() { return emscripten::val::module_property("page"); }

/// Tells the watch, if there is one, of a file that the page has replaced.
void reportChange(const std::filesystem::path& file);

} // namespace adjoin::platform

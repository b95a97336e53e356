#pragma once

#include "session/check/check_report.hpp"
#include "session/project/project.hpp"

namespace adjoin {

/// Checks the levels that the options select, or else the ATX files that they name. When no level
/// opens, it throws the last one's InputError, having given the others' errors to `printError`.
[[nodiscard]] CheckReport checkPaths(const OpenOptions& open,
                                     const std::vector<std::string>& ignoredCodes,
                                     const std::function<void(const std::string&)>& printError);

} // namespace adjoin

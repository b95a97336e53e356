#pragma once

#include "formats/core/file.hpp"

namespace adjoin {

class InfSyntax {
public:
  File file;
};

} // namespace adjoin

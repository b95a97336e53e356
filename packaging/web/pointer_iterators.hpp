#pragma once

// Included before every file. The iterators of std::array and std::string_view are then pointers,
// as on the other systems, where the linter asks for `auto*`.
#include <version>
#undef _LIBCPP_ABI_USE_WRAP_ITER_IN_STD_ARRAY
#undef _LIBCPP_ABI_USE_WRAP_ITER_IN_STD_STRING_VIEW

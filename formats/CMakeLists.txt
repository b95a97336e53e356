find_package(GIF REQUIRED)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(sndfile REQUIRED IMPORTED_TARGET GLOBAL sndfile)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET GLOBAL stb)

adjoin_layer(formats fmt::fmt glm::glm taocpp::pegtl)
target_link_libraries(adjoin_formats PRIVATE
  GIF::GIF PkgConfig::libzip PkgConfig::sndfile PkgConfig::stb)

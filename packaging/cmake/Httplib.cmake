# Gives Httplib::Httplib, with TLS and gzip, and Httplib_VERSION. Debian and Ubuntu ship cpp-httplib
# compiled, and the others as one header.
pkg_check_modules(Httplib QUIET IMPORTED_TARGET cpp-httplib)
add_library(Httplib::Httplib INTERFACE IMPORTED GLOBAL)
if(Httplib_FOUND)
    target_link_libraries(Httplib::Httplib INTERFACE PkgConfig::Httplib)
else()
    find_package(httplib CONFIG REQUIRED COMPONENTS OpenSSL ZLIB)
    set(Httplib_VERSION "${httplib_VERSION}")
    target_link_libraries(Httplib::Httplib INTERFACE httplib::httplib)
    freshet_compiled_in("${httplib_CONFIG}")
endif()

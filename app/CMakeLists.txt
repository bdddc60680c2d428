find_package(CLI11 REQUIRED)
find_package(SQLite3 REQUIRED)
pkg_check_modules(EditLine REQUIRED IMPORTED_TARGET libedit)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(freshet ${sources})
target_link_libraries(freshet PRIVATE freshet_engine CLI11::CLI11 PkgConfig::EditLine
                                      SQLite::SQLite3)
if(TARGET freshet_ui)
    target_link_libraries(freshet PRIVATE freshet_ui)
endif()

find_package(CLI11 REQUIRED)
freshet_credit(CLI11::CLI11 CLI11 "${CLI11_VERSION}" BSD-3-Clause)
freshet_compiled_in("${CLI11_CONFIG}")
set(libraries freshet_ui CLI11::CLI11)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
if(WIN32)
    list(FILTER sources EXCLUDE REGEX "/platform/posix\\.cpp$")
    # Commands run statements on the main thread, which needs the stack of a StatementThread.
    add_link_options(LINKER:--stack,8388608)
    # A Windows program either has a console or has none. freshet is for commands, which shells must
    # wait for, and freshetw opens the window from the Start menu.
    add_executable(freshetw ${sources})
    target_link_libraries(freshetw PRIVATE ${libraries} -mwindows)
else()
    list(FILTER sources EXCLUDE REGEX "/platform/windows\\.cpp$")
    pkg_check_modules(EditLine REQUIRED IMPORTED_TARGET libedit)
    freshet_credit(PkgConfig::EditLine libedit "${EditLine_VERSION}" BSD-3-Clause)
    list(APPEND libraries PkgConfig::EditLine)
endif()

add_executable(freshet ${sources})
freshet_unite_folders(freshet)
target_link_libraries(freshet PRIVATE ${libraries})

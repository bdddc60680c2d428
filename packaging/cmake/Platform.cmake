# What each system needs of the build, and where its package keeps things.

# MSVC has no 128-bit integers, and GCC 12 does not take a path's std::string for UTF-8 there.
if(WIN32 AND (MSVC OR CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13))
    message(FATAL_ERROR "On Windows, build Freshet with GCC 13 or later in MSYS2's UCRT64 shell.")
endif()

set(FRESHET_BIN_DIR bin)
set(FRESHET_DOC_DIR share/doc/freshet)
if(WIN32)
    set(FRESHET_SYSTEM windows)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN NOGDI)
    # As much stack for each thread as on Linux, which the limits on nesting count on.
    add_link_options(LINKER:--stack,8388608)
elseif(APPLE)
    set(FRESHET_SYSTEM macos)
    set(FRESHET_BIN_DIR Freshet.app/Contents/MacOS)
    set(FRESHET_DOC_DIR Freshet.app/Contents/Resources/doc)
    add_compile_options(-fexperimental-library) # For std::jthread, before Xcode 26.
    add_link_options(LINKER:-headerpad_max_install_names)
else()
    set(FRESHET_SYSTEM linux)
endif()

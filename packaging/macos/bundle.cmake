# Copies Homebrew's libraries into the bundle, and signs it.
set(app "${root}/Freshet.app")
set(contents "${app}/Contents")
execute_process(COMMAND brew --prefix OUTPUT_VARIABLE brew OUTPUT_STRIP_TRAILING_WHITESPACE
                COMMAND_ERROR_IS_FATAL ANY)

# Left to choose, macdeployqt takes plugins of every Qt module that Homebrew has installed, and then
# fails to find their libraries.
foreach(plugin platforms/libqcocoa.dylib platforms/libqoffscreen.dylib)
    file(REAL_PATH "${qt_plugins}/${plugin}" original)
    get_filename_component(folder "${contents}/PlugIns/${plugin}" DIRECTORY)
    file(COPY "${original}" DESTINATION "${folder}" NO_SOURCE_PERMISSIONS)
    list(APPEND plugin_options "-executable=${contents}/PlugIns/${plugin}")
    list(APPEND carried "${original}")
endforeach()
run("${macdeployqt}" "${app}" -no-plugins "-libpath=${brew}/lib" ${plugin_options})
file(WRITE "${contents}/Resources/qt.conf" "[Paths]\nPlugins = PlugIns\n")

file(GLOB libraries "${contents}/Frameworks/*")
foreach(library IN LISTS libraries)
    get_filename_component(name "${library}" NAME)
    if(NOT name STREQUAL "libduckdb.dylib")
        file(GLOB originals "${brew}/opt/*/lib/${name}" "${brew}/opt/*/lib/graphviz/${name}")
        list(GET originals 0 original)
        list(APPEND carried "${original}")
    endif()
endforeach()
gather_licenses(${carried})

# From the inside out, since a signature covers those within it.
function(sign identity)
    file(GLOB_RECURSE plugins "${contents}/PlugIns/*.dylib")
    run(codesign --force --sign "${identity}" ${ARGN} ${libraries} ${plugins})
    run(codesign --force --sign "${identity}" ${ARGN} "${app}")
    run(codesign --verify --deep --strict "${app}")
endfunction()

# Apple silicon runs nothing that was changed after it was signed, so there is always a signature.
sign(-)
execute_process(COMMAND "${CMAKE_COMMAND}" -E env DYLD_PRINT_LIBRARIES=1 "${contents}/MacOS/freshet"
                        --version
                ERROR_VARIABLE loaded COMMAND_ERROR_IS_FATAL ANY)
if(loaded MATCHES "${brew}/[^\n]*")
    message(FATAL_ERROR "The bundle still loads ${CMAKE_MATCH_0}")
endif()
if(NOT "$ENV{FRESHET_SIGNING_IDENTITY}" STREQUAL "")
    sign("$ENV{FRESHET_SIGNING_IDENTITY}" --options runtime --timestamp)
endif()

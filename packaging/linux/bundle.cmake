# Copies in every library that the program and Qt's plugins load, but for the C library. With no
# plugin for OpenGL, the system's drivers are never loaded, and so cannot clash with these copies.
find_program(patchelf patchelf REQUIRED)
set(libraries "${root}/lib/freshet")

set(plugins platforms/libqxcb.so platforms/libqoffscreen.so
            platforminputcontexts/libcomposeplatforminputcontextplugin.so
            platforminputcontexts/libibusplatforminputcontextplugin.so)
list(TRANSFORM plugins PREPEND "${qt_plugins}/" OUTPUT_VARIABLE plugin_files)
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES "${root}/bin/freshet" MODULES ${plugin_files}
     RESOLVED_DEPENDENCIES_VAR needed
     PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|dl|m|mvec|pthread|resolv|rt|util)\\.so" "^libduckdb")

# Each copy is told where its own libraries are, since a search path is not inherited.
function(carry original copy)
    file(REAL_PATH "${original}" original)
    get_filename_component(folder "${copy}" DIRECTORY)
    file(MAKE_DIRECTORY "${folder}")
    file(REMOVE "${copy}") # Or the copy would be written through a link.
    file(COPY_FILE "${original}" "${copy}")
    file(RELATIVE_PATH back "${folder}" "${libraries}")
    run("${patchelf}" --set-rpath "$ORIGIN/${back}" "${copy}")
    set(carried ${carried} "${original}" PARENT_SCOPE)
endfunction()

foreach(library IN LISTS needed)
    get_filename_component(name "${library}" NAME)
    carry("${library}" "${libraries}/${name}")
endforeach()
foreach(plugin IN LISTS plugins)
    carry("${qt_plugins}/${plugin}" "${libraries}/plugins/${plugin}")
endforeach()
run("${CMAKE_STRIP}" --strip-unneeded "${libraries}/libduckdb.so")
file(WRITE "${root}/bin/qt.conf" "[Paths]\nPrefix = ../lib/freshet\nPlugins = plugins\n")
gather_licenses(${carried})

# windeployqt copies Qt and its plugins. The other DLLs are found from what those and the program load.
run("${windeployqt}" --no-translations --no-compiler-runtime --no-opengl-sw --no-system-d3d-compiler
    "${root}/bin/freshet.exe")

set(CMAKE_GET_RUNTIME_DEPENDENCIES_PLATFORM windows+pe)
set(CMAKE_GET_RUNTIME_DEPENDENCIES_TOOL objdump)
set(CMAKE_GET_RUNTIME_DEPENDENCIES_COMMAND "${CMAKE_OBJDUMP}")
file(GLOB plugins RELATIVE "${root}/bin" "${root}/bin/*/*.dll")
list(TRANSFORM plugins PREPEND "${qt_plugins}/")
# Qt's DLLs turn up both beside the program and in the system, which is no real conflict.
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES "${root}/bin/freshet.exe" MODULES ${plugins}
     RESOLVED_DEPENDENCIES_VAR needed CONFLICTING_DEPENDENCIES_PREFIX twice
     DIRECTORIES "${system_dlls}" "${system_dlls}/../lib/graphviz"
     PRE_EXCLUDE_REGEXES "^api-ms-" "^ext-ms-" "^duckdb"
     POST_EXCLUDE_REGEXES "[/\\][Ss]ystem32[/\\]")

set(carried ${plugins})
foreach(dll IN LISTS needed twice_FILENAMES)
    get_filename_component(name "${dll}" NAME)
    if(EXISTS "${system_dlls}/${name}")
        set(dll "${system_dlls}/${name}")
    endif()
    file(COPY_FILE "${dll}" "${root}/bin/${name}")
    list(APPEND carried "${dll}")
endforeach()
gather_licenses(${carried})

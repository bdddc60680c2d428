# What the scripts share that run while a package is laid out.
set(root "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}")

function(run)
    execute_process(COMMAND ${ARGN} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

# The arguments are the system's files that were copied into the package.
function(gather_licenses)
    if(NOT DUCKDB_SOURCE_ARCHIVE)
        message(FATAL_ERROR "Packages carry the pinned DuckDB. Configure without DUCKDB_ROOT.")
    endif()
    find_program(python NAMES python3 python REQUIRED)
    set(files ${compiled_in} ${ARGN})
    list(JOIN files "\n" files)
    file(WRITE "${generated}/carried.txt" "${files}\n") # Too many for a Windows command line.
    run("${python}" -B "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../licenses.py"
        "${root}/${FRESHET_DOC_DIR}/licenses" "${DUCKDB_SOURCE_ARCHIVE}" "${generated}/carried.txt")
endfunction()

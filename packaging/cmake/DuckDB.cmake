# Defines DuckDB::DuckDB: an installed copy when DUCKDB_ROOT names one, else the library and the C
# header from DuckDB's own npm packages, checked against pinned checksums.
set(DUCKDB_ROOT "" CACHE PATH "An installed DuckDB 1.5, holding duckdb.h and its library")

set(duckdb_sha256_linux-x64 1b9f82478539bb9a1d1df44bd103121a12ae52142c07158dc52b97d2ec1d69ff)
set(duckdb_sha256_linux-arm64 3a45a6305b3235a781ed9de25aa795a3862acd042782d1f864e1bdb656de212b)
set(duckdb_sha256_darwin-x64 1004f6a9ec624612e8d30e25010070e7e3aac23fc807146a470c5a4f6f6e38e0)
set(duckdb_sha256_darwin-arm64 6ca33c2c6566246d6a452e24194f004010dd860d5b2764c7143ff255555862ca)
set(duckdb_sha256_win32-x64 03873bb6dbef0aa30ba28d12dc6afa63769641823bb64bb425894218442f3e9c)

function(freshet_fetch_npm package sha256 archive)
    if(EXISTS "${archive}")
        return()
    endif()
    find_program(NPM NAMES npm.cmd npm REQUIRED)
    get_filename_component(folder "${archive}" DIRECTORY)
    file(MAKE_DIRECTORY "${folder}")
    message(STATUS "Fetching ${package}")
    execute_process(COMMAND "${NPM}" pack --silent --prefer-offline "${package}"
                    WORKING_DIRECTORY "${folder}" OUTPUT_VARIABLE fetched
                    OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    file(SHA256 "${folder}/${fetched}" actual)
    if(NOT actual STREQUAL sha256)
        message(FATAL_ERROR "${package} has SHA-256 ${actual}, expected ${sha256}")
    endif()
    file(RENAME "${folder}/${fetched}" "${archive}")
endfunction()

function(freshet_unpack_npm package sha256 member destination)
    if(EXISTS "${destination}/${member}")
        return()
    endif()
    freshet_fetch_npm("${package}" ${sha256} "${destination}.tgz")
    # Unpacked aside, so that an interrupted run never leaves half a file in place.
    file(ARCHIVE_EXTRACT INPUT "${destination}.tgz" DESTINATION "${destination}/partial"
         PATTERNS "${member}")
    file(RENAME "${destination}/partial/package" "${destination}/package")
    file(REMOVE_RECURSE "${destination}/partial")
endfunction()

# Node's names for systems and processors.
string(TOLOWER "${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}" platform)
string(REGEX REPLACE "^windows" win32 platform "${platform}")
string(REGEX REPLACE "(x86_64|amd64)$" x64 platform "${platform}")
string(REGEX REPLACE "aarch64$" arm64 platform "${platform}")

if(DUCKDB_ROOT)
    find_path(DUCKDB_INCLUDE_DIR duckdb.h HINTS "${DUCKDB_ROOT}" PATH_SUFFIXES include REQUIRED)
    if(WIN32)
        find_file(DUCKDB_LIBRARY duckdb.dll HINTS "${DUCKDB_ROOT}" PATH_SUFFIXES bin REQUIRED)
    else()
        find_library(DUCKDB_LIBRARY duckdb HINTS "${DUCKDB_ROOT}" PATH_SUFFIXES lib REQUIRED)
    endif()
elseif(DEFINED duckdb_sha256_${platform})
    set(downloads "${PROJECT_BINARY_DIR}/duckdb")
    if(WIN32)
        set(library package/duckdb.dll)
    else()
        set(library package/libduckdb${CMAKE_SHARED_LIBRARY_SUFFIX})
    endif()
    freshet_unpack_npm("@duckdb/node-bindings-${platform}@1.5.6-r.1" ${duckdb_sha256_${platform}}
                       ${library} "${downloads}/1.5.6")
    set(DUCKDB_LIBRARY "${downloads}/1.5.6/${library}")

    # No 1.5 package carries the header; the 1.5.6 library exports all that this one declares. The
    # packages take DuckDB's licence notices from these sources too.
    set(sources duckdb@1.4.4 5bb967dcbcd517670ba5f169f238fb9d6787e53752c60ebe24386169d76941ed)
    set(DUCKDB_SOURCE_ARCHIVE "${downloads}/1.4.4.tgz")
    freshet_fetch_npm(${sources} "${DUCKDB_SOURCE_ARCHIVE}")
    freshet_unpack_npm(${sources} package/src/duckdb/src/include/duckdb.h "${downloads}/1.4.4")
    set(DUCKDB_INCLUDE_DIR "${downloads}/1.4.4/package/src/duckdb/src/include")
else()
    message(FATAL_ERROR "No DuckDB package is pinned for ${platform}. Set DUCKDB_ROOT.")
endif()

add_library(DuckDB::DuckDB SHARED IMPORTED)
set_target_properties(DuckDB::DuckDB PROPERTIES IMPORTED_LOCATION "${DUCKDB_LIBRARY}"
                      INTERFACE_INCLUDE_DIRECTORIES "${DUCKDB_INCLUDE_DIR}")
if(WIN32)
    # The package has no import library, and GNU ld needs none. Windows finds a DLL beside a program.
    set_target_properties(DuckDB::DuckDB PROPERTIES IMPORTED_IMPLIB "${DUCKDB_LIBRARY}")
    file(COPY "${DUCKDB_LIBRARY}" DESTINATION "${PROJECT_BINARY_DIR}")
endif()

find_package(fmt REQUIRED)
find_package(spdlog REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(FastFloat REQUIRED) # Apple's std::from_chars reads no floats.
find_package(CURL 7.75 REQUIRED)
pkg_check_modules(LibZip REQUIRED IMPORTED_TARGET libzip)
find_package(Iconv REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(Zstd REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(XxHash REQUIRED IMPORTED_TARGET libxxhash)
pkg_check_modules(Avro REQUIRED IMPORTED_TARGET avro-c)
pkg_check_modules(RE2 REQUIRED IMPORTED_TARGET re2)
include(Httplib)
pkg_check_modules(Graphviz REQUIRED IMPORTED_TARGET libgvc libcgraph)
find_library(GRAPHVIZ_DOT_PLUGIN gvplugin_dot_layout HINTS ${Graphviz_LIBDIR}
             PATH_SUFFIXES graphviz REQUIRED)

freshet_credit(fmt::fmt fmt "${fmt_VERSION}" MIT)
freshet_credit(spdlog::spdlog spdlog "${spdlog_VERSION}" MIT)
freshet_credit(nlohmann_json::nlohmann_json nlohmann-json "${nlohmann_json_VERSION}" MIT)
freshet_credit(FastFloat::fast_float fast_float "${FastFloat_VERSION}" "Apache-2.0 OR MIT")
freshet_credit(CURL::libcurl curl "${CURL_VERSION_STRING}" curl)
freshet_credit(Httplib::Httplib cpp-httplib "${Httplib_VERSION}" MIT)
freshet_credit(PkgConfig::LibZip libzip "${LibZip_VERSION}" BSD-3-Clause)
freshet_credit(ZLIB::ZLIB zlib "${ZLIB_VERSION_STRING}" Zlib)
freshet_credit(PkgConfig::Zstd zstd "${Zstd_VERSION}" BSD-3-Clause)
freshet_credit(PkgConfig::XxHash xxHash "${XxHash_VERSION}" BSD-2-Clause)
freshet_credit(PkgConfig::Avro "Avro C" "${Avro_VERSION}" Apache-2.0)
if(WIN32) # Elsewhere it is part of the system.
    freshet_credit(Iconv::Iconv libiconv "${Iconv_VERSION}" LGPL-2.1)
endif()
if(RE2_VERSION VERSION_EQUAL 0) # An older RE2 tells its version only in its file's name.
    file(REAL_PATH "${pkgcfg_lib_RE2_re2}" RE2_VERSION)
    string(REGEX MATCH "[0-9][0-9.]*$" RE2_VERSION "${RE2_VERSION}")
endif()
freshet_credit(PkgConfig::RE2 RE2 "${RE2_VERSION}" BSD-3-Clause)
freshet_credit(PkgConfig::Graphviz Graphviz "${Graphviz_libgvc_VERSION}" EPL)
freshet_compiled_in("${nlohmann_json_CONFIG}" "${FastFloat_CONFIG}" "${fmt_CONFIG}"
                    "${spdlog_CONFIG}")

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(freshet_engine STATIC ${sources})
freshet_unite_folders(freshet_engine)
target_include_directories(freshet_engine PUBLIC "${PROJECT_SOURCE_DIR}")
target_compile_definitions(freshet_engine PUBLIC FRESHET_VERSION="${PROJECT_VERSION}")
if(fmt_VERSION VERSION_GREATER_EQUAL 12.2) # Its core.h has fmt::format only on request.
    target_compile_definitions(freshet_engine PUBLIC FMT_DEPRECATED_HEAVY_CORE)
endif()
target_link_libraries(freshet_engine
    PUBLIC Qt6::Core fmt::fmt spdlog::spdlog DuckDB::DuckDB nlohmann_json::nlohmann_json
           Threads::Threads
    PRIVATE CURL::libcurl FastFloat::fast_float Iconv::Iconv PkgConfig::LibZip PkgConfig::RE2
            PkgConfig::XxHash PkgConfig::Zstd SQLite::SQLite3 ZLIB::ZLIB
            Httplib::Httplib Qt6::Network PkgConfig::Avro PkgConfig::Graphviz "${GRAPHVIZ_DOT_PLUGIN}")

# Unoptimised, the sample data's text takes ten seconds to make, in every test that reads it.
if(CMAKE_BUILD_TYPE STREQUAL "Debug")
    file(GLOB generators sample_data/*.cpp)
    set_source_files_properties(${generators} PROPERTIES COMPILE_OPTIONS -O2)
endif()

# Fuzzing is four times as fast with the parsers optimised, and all of the engine would take too long
# to build. The options go on the folders' units, since a source with its own is left out of them.
if(FRESHET_SANITIZE MATCHES "fuzzer")
    foreach(folder base sql load_formats load_import)
        set_source_files_properties(
            "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/freshet_engine.dir/Unity/unity_engine_${folder}_cxx.cxx"
            PROPERTIES COMPILE_OPTIONS -O1)
    endforeach()
endif()

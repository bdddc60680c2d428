find_package(fmt REQUIRED)
find_package(spdlog REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(CURL 7.75 REQUIRED)
pkg_check_modules(LibZip REQUIRED IMPORTED_TARGET libzip)
find_package(Iconv REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(Zstd REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(XxHash REQUIRED IMPORTED_TARGET libxxhash)
pkg_check_modules(RE2 REQUIRED IMPORTED_TARGET re2)
pkg_check_modules(Graphviz REQUIRED IMPORTED_TARGET libgvc libcgraph)
find_library(GRAPHVIZ_DOT_PLUGIN gvplugin_dot_layout HINTS ${Graphviz_LIBDIR}
             PATH_SUFFIXES graphviz REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(freshet_engine STATIC ${sources})
target_include_directories(freshet_engine PUBLIC "${PROJECT_SOURCE_DIR}")
target_compile_definitions(freshet_engine PUBLIC FRESHET_VERSION="${PROJECT_VERSION}")
target_link_libraries(freshet_engine
    PUBLIC Qt6::Core fmt::fmt spdlog::spdlog DuckDB::DuckDB nlohmann_json::nlohmann_json
           Threads::Threads
    PRIVATE CURL::libcurl PkgConfig::LibZip
            SQLite::SQLite3 PkgConfig::RE2
            Iconv::Iconv ZLIB::ZLIB PkgConfig::Zstd PkgConfig::XxHash
            PkgConfig::Graphviz "${GRAPHVIZ_DOT_PLUGIN}")

# Unoptimised, the sample data's text takes ten seconds to make, in every test that reads it.
file(GLOB generators sample_data/*.cpp)
set_source_files_properties(${generators} PROPERTIES COMPILE_OPTIONS -O2)

cmake_minimum_required(VERSION 3.22)
project(Freshet VERSION 0.1.0 LANGUAGES C CXX
        DESCRIPTION "Snowflake's Dynamic Tables on your own machine")

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/packaging/cmake")
include(Platform)
include(Toolchain)
include(Credits)
include(DuckDB)

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(Qt6 6.2 REQUIRED COMPONENTS Core Network Widgets Charts Svg LinguistTools)

add_subdirectory(engine)
add_subdirectory(ui)
add_subdirectory(app)
freshet_finish_credits(freshet_engine freshet_ui freshet)
add_subdirectory(packaging)

option(BUILD_TESTING "Build the tests and the benchmark" ON)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()

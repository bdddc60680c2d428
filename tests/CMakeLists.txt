find_package(Qt6 REQUIRED COMPONENTS Test)

set(seconds 900) # For one test program.
if(FRESHET_SANITIZE)
    set(seconds 3600)
endif()

if(FRESHET_SANITIZE STREQUAL "thread")
    add_library(handovers OBJECT sanitizers/handovers.cpp)
    target_link_libraries(handovers PRIVATE Qt6::Core)
    target_compile_options(handovers PRIVATE -fno-sanitize=thread)
    link_libraries(handovers)
    target_link_libraries(freshet PRIVATE handovers)
endif()

# One Qt Test program from one source file, which ends by including its own .moc.
function(freshet_add_test name source)
    add_executable(${name} ${source})
    set_target_properties(${name} PROPERTIES AUTOMOC ON
                          RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
    target_link_libraries(${name} PRIVATE freshet_engine Qt6::Test ${ARGN})
    target_compile_options(${name} PRIVATE -O0) # It halves the time to compile them.
    # Qt Test's handler can raise the signal that it handles without end, and hides a sanitizer's.
    add_test(NAME ${name} COMMAND ${name} -nocrashhandler
             WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}/tests")
    set_tests_properties(${name} PROPERTIES TIMEOUT ${seconds} ENVIRONMENT
                         "QT_QPA_PLATFORM=offscreen;FRESHET=$<TARGET_FILE:freshet>")
    # No test reaches AWS: a bucket with no endpoint of its own fails before any request.
    set_property(TEST ${name} APPEND PROPERTY ENVIRONMENT AWS_ENDPOINT_URL_S3=offline://tests)
    set_property(TEST ${name} APPEND PROPERTY ENVIRONMENT QTEST_FUNCTION_TIMEOUT=${seconds}000)
    set_property(TEST ${name} APPEND PROPERTY ENVIRONMENT QTEST_DISABLE_STACK_DUMP=1)
    set(known "${PROJECT_SOURCE_DIR}/tests/sanitizers")
    set_property(TEST ${name} APPEND PROPERTY ENVIRONMENT
                 "LSAN_OPTIONS=suppressions='${known}/leaks.supp':print_suppressions=0"
                 "TSAN_OPTIONS=suppressions='${known}/races.supp'")
    if(WIN32) # For duckdb.dll.
        set_property(TEST ${name} PROPERTY ENVIRONMENT_MODIFICATION
                     "PATH=path_list_prepend:${PROJECT_BINARY_DIR}")
    endif()
endfunction()

file(GLOB engine_tests CONFIGURE_DEPENDS engine/*_test.cpp)
if(NOT FRESHET_SYSTEM STREQUAL "linux") # It stands in for DuckDB, and sets limits, as Linux allows.
    list(FILTER engine_tests EXCLUDE REGEX "/fault_test\\.cpp$")
endif()
foreach(source IN LISTS engine_tests)
    get_filename_component(name "${source}" NAME_WE)
    freshet_add_test(${name} "${source}")
endforeach()

pkg_check_modules(LibZip REQUIRED IMPORTED_TARGET libzip)
target_link_libraries(import_test PRIVATE PkgConfig::LibZip)
target_compile_definitions(sql_test PRIVATE FRESHET_CMAKE="${CMAKE_COMMAND}") # To unpack with.
target_link_libraries(server_test PRIVATE Httplib::Httplib)
target_link_libraries(store_test PRIVATE Qt6::Network)
target_link_libraries(notification_test PRIVATE Qt6::Network)
target_link_libraries(iceberg_test PRIVATE Qt6::Network)

foreach(name cli_test crash_test pipe_test pipeline_test serve_test)
    freshet_add_test(${name} app/${name}.cpp)
    add_dependencies(${name} freshet)
endforeach()
target_link_libraries(pipe_test PRIVATE Qt6::Network)

add_subdirectory(fuzz)
add_subdirectory(ui)

# The rest are benchmarks, which measure memory as Linux reports it.
if(NOT FRESHET_SYSTEM STREQUAL "linux")
    return()
endif()

add_executable(freshet_bench bench/main.cpp bench/clients.cpp bench/copy.cpp bench/hybrid.cpp
               bench/large_workspace.cpp bench/month.cpp bench/overheads.cpp bench/pipes.cpp
               bench/process.cpp bench/refreshes.cpp bench/scale.cpp bench/scheduling.cpp
               bench/streams.cpp)
target_link_libraries(freshet_bench PRIVATE freshet_engine Httplib::Httplib)

add_executable(freshet_window_bench bench/window.cpp bench/large_workspace.cpp
               "${PROJECT_SOURCE_DIR}/app/sample_shop.cpp")
target_link_libraries(freshet_window_bench PRIVATE freshet_ui Qt6::Test)

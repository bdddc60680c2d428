add_library(fuzz_targets OBJECT cases.cpp file_targets.cpp mutator.cpp request_target.cpp
            sql_targets.cpp value_targets.cpp "${PROJECT_SOURCE_DIR}/app/variables.cpp")
target_link_libraries(fuzz_targets PUBLIC freshet_engine Httplib::Httplib PkgConfig::LibZip)
target_compile_options(fuzz_targets PRIVATE -O0)
freshet_unite_folders(fuzz_targets)
freshet_add_test(fuzz_test fuzz_test.cpp fuzz_targets)

# Every build compiles it, so that it is checked. Only the fuzz preset can link it.
add_library(fuzzer OBJECT fuzzer.cpp)
target_link_libraries(fuzzer PUBLIC freshet_engine)
if(FRESHET_SANITIZE MATCHES "fuzzer")
    add_executable(freshet_fuzz)
    target_link_libraries(freshet_fuzz PRIVATE fuzzer fuzz_targets)
    target_link_options(freshet_fuzz PRIVATE -fsanitize=fuzzer)
endif()

# Keeps --version, the About box and the packages' licences in line with what is linked.

# Names the library behind a link target.
function(freshet_credit target name version license)
    set_property(GLOBAL APPEND PROPERTY FRESHET_CREDITED "${target}")
    set_property(GLOBAL APPEND PROPERTY FRESHET_CREDITS
                 "{\"${name}\",\"${version}\",\"${license}\"}")
endfunction()

# Takes a file of each package that ends up inside the program, as a library of headers does. Such a
# package cannot be found from the program afterwards, yet its licence must be shipped.
function(freshet_compiled_in)
    set_property(GLOBAL APPEND PROPERTY FRESHET_COMPILED_IN ${ARGN})
endfunction()

# Hands the credits to the code, and refuses a target that links a library with none.
function(freshet_finish_credits)
    get_property(credited GLOBAL PROPERTY FRESHET_CREDITED)
    foreach(target IN LISTS ARGN)
        get_target_property(linked ${target} LINK_LIBRARIES)
        list(FILTER linked INCLUDE REGEX "^[^:]+::")
        # The code credits the first three itself, and the rest come with the system.
        list(FILTER linked EXCLUDE REGEX "^(DuckDB|Qt6|SQLite|Iconv|Threads)::")
        list(REMOVE_ITEM linked ${credited})
        if(linked)
            message(FATAL_ERROR "${target} links ${linked}. Call freshet_credit() where it is found.")
        endif()
    endforeach()
    get_property(credits GLOBAL PROPERTY FRESHET_CREDITS)
    list(JOIN credits "," credits)
    set_property(SOURCE "${PROJECT_SOURCE_DIR}/engine/about/libraries.cpp"
                 TARGET_DIRECTORY freshet_engine
                 PROPERTY COMPILE_DEFINITIONS "FRESHET_CREDITS=${credits}")
endfunction()

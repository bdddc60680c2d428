file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(freshet_ui STATIC ${sources})
set_target_properties(freshet_ui PROPERTIES AUTOMOC ON)
freshet_unite_folders(freshet_ui)
target_link_libraries(freshet_ui PUBLIC freshet_engine Qt6::Widgets PRIVATE Qt6::Charts Qt6::Svg)
pkg_check_modules(XlsxWriter REQUIRED IMPORTED_TARGET xlsxwriter)
freshet_credit(PkgConfig::XlsxWriter libxlsxwriter "${XlsxWriter_VERSION}" BSD-2-Clause)
target_link_libraries(freshet_ui PRIVATE PkgConfig::XlsxWriter)
if(UNIX AND NOT APPLE) # For notifications.
    find_package(Qt6 REQUIRED COMPONENTS DBus)
    target_link_libraries(freshet_ui PRIVATE Qt6::DBus)
endif()

set(resources "${PROJECT_SOURCE_DIR}/resources")
file(GLOB files CONFIGURE_DEPENDS "${resources}/icons/*.svg" "${resources}/sample/*.sql")
qt_add_resources(freshet_ui resources PREFIX / BASE "${resources}" FILES ${files})

# The target update_translations brings these files into line with the sources. English has one
# too, which holds nothing but its plurals.
set(translations "${PROJECT_SOURCE_DIR}/translations")
file(GLOB languages CONFIGURE_DEPENDS "${translations}/*.ts")
qt_add_lrelease(freshet_ui TS_FILES ${languages} OPTIONS -silent QM_FILES_OUTPUT_VARIABLE compiled)
qt_add_resources(freshet_ui translations PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}"
                 FILES ${compiled})

list(FILTER languages EXCLUDE REGEX "_en\\.ts$")

# Qt's own words, such as those of its file dialog, go into the program as well.
set(toolkit "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}")
list(TRANSFORM languages REPLACE "^.*/freshet(_[a-zA-Z_]+)\\.ts$" "${toolkit}/qtbase\\1.qm"
     OUTPUT_VARIABLE toolkit_files)
qt_add_resources(freshet_ui toolkit PREFIX /toolkit BASE "${toolkit}" FILES ${toolkit_files})
freshet_compiled_in(${toolkit_files})

file(RELATIVE_PATH licenses /${FRESHET_BIN_DIR} /${FRESHET_DOC_DIR}/licenses)
set_source_files_properties(dialogs/about.cpp PROPERTIES COMPILE_DEFINITIONS
                            FRESHET_LICENSES="${licenses}")

set(lupdate Qt6::lupdate -locations none -no-obsolete -I "${PROJECT_SOURCE_DIR}" .)
add_custom_target(update_translations
    COMMAND ${lupdate} -ts ${languages}
    COMMAND ${lupdate} -pluralonly -ts "${translations}/freshet_en.ts"
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}" VERBATIM)

# An NSIS installer.
configure_file(windows/freshet.rc.in freshet.rc @ONLY)
add_library(freshet_resources OBJECT "${generated}/freshet.rc")
set_source_files_properties("${generated}/freshet.rc" PROPERTIES OBJECT_DEPENDS
    "${generated}/freshet.ico;${CMAKE_CURRENT_LIST_DIR}/freshet.manifest")
add_dependencies(freshet_resources icons)
target_link_libraries(freshet PRIVATE freshet_resources)
target_link_libraries(freshetw PRIVATE freshet_resources)

add_dependencies(package_contents freshetw)
install(TARGETS freshetw DESTINATION bin)
install(FILES "${DUCKDB_LIBRARY}" DESTINATION bin)

set(windeployqt "$<TARGET_FILE:Qt6::windeployqt>")
set(qt_plugins "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS}")
get_filename_component(system_dlls "${CMAKE_CXX_COMPILER}" DIRECTORY)
freshet_install_script(bundle windows/bundle.cmake windeployqt qt_plugins system_dlls CMAKE_OBJDUMP)

set(CPACK_GENERATOR NSIS)
set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
set(CPACK_PACKAGE_INSTALL_DIRECTORY Freshet)
set(CPACK_PACKAGE_INSTALL_REGISTRY_KEY Freshet) # The same for every version, which replaces the last.
set(CPACK_PACKAGE_EXECUTABLES freshetw Freshet)
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
set(CPACK_NSIS_INSTALL_ROOT "$PROGRAMFILES64")
set(CPACK_NSIS_INSTALLED_ICON_NAME "bin\\freshetw.exe")
set(CPACK_NSIS_MANIFEST_DPI_AWARE ON)
set(CPACK_NSIS_MODIFY_PATH ON)
set(CPACK_NSIS_MUI_ICON "${generated}/freshet.ico")
set(CPACK_NSIS_MUI_UNIICON "${generated}/freshet.ico")

# An app bundle in a disk image. The bundle is put together only here, so that the build leaves the
# program at build/freshet as it does elsewhere.
set(contents Freshet.app/Contents)
set_target_properties(freshet PROPERTIES INSTALL_RPATH "@executable_path/../Frameworks")
install(FILES "${DUCKDB_LIBRARY}" DESTINATION ${contents}/Frameworks)

# Homebrew's libraries are built for the release of macOS that they are installed on.
cmake_host_system_information(RESULT release QUERY OS_RELEASE)
string(REGEX MATCH "^[0-9]+" release "${release}")
configure_file(macos/Info.plist.in Info.plist @ONLY)
install(FILES "${generated}/Info.plist" DESTINATION ${contents})
install(FILES "${generated}/freshet.icns" DESTINATION ${contents}/Resources)

set(macdeployqt "$<TARGET_FILE:Qt6::macdeployqt>")
set(qt_plugins "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS}")
freshet_install_script(bundle macos/bundle.cmake macdeployqt qt_plugins)

set(CPACK_GENERATOR DragNDrop)
set(CPACK_DMG_VOLUME_NAME Freshet)
set(CPACK_DMG_SLA_USE_RESOURCE_FILE_LICENSE OFF)
set(CPACK_POST_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_DIR}/sign_image.cmake")

# A .deb, and an archive that runs from any folder.
set(FRESHET_MAINTAINER "The Freshet authors <freshet@example.org>" CACHE STRING
    "The maintainer that the .deb names")

set(CMAKE_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ
    GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set_target_properties(freshet PROPERTIES INSTALL_RPATH "$ORIGIN/../lib/freshet")
install(IMPORTED_RUNTIME_ARTIFACTS DuckDB::DuckDB DESTINATION lib/freshet)

# Graphviz keeps its layout plugin where the loader does not look, so a link to it goes where it does.
file(REAL_PATH "${GRAPHVIZ_DOT_PLUGIN}" dot_plugin)
string(REGEX REPLACE "(\\.so\\.[0-9]+)[.0-9]*$" "\\1" dot_plugin "${dot_plugin}")
get_filename_component(dot_plugin_name "${dot_plugin}" NAME)
file(CREATE_LINK "${dot_plugin}" "${generated}/${dot_plugin_name}" SYMBOLIC)
install(FILES "${generated}/${dot_plugin_name}" DESTINATION lib/freshet)

add_custom_command(OUTPUT freshet.1.gz freshet.bash freshet.zsh freshet.fish
    COMMAND freshet --man-page > freshet.1
    COMMAND gzip -9 --no-name --force freshet.1
    COMMAND freshet completion bash > freshet.bash
    COMMAND freshet completion zsh > freshet.zsh
    COMMAND freshet completion fish > freshet.fish
    DEPENDS freshet VERBATIM)
add_custom_target(shell_help DEPENDS freshet.1.gz)
add_dependencies(package_contents shell_help)
install(FILES "${generated}/freshet.1.gz" DESTINATION share/man/man1)
install(FILES "${generated}/freshet.bash" DESTINATION share/bash-completion/completions
        RENAME freshet)
install(FILES "${generated}/freshet.zsh" DESTINATION share/zsh/vendor-completions RENAME _freshet)
install(FILES "${generated}/freshet.fish" DESTINATION share/fish/vendor_completions.d)

string(TIMESTAMP today "%Y-%m-%d" UTC)
configure_file(linux/metainfo.xml.in ${FRESHET_ID}.metainfo.xml @ONLY)
install(FILES "${generated}/${FRESHET_ID}.metainfo.xml" DESTINATION share/metainfo)
install(FILES linux/freshet@.service DESTINATION lib/systemd/user)
install(FILES linux/freshet.desktop DESTINATION share/applications)
install(DIRECTORY "${generated}/hicolor" DESTINATION share/icons)
install(FILES "${icon}" DESTINATION share/icons/hicolor/scalable/apps)

string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
configure_file(linux/changelog.in changelog @ONLY)
install(FILES linux/copyright "${generated}/changelog" DESTINATION ${FRESHET_DOC_DIR}
        COMPONENT debian EXCLUDE_FROM_ALL)
freshet_install_script(debian linux/debian.cmake CMAKE_STRIP dot_plugin dot_plugin_name)

set(qt_plugins "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS}")
freshet_install_script(bundle linux/bundle.cmake CMAKE_STRIP qt_plugins)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_MAINTAINER "${FRESHET_MAINTAINER}")
set(CPACK_DEBIAN_PACKAGE_SECTION database)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"Freshet takes Snowflake SQL, keeps tables fresh incrementally within a target
lag, and shows why one is stale, slow or costly. It is a window and a command
line over an engine in the same process, and needs no account or server.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
get_filename_component(CPACK_DEBIAN_PACKAGE_SHLIBDEPS_PRIVATE_DIRS "${dot_plugin}" DIRECTORY)
# What is loaded while running, and so cannot be found from the program.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, tzdata")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ca-certificates, hicolor-icon-theme")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS qt6-wayland)

# CPack reads this for each kind of package. The .deb leans on the system's libraries, and all the
# others carry their own.
if(CPACK_GENERATOR STREQUAL "DEB")
    set(libraries debian)
else()
    set(libraries bundle)
endif()
set(CPACK_INSTALL_CMAKE_PROJECTS "${CPACK_FRESHET_BUILD}" Freshet program /
                                 "${CPACK_FRESHET_BUILD}" Freshet ${libraries} /)

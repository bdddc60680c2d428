# CPack runs this on the finished disk image.
if(NOT "$ENV{FRESHET_SIGNING_IDENTITY}" STREQUAL "")
    execute_process(COMMAND codesign --sign "$ENV{FRESHET_SIGNING_IDENTITY}" --timestamp
                            ${CPACK_PACKAGE_FILES}
                    COMMAND_ERROR_IS_FATAL ANY)
endif()

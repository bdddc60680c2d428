# Brings the installed files into line with Debian's policy.
run("${CMAKE_STRIP}" --strip-unneeded "${root}/lib/freshet/libduckdb.so")
run(gzip -9 --no-name "${root}/${FRESHET_DOC_DIR}/changelog")
file(RELATIVE_PATH target /usr/lib/freshet "${dot_plugin}")
file(CREATE_LINK "${target}" "${root}/lib/freshet/${dot_plugin_name}" SYMBOLIC)
gather_licenses()

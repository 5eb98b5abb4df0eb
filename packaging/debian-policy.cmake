# Brings the staged files of the .deb in line with Debian's policy. CPack runs this from 3.19 on.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
  return()
endif()
set(share "${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share")

set(changelog "${share}/doc/${CPACK_PACKAGE_NAME}/changelog")
string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(
  WRITE "${changelog}"
  "${CPACK_PACKAGE_NAME} (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
  "  * CHANGELOG.md in the source lists the changes.\n\n"
  " -- ${CPACK_PACKAGE_CONTACT}  ${date}\n"
)

file(GLOB manual_pages "${share}/man/man1/*.1")
execute_process(COMMAND gzip -9n "${changelog}" ${manual_pages} COMMAND_ERROR_IS_FATAL ANY)

file(
  WRITE "${share}/lintian/overrides/${CPACK_PACKAGE_NAME}"
  "# It reads which packages are installed, so that a fix names the right ones.\n"
  "${CPACK_PACKAGE_NAME}: uses-dpkg-database-directly [usr/bin/cuda-driver-config]\n"
)

# Debian's zsh searches site-functions only below /usr/local.
if(EXISTS "${share}/zsh/site-functions")
  file(RENAME "${share}/zsh/site-functions" "${share}/zsh/vendor-completions")
endif()

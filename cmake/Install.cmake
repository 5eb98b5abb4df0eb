# What `cmake --install`, the wheel and CPack's packages hold. None holds a description.

if(SKBUILD AND WIN32)
  set(CMAKE_INSTALL_BINDIR Scripts)
endif()
include(GNUInstallDirs)

# In lib/cmake it would overwrite a generated description, and in lib/<multiarch>/cmake beat it.
set(package_dir "${CMAKE_INSTALL_DATADIR}/cmake/CUDADriver")
set(full_package_dir "${CMAKE_INSTALL_FULL_DATADIR}/cmake/CUDADriver")
file(
  RELATIVE_PATH
  program_from_package
  "${full_package_dir}"
  "${CMAKE_INSTALL_FULL_BINDIR}/cuda-driver-config${CMAKE_EXECUTABLE_SUFFIX}"
)
file(RELATIVE_PATH installed_prefix_from_package "${full_package_dir}" "${CMAKE_INSTALL_PREFIX}")
set(origin "INSTALLED_IN \"\${_CUDADriver_here}/${installed_prefix_from_package}\"")
configure_file(cmake/package/CUDADriverConfig.cmake.in package/installed-config.cmake @ONLY)

set(bin_dir "${CMAKE_INSTALL_BINDIR}")
set(root "")
if(SKBUILD)
  # pip puts these two folders of a wheel at the environment's bin/ and at its root.
  set(bin_dir "${SKBUILD_SCRIPTS_DIR}")
  set(root "${SKBUILD_DATA_DIR}/")
endif()

install(TARGETS cuda-driver-config DESTINATION "${bin_dir}")
install(
  FILES "${PROJECT_BINARY_DIR}/package/installed-config.cmake"
  DESTINATION "${root}${package_dir}"
  RENAME CUDADriverConfig.cmake
)
install(
  FILES
    cmake/package/CUDADriverConfigVersion.cmake
    cmake/package/CUDADriverSearch.cmake
    cmake/templates/CUDADriverUseToolkit.cmake
  DESTINATION "${root}${package_dir}"
)
if(CUDA_DRIVER_CONFIG_TOOLS)
  configure_file(docs/cuda-driver-config.1.in cuda-driver-config.1 @ONLY)
  install(
    FILES "${PROJECT_BINARY_DIR}/cuda-driver-config.1"
    DESTINATION "${root}${CMAKE_INSTALL_MANDIR}/man1"
  )
  install(
    FILES packaging/completion.bash
    DESTINATION "${root}${CMAKE_INSTALL_DATADIR}/bash-completion/completions"
    RENAME cuda-driver-config
  )
  install(
    FILES packaging/completion.zsh
    DESTINATION "${root}${CMAKE_INSTALL_DATADIR}/zsh/site-functions"
    RENAME _cuda-driver-config
  )
  install(
    FILES packaging/completion.fish
    DESTINATION "${root}${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d"
    RENAME cuda-driver-config.fish
  )
endif()
install(FILES LICENSE DESTINATION "${root}${CMAKE_INSTALL_DOCDIR}" RENAME copyright)

set(CPACK_GENERATOR TGZ DEB)
# A .deb must name a mailbox. The project has none, so this one is at a reserved name.
set(CPACK_PACKAGE_CONTACT "The cuda-driver-config authors <cuda-driver-config@example.org>")
set(CPACK_PACKAGE_FILE_NAME "${PROJECT_NAME}-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(
  CPACK_DEBIAN_PACKAGE_DESCRIPTION
  "This program finds the CUDA toolkit and driver, checks their versions, and
writes cuda-driver.pc and FindCUDADriver.cmake. Where there is no driver,
builds link a stub."
)
set(CPACK_PRE_BUILD_SCRIPTS "${PROJECT_SOURCE_DIR}/packaging/debian-policy.cmake")
include(CPack)

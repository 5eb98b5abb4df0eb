# A library whose header includes cuda.h, so its users need the driver API too.
cmake_minimum_required(VERSION 3.16)
project(devices VERSION 0.1.0 LANGUAGES C)
include(GNUInstallDirs)

find_package(CUDADriver 12 REQUIRED COMPONENTS headers)

add_library(devices SHARED devices.c)
set_target_properties(devices PROPERTIES SOVERSION 0 PUBLIC_HEADER devices.h)
target_link_libraries(devices PUBLIC CUDADriver::CUDADriver)

set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/Devices")
install(TARGETS devices EXPORT DevicesTargets INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(EXPORT DevicesTargets NAMESPACE Devices:: DESTINATION "${package_dir}")
install(FILES DevicesConfig.cmake DESTINATION "${package_dir}")

configure_file(devices.pc.in devices.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/devices.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")

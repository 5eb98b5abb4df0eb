include(CMakeFindDependencyMacro)
find_dependency(CUDADriver 12)

include("${CMAKE_CURRENT_LIST_DIR}/DevicesTargets.cmake")

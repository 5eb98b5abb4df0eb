# A program for each of COMPONENTS, named as its source is.
cmake_minimum_required(VERSION 3.16)
project(libraries C)

find_package(CUDADriver REQUIRED COMPONENTS ${COMPONENTS})
foreach(component IN LISTS COMPONENTS)
  string(TOLOWER ${component} name)
  string(REPLACE _static "" source ${name}.c)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE CUDADriver::${component})
  install(TARGETS ${name} DESTINATION bin)
endforeach()

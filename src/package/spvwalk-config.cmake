# What find_package(spvwalk) loads. The libraries depend on no other package.
include("${CMAKE_CURRENT_LIST_DIR}/spvwalk-targets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/spvwalk-program.cmake" OPTIONAL) # a package may leave it out
if(NOT CMAKE_VERSION VERSION_LESS 3.21)
  include("${CMAKE_CURRENT_LIST_DIR}/spvwalk-check.cmake")
endif()

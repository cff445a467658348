# What find_package(spvwalk) loads. The libraries depend on no other package.
include("${CMAKE_CURRENT_LIST_DIR}/spvwalk-targets.cmake")

# A user's project, which finds spvwalk or, given a REPOSITORY, fetches it.
cmake_minimum_required(VERSION 3.21)
project(consumer VERSION 7 LANGUAGES C)
enable_testing()

if(REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(spvwalk GIT_REPOSITORY ${REPOSITORY} GIT_TAG main)
  FetchContent_MakeAvailable(spvwalk)
else()
  find_package(spvwalk 1.0 REQUIRED)
endif()

add_executable(consumer consumer.c)
target_link_libraries(consumer PRIVATE spvwalk::spvwalk)
add_executable(fuzzer fuzzer.c)
target_link_libraries(fuzzer PRIVATE spvwalk::spvwalk_mutate)

add_custom_target(shaders)
spvwalk_check_shaders(shaders TARGET_ENV vulkan1.3 FILES shader.spv)

# A driver is itself a shared library.
add_library(driver SHARED consumer.c)
target_link_libraries(driver PRIVATE spvwalk::spvwalk)

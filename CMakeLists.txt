cmake_minimum_required(VERSION 3.21)

file(STRINGS include/spvwalk/base.h version_line REGEX "define SPVW_VERSION_STRING")
string(REGEX MATCH "[0-9.]+" version "${version_line}")
if(CMAKE_SYSTEM_NAME STREQUAL "Generic")
  set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
endif()
project(spvwalk VERSION ${version} LANGUAGES C
        DESCRIPTION "A streaming, zero-copy, validating SPIR-V parser")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

option(SPVWALK_PROGRAM "Build the spvwalk program" ${PROJECT_IS_TOP_LEVEL})
option(SPVWALK_JANSSON "Let the program read Vulkan profiles, if Jansson is found" ON)
option(SPVWALK_INSTALL "Add the rules for cmake --install" ${PROJECT_IS_TOP_LEVEL})
option(SPVWALK_LAYER "Build the Vulkan layer, which needs Vulkan's headers" OFF)
option(SPVWALK_TESTS "Build the tests, which need Criterion" OFF)
option(SPVWALK_BENCH "Build the benchmarks, which need SPIRV-Tools" OFF)
option(SPVWALK_FUZZ "Build the fuzz targets, which need clang" OFF)
option(SPVWALK_SIMD "Use AVX2, chosen at run time, or NEON" ON)
option(SPVWALK_WERROR "Treat warnings as errors" OFF)
set(SPVWALK_OMIT_SETS "" CACHE STRING
    "Extended instruction sets to leave out, named as in SPVW_EXT_SET_*: OPENCL;DEBUG;TOSA")
set(SPVWALK_REGENERATE_FROM "" CACHE PATH
    "Generate the tables from the SPIRV-Headers in this include folder")

# Intel's Skylake family decodes a jump again each time if it touches a 32-byte boundary. A parent
# project chooses for itself: link-time optimisation needs one set of assembler flags.
if(PROJECT_IS_TOP_LEVEL)
  include(CheckCompilerFlag)
  check_compiler_flag(C -Wa,-mbranches-within-32B-boundaries SPVWALK_PAD_JUMPS)
  if(SPVWALK_PAD_JUMPS)
    add_compile_options(-Wa,-mbranches-within-32B-boundaries)
  endif()
endif()

add_subdirectory(src)

if(SPVWALK_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(SPVWALK_BENCH)
  add_subdirectory(bench)
endif()
if(SPVWALK_FUZZ)
  add_subdirectory(fuzz)
endif()

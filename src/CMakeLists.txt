# Tables generated into the build tree stand before the committed ones on the include paths.
set(roots ${PROJECT_SOURCE_DIR})
if(SPVWALK_REGENERATE_FROM)
  find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)
  set(SPVWALK_HEADERS_RELEASE "as installed" CACHE STRING "How messages name those headers")
  execute_process(
    COMMAND ${Python3_EXECUTABLE} -B ${CMAKE_CURRENT_SOURCE_DIR}/gen/generate.py ${SPVWALK_REGENERATE_FROM}
            --out ${PROJECT_BINARY_DIR}/regenerated --carry-released
            --release ${SPVWALK_HEADERS_RELEASE}
    COMMAND_ERROR_IS_FATAL ANY)
  list(PREPEND roots ${PROJECT_BINARY_DIR}/regenerated)
endif()
list(TRANSFORM roots APPEND /include OUTPUT_VARIABLE public_folders)
list(TRANSFORM roots APPEND /src OUTPUT_VARIABLE private_folders)
set(SPVWALK_PRIVATE_FOLDERS ${private_folders} PARENT_SCOPE)

# The language and the warnings for all of the project's own C.
function(spvwalk_configure target)
  set_target_properties(${target} PROPERTIES C_STANDARD 11 C_STANDARD_REQUIRED ON
                        C_VISIBILITY_PRESET hidden COMPILE_WARNING_AS_ERROR ${SPVWALK_WERROR})
  if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wvla
                           -Wstrict-prototypes -Wmissing-prototypes -Wcast-qual)
  endif()
endfunction()

# Builds the named folders as a library.
function(spvwalk_add_library target)
  list(TRANSFORM ARGN APPEND /*.c OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  add_library(${target} ${sources})
  add_library(spvwalk::${target} ALIAS ${target})
  spvwalk_configure(${target})
  set_target_properties(${target} PROPERTIES
                        VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}
                        DEFINE_SYMBOL SPVW_BUILDING_SHARED
                        ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
                        LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
                        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  if(NOT CMAKE_SYSTEM_NAME STREQUAL "Generic")
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON) # drivers are shared
  endif()
  target_include_directories(${target} PRIVATE ${private_folders}
                             PUBLIC "$<BUILD_INTERFACE:${public_folders}>")
  target_compile_definitions(${target} PRIVATE SPVW_ENABLE_PROVISIONAL)
  if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
    # The caller's bytes are read as words, whatever type the caller gave them.
    target_compile_options(${target} PRIVATE -fno-strict-aliasing -ffunction-sections
                           -fdata-sections -fno-builtin-bcmp)
  endif()
endfunction()

spvwalk_add_library(spvwalk grammar parse structure module rules client print write assemble)
file(STRINGS ${PROJECT_SOURCE_DIR}/include/spvwalk/generated/constants.h known_sets
     REGEX SPVW_EXT_SET_)
foreach(set IN LISTS SPVWALK_OMIT_SETS)
  if(NOT known_sets MATCHES "SPVW_EXT_SET_${set} " OR set MATCHES "^(NONE|UNKNOWN|NON_SEMANTIC)$")
    message(FATAL_ERROR "SPVWALK_OMIT_SETS: ${set} is no extended instruction set")
  endif()
  target_compile_definitions(spvwalk PRIVATE SPVW_OMIT_${set})
endforeach()
if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
  # Gathering a record's fields into one vector store costs more than it saves.
  set_source_files_properties(rules/short_way.c PROPERTIES COMPILE_OPTIONS -fno-tree-slp-vectorize)
endif()
if(NOT SPVWALK_SIMD)
  target_compile_definitions(spvwalk PRIVATE SPVW_NO_SIMD)
endif()
if(UNIX AND CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
  target_compile_options(spvwalk PRIVATE "SHELL:-include package/hidden.h")
endif()
if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF" AND BUILD_SHARED_LIBS)
  # The library's calls to its own public functions are direct too.
  target_compile_options(spvwalk PRIVATE -fno-semantic-interposition)
  target_link_options(spvwalk PRIVATE LINKER:-Bsymbolic-functions)
endif()

if(NOT CMAKE_SYSTEM_NAME STREQUAL "Generic")
  spvwalk_add_library(spvwalk_mutate mutate)
  target_link_libraries(spvwalk_mutate PUBLIC spvwalk)
endif()

# A parent that has not asked for the program builds it only to check its shaders.
if((SPVWALK_PROGRAM OR NOT PROJECT_IS_TOP_LEVEL) AND NOT CMAKE_SYSTEM_NAME STREQUAL "Generic")
  file(GLOB sources CONFIGURE_DEPENDS cli/*.c)
  add_executable(spvwalk_program ${sources})
  add_executable(spvwalk::program ALIAS spvwalk_program)
  spvwalk_configure(spvwalk_program)
  if(MINGW)
    target_sources(spvwalk_program PRIVATE cli/windows.rc)
    target_compile_options(spvwalk_program PRIVATE -Wno-float-conversion) # in its isnan and the like
  endif()
  target_link_libraries(spvwalk_program PRIVATE spvwalk spvwalk_mutate)
  if(SPVWALK_JANSSON)
    find_path(JANSSON_INCLUDE_DIR jansson.h)
    find_library(JANSSON_LIBRARY jansson)
  endif()
  if(SPVWALK_JANSSON AND JANSSON_INCLUDE_DIR AND JANSSON_LIBRARY)
    target_compile_definitions(spvwalk_program PRIVATE SPVWALK_HAS_JANSSON)
    target_include_directories(spvwalk_program SYSTEM PRIVATE ${JANSSON_INCLUDE_DIR})
    target_link_libraries(spvwalk_program PRIVATE ${JANSSON_LIBRARY})
  elseif(SPVWALK_PROGRAM)
    message(STATUS "spvwalk: without Jansson, the program will lack --device-profile")
  endif()
  set_target_properties(spvwalk_program PROPERTIES OUTPUT_NAME spvwalk EXPORT_NAME program
                        EXCLUDE_FROM_ALL $<NOT:$<BOOL:${SPVWALK_PROGRAM}>>
                        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endif()

# The tests and the benchmarks build the layer too, for the Vulkan in $SPVWALK_VULKAN.
if((SPVWALK_TESTS OR SPVWALK_BENCH) AND EXISTS $ENV{SPVWALK_VULKAN}/include/vulkan/vk_layer.h)
  set(Vulkan_INCLUDE_DIR $ENV{SPVWALK_VULKAN}/include)
  add_subdirectory(layer)
elseif(SPVWALK_LAYER)
  find_path(Vulkan_INCLUDE_DIR vulkan/vk_layer.h HINTS ENV VULKAN_SDK PATH_SUFFIXES include)
  if(NOT Vulkan_INCLUDE_DIR)
    message(FATAL_ERROR "SPVWALK_LAYER needs Vulkan's headers: install them (libvulkan-dev on "
                        "Debian), or name their prefix in CMAKE_PREFIX_PATH")
  endif()
  add_subdirectory(layer)
endif()

include(package/spvwalk-check.cmake)
if(SPVWALK_INSTALL)
  add_subdirectory(package)
endif()

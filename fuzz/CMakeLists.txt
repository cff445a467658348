option(SPVWALK_FUZZ_REFERENCE "Build fuzz_reference, which needs SPIRV-Tools 2026" OFF)

function(add_fuzz_program name)
  add_executable(${name} ${name}.c ${ARGN})
  spvwalk_configure(${name})
  target_include_directories(${name} PRIVATE ${SPVWALK_PRIVATE_FOLDERS} ../tests/support)
  target_compile_definitions(${name} PRIVATE SPVW_ENABLE_PROVISIONAL _GNU_SOURCE)
  target_link_libraries(${name} PRIVATE spvwalk_mutate)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endfunction()

# One libFuzzer program for each fuzz_*.c. The preset "fuzz" instruments the library for them.
file(GLOB targets CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} fuzz_*.c)
list(TRANSFORM targets REPLACE "\\.c$" "")
if(NOT SPVWALK_FUZZ_REFERENCE)
  list(REMOVE_ITEM targets fuzz_reference)
endif()
foreach(name IN LISTS targets)
  add_fuzz_program(${name})
  target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  if(NOT name STREQUAL "fuzz_hex") # its input is text
    target_sources(${name} PRIVATE mutator.c)
  endif()
endforeach()

foreach(name fuzz_paths fuzz_chunks)
  target_sources(${name} PRIVATE ../tests/support/trace.c)
endforeach()

if(SPVWALK_FUZZ_REFERENCE)
  include(../tests/reference.cmake)
  if(NOT TARGET reference)
    message(FATAL_ERROR "fuzz_reference needs the spirv-val of SPIRV-Tools 2026 first on PATH")
  endif()
  target_link_libraries(fuzz_reference PRIVATE reference)
endif()

add_fuzz_program(write_seeds ../tests/support/instances.c ../tests/support/assemble.c)

option(SPVWALK_FUZZ_REFERENCE "Build fuzz_reference, which needs SPIRV-Tools 2026" OFF)

function(add_fuzz_program name)
  add_executable(${name} ${name}.c ${ARGN})
  spvwalk_configure(${name})
  target_include_directories(${name} PRIVATE ${SPVWALK_PRIVATE_FOLDERS} ../tests/support)
  target_compile_definitions(${name} PRIVATE SPVW_ENABLE_PROVISIONAL _GNU_SOURCE)
  target_link_libraries(${name} PRIVATE spvwalk_mutate)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endfunction()

# The mutator checks each of its tries, which would take most of an instrumented target's time. So
# it has a hidden copy of the library, without instrumentation.
get_target_property(library_sources spvwalk SOURCES)
get_target_property(mutator_sources spvwalk_mutate SOURCES)
add_library(plain_mutator SHARED mutator.c ${library_sources} ${mutator_sources})
spvwalk_configure(plain_mutator)
target_include_directories(plain_mutator PRIVATE $<TARGET_PROPERTY:spvwalk,INCLUDE_DIRECTORIES>)
target_compile_definitions(plain_mutator PRIVATE SPVW_ENABLE_PROVISIONAL)
target_compile_options(plain_mutator PRIVATE -O1 -fno-strict-aliasing -fno-sanitize=all
                       -fno-profile-instr-generate -fno-coverage-mapping)
target_link_options(plain_mutator INTERFACE LINKER:--no-as-needed) # libFuzzer's references are weak

# One libFuzzer program for each fuzz_*.c. The preset "fuzz" instruments the library for them.
file(GLOB targets CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} fuzz_*.c)
list(TRANSFORM targets REPLACE "\\.c$" "")
if(NOT SPVWALK_FUZZ_REFERENCE)
  list(REMOVE_ITEM targets fuzz_reference)
endif()
foreach(name IN LISTS targets)
  add_fuzz_program(${name})
  target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  if(NOT name MATCHES "^fuzz_(hex|assemble)$") # their input is text
    target_link_libraries(${name} PRIVATE plain_mutator)
  endif()
endforeach()

foreach(name fuzz_paths fuzz_chunks)
  target_sources(${name} PRIVATE ../tests/support/trace.c)
endforeach()

target_sources(fuzz_pipelines PRIVATE ../tests/support/values.c)

if(SPVWALK_FUZZ_REFERENCE)
  include(../tests/reference.cmake)
  if(NOT TARGET reference)
    message(FATAL_ERROR "fuzz_reference needs the spirv-val of SPIRV-Tools 2026 first on PATH")
  endif()
  target_link_libraries(fuzz_reference PRIVATE reference)
endif()

add_fuzz_program(write_seeds ../tests/support/instances.c ../tests/support/assemble.c)

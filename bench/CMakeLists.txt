include(../tests/reference.cmake)
if(NOT TARGET reference)
  message(FATAL_ERROR "The benchmarks need the spirv-val of SPIRV-Tools 2026 first on PATH")
endif()

function(add_benchmark name)
  add_executable(${name} ${ARGN})
  spvwalk_configure(${name})
  target_include_directories(${name} PRIVATE . ${SPVWALK_PRIVATE_FOLDERS})
  target_compile_definitions(${name} PRIVATE _GNU_SOURCE SPVW_ENABLE_PROVISIONAL)
  target_link_libraries(${name} PRIVATE spvwalk reference m)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endfunction()

file(GLOB contenders CONFIGURE_DEPENDS contenders/*.c)
add_benchmark(bench_speed speed.c results.c heap.c ${contenders})
add_benchmark(bench_hostile hostile.c ../tests/support/hostile.c ../tests/support/assemble.c)
# The shapes number printf's arguments, as POSIX allows.
target_compile_options(bench_hostile PRIVATE -Wno-pedantic -Wno-conversion)

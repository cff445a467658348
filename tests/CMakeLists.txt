# Each script in system/ is one test, which system/common.bash sets up.
file(GLOB scripts CONFIGURE_DEPENDS system/*.sh)
foreach(script IN LISTS scripts)
  cmake_path(GET script STEM name)
  add_test(NAME ${name} COMMAND bash ${script} ${PROJECT_BINARY_DIR})
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 900 LABELS system)
endforeach()

# A test that only says what it lacks.
function(add_skipped name what)
  add_test(NAME ${name} COMMAND bash -c ". system/common.bash && skip_for_want_of '${what}'" ${name}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 LABELS suites)
endfunction()

find_package(PkgConfig)
if(PKG_CONFIG_FOUND)
  pkg_check_modules(CRITERION IMPORTED_TARGET criterion)
endif()
if(NOT CRITERION_FOUND)
  add_skipped(suites "Criterion and pkg-config")
  return()
endif()

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support OBJECT ${support_sources})
target_include_directories(test_support PUBLIC support ${SPVWALK_PRIVATE_FOLDERS})
target_compile_definitions(test_support PUBLIC _GNU_SOURCE SPVW_ENABLE_PROVISIONAL
                           SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# Criterion's macros are large, and optimising them only slows the build.
target_compile_options(test_support PUBLIC -O0 -Wall -Wextra -Wno-missing-field-initializers)
target_link_libraries(test_support PUBLIC spvwalk PkgConfig::CRITERION m)

function(add_suites name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.c)
  add_executable(${name}_tests ${sources})
  target_link_libraries(${name}_tests PRIVATE test_support ${ARGN})
  add_test(NAME ${name} COMMAND ${name}_tests --timeout 300)
  # Where it cannot find its tests, as without /proc, Criterion runs none and exits with 0.
  set_tests_properties(${name} PROPERTIES LABELS suites FAIL_REGULAR_EXPRESSION "Tested: 0 ")
endfunction()

add_suites(unit spvwalk_mutate)

# The suites in reference/ compare spvwalk with libSPIRV-Tools, in one process.
include(reference.cmake)
if(TARGET reference)
  add_suites(reference reference spvwalk_mutate)
  add_executable(count_differences programs/count_differences.c reference/differences.c
                 reference/operand_pattern.c reference/reference_fault.c)
  target_link_libraries(count_differences PRIVATE test_support reference)
  add_executable(compare_pipelines programs/compare_pipelines.c programs/files.c programs/route.c
                 support/values.c)
  target_link_libraries(compare_pipelines PRIVATE spvwalk reference_optimizer m)
  add_executable(compare_uses programs/compare_uses.c programs/files.c)
  target_link_libraries(compare_uses PRIVATE spvwalk reference_optimizer)
else()
  add_skipped(reference "SPIRV-Tools 2026")
endif()

# The tables in client/ are given to libSPIRV-Tools too, if it is there.
add_suites(client $<TARGET_NAME_IF_EXISTS:reference>)
target_compile_definitions(client_tests PRIVATE HAS_REFERENCE=$<TARGET_EXISTS:reference>)

# The suites in layer/ run applications under the Vulkan layer.
include(vulkan/session.cmake)
if(TARGET layer_session)
  add_suites(layer layer_session)
  # A leak is found after its test has passed.
  set_property(TEST layer APPEND PROPERTY FAIL_REGULAR_EXPRESSION LeakSanitizer)
  add_executable(layer_verdicts programs/layer_verdicts.c)
  target_link_libraries(layer_verdicts PRIVATE layer_session)
else()
  add_test(NAME layer COMMAND bash -c ". system/common.bash && need_vulkan && false" layer
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(layer PROPERTIES SKIP_RETURN_CODE 77 LABELS suites)
endif()

# The longest start first, so that no core is left idle at the end.
set_tests_properties(fuzz_targets newer_grammar other_cpus PROPERTIES COST 100)

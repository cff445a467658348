# spvwalk_check_shaders(TARGET [TARGET_ENV env] [OPTIONS option...] [FILES file...])
#
# Makes the build of TARGET fail unless `spvwalk check` passes FILES, which are by default its
# sources named *.spv or *.spvasm. Each is checked again when it, the options or the program change.
cmake_policy(PUSH)
cmake_policy(VERSION 3.21)

function(spvwalk_check_shaders target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" TARGET_ENV "OPTIONS;FILES")
  if(DEFINED arg_UNPARSED_ARGUMENTS OR "TARGET_ENV" IN_LIST arg_KEYWORDS_MISSING_VALUES)
    message(FATAL_ERROR "Usage: spvwalk_check_shaders(TARGET [TARGET_ENV env] "
                        "[OPTIONS option...] [FILES file...])")
  endif()
  get_target_property(folder ${target} BINARY_DIR)
  if(NOT folder STREQUAL CMAKE_CURRENT_BINARY_DIR)
    message(FATAL_ERROR "spvwalk_check_shaders: call it in the folder that defines ${target}")
  endif()
  if(NOT DEFINED arg_FILES AND NOT "FILES" IN_LIST arg_KEYWORDS_MISSING_VALUES)
    get_target_property(arg_FILES ${target} SOURCES)
    list(FILTER arg_FILES INCLUDE REGEX "\\.spv(asm)?$")
  endif()
  if(NOT arg_FILES)
    message(FATAL_ERROR "spvwalk_check_shaders: ${target} has no .spv source, and FILES names none")
  endif()
  if(DEFINED arg_TARGET_ENV)
    list(PREPEND arg_OPTIONS --target-env ${arg_TARGET_ENV})
  endif()

  if(TARGET spvwalk::program AND NOT CMAKE_CROSSCOMPILING AND NOT SPVWALK_EXECUTABLE)
    set(program $<TARGET_FILE:spvwalk::program>)
  else()
    find_program(SPVWALK_EXECUTABLE spvwalk REQUIRED NO_CMAKE_PATH NO_CMAKE_FIND_ROOT_PATH
                 DOC "A spvwalk that runs on the machine that builds")
    set(program ${SPVWALK_EXECUTABLE})
  endif()

  set(stamps ${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.spvwalk)
  foreach(file IN LISTS arg_FILES)
    # As for any source, a relative path is in the build tree if a command makes it there.
    cmake_path(ABSOLUTE_PATH file BASE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} OUTPUT_VARIABLE path)
    get_source_file_property(is_generated "${path}" GENERATED)
    if(NOT is_generated)
      cmake_path(ABSOLUTE_PATH file OUTPUT_VARIABLE path)
    endif()
    cmake_path(GET path FILENAME name)
    string(SHA1 stamp "${path};${arg_OPTIONS}")
    add_custom_command(
      OUTPUT ${stamps}/${stamp}
      COMMAND "${program}" check --error-format gcc ${arg_OPTIONS} -- "${path}"
      COMMAND ${CMAKE_COMMAND} -E make_directory ${stamps}
      COMMAND ${CMAKE_COMMAND} -E touch ${stamps}/${stamp}
      DEPENDS "${path}" "${program}"
      COMMENT "Checking ${name}" VERBATIM)
    target_sources(${target} PRIVATE ${stamps}/${stamp})
  endforeach()
endfunction()

cmake_policy(POP)

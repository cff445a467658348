# What is installed. Its parts find each other by relative paths, so the tree can be moved.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

install(FILES ${PROJECT_SOURCE_DIR}/LICENSE TYPE DOC)

list(GET public_folders 0 folder_in_use) # the regenerated one, if there is one
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/spvwalk TYPE INCLUDE PATTERN generated EXCLUDE)
install(DIRECTORY ${folder_in_use}/spvwalk/generated DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/spvwalk)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/spvwalk)
install(EXPORT spvwalk NAMESPACE spvwalk:: FILE spvwalk-targets.cmake DESTINATION ${package_folder})
write_basic_package_version_file(spvwalk-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES spvwalk-config.cmake spvwalk-check.cmake
              ${CMAKE_CURRENT_BINARY_DIR}/spvwalk-config-version.cmake
        DESTINATION ${package_folder})

file(RELATIVE_PATH lib_to_include ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
function(spvwalk_install_library library description requires)
  install(TARGETS ${library} EXPORT spvwalk INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  configure_file(library.pc.in ${library}.pc @ONLY)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${library}.pc
          DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()
spvwalk_install_library(spvwalk "${PROJECT_DESCRIPTION}" "")

set(origin $<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>)
if(TARGET spvwalk_mutate)
  spvwalk_install_library(spvwalk_mutate "A grammar-aware SPIR-V mutator"
                          "spvwalk = ${PROJECT_VERSION}")
  set_property(TARGET spvwalk_mutate APPEND PROPERTY INSTALL_RPATH ${origin})
endif()

if(TARGET spvwalk_program AND SPVWALK_PROGRAM)
  install(TARGETS spvwalk_program EXPORT spvwalk-program)
  install(EXPORT spvwalk-program NAMESPACE spvwalk:: DESTINATION ${package_folder})
  install(FILES spvwalk.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  if(BUILD_SHARED_LIBS)
    file(RELATIVE_PATH bin_to_lib ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
    set_property(TARGET spvwalk_program APPEND PROPERTY INSTALL_RPATH ${origin}/${bin_to_lib})
  endif()
endif()

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ)
  string(JOIN - CPACK_PACKAGE_FILE_NAME
         spvwalk ${PROJECT_VERSION} ${CMAKE_SYSTEM_NAME} ${CMAKE_SYSTEM_PROCESSOR})
  configure_file(add-drop-in.cmake.in add-drop-in.cmake @ONLY)
  set(CPACK_INSTALL_SCRIPTS ${CMAKE_CURRENT_BINARY_DIR}/add-drop-in.cmake)
  include(CPack)
endif()

# VK_LAYER_SPVWALK_check. It needs Vulkan's headers, and not its loader.
find_package(Threads REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(spvwalk_layer MODULE ${sources})
spvwalk_configure(spvwalk_layer)
target_include_directories(spvwalk_layer PRIVATE ${private_folders})
target_include_directories(spvwalk_layer SYSTEM PRIVATE ${Vulkan_INCLUDE_DIR})
target_link_libraries(spvwalk_layer PRIVATE spvwalk Threads::Threads)
set_target_properties(spvwalk_layer PROPERTIES OUTPUT_NAME VkLayer_spvwalk_check
                      LIBRARY_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}/layer>)

# A manifest names the library by a path from itself, so an installed tree can be moved.
function(write_manifest folder library_folder)
  set(library_path
      ${library_folder}/${CMAKE_SHARED_MODULE_PREFIX}VkLayer_spvwalk_check${CMAKE_SHARED_MODULE_SUFFIX})
  configure_file(manifest.json.in ${folder}/VkLayer_spvwalk_check.json @ONLY)
endfunction()
write_manifest(${PROJECT_BINARY_DIR}/layer .)

if(SPVWALK_INSTALL)
  include(GNUInstallDirs)
  set(manifests vulkan/explicit_layer.d)
  file(RELATIVE_PATH to_library ${CMAKE_INSTALL_FULL_DATADIR}/${manifests} ${CMAKE_INSTALL_FULL_LIBDIR})
  write_manifest(${CMAKE_CURRENT_BINARY_DIR} ${to_library})
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/VkLayer_spvwalk_check.json
          DESTINATION ${CMAKE_INSTALL_DATADIR}/${manifests})
  install(TARGETS spvwalk_layer LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR})
  if(BUILD_SHARED_LIBS)
    set_property(TARGET spvwalk_layer APPEND PROPERTY INSTALL_RPATH
                 $<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>)
  endif()
endif()

# Defines the target `layer_session`, for session.h, if the layer is built for $SPVWALK_VULKAN.
set(vulkan $ENV{SPVWALK_VULKAN})
if(TARGET spvwalk_layer AND EXISTS ${vulkan}/lib/libvulkan.so AND NOT TARGET layer_session)
  add_library(layer_session STATIC ${CMAKE_CURRENT_LIST_DIR}/session.c)
  add_dependencies(layer_session spvwalk_layer)
  target_include_directories(layer_session PUBLIC ${CMAKE_CURRENT_LIST_DIR})
  target_include_directories(layer_session SYSTEM PUBLIC ${vulkan}/include)
  target_compile_definitions(layer_session PUBLIC _GNU_SOURCE VULKAN_FOLDER="${vulkan}"
                             LAYER_FOLDER="${PROJECT_BINARY_DIR}/layer")
  target_link_libraries(layer_session PUBLIC ${vulkan}/lib/libvulkan.so ${CMAKE_DL_LIBS} -pthread)
endif()
